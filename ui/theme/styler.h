#pragma once

#include "ui/theme/theme.h"

#include <QObject>

namespace classmate {

/// Keeps a window and all that is in it styled for the chosen appearance and the window's size.
class Styler : public QObject {
public:
    Styler(Theme& theme, QWidget& window);

    void setAppearance(const Appearance& appearance);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restyle();
    void setPlaceholderColor(QWidget& field) const;

    Theme& theme_;
    QWidget& window_;
};

} // namespace classmate
