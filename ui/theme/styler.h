#pragma once

#include "ui/theme/theme.h"

#include <QPointer>

namespace classmate {

/// Keeps a window and all that is in it styled for the chosen appearance and the window's size. Qt restyles
/// all that is under a style sheet at once, so the window has none: each of its parts and pages has its own.
class Styler : public QObject {
public:
    Styler(Theme& theme, QWidget& window);

    void setAppearance(const Appearance& appearance);
    /// Call it before a page is shown. The other pages fall behind until their turn.
    void turnTo(QWidget& page);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restyle();
    void dress(QWidget& part) const;
    [[nodiscard]] bool isBesideThePages(const QWidget& widget) const;
    void setPlaceholderColor(QWidget& field) const;

    Theme& theme_;
    QWidget& window_;
    QPointer<QWidget> page_;
    QString sheet_;
};

} // namespace classmate
