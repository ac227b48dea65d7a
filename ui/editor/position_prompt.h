#pragma once

#include "ui/editor/position_editor.h"

#include <QPointer>

namespace classmate {

/// The editor in place of a page, until a position that can arise in a game is chosen or the person gives up.
class PositionPrompt : public PositionEditor {
    Q_OBJECT

public:
    static PositionPrompt& open(QWidget& page, const Theme& theme, const Setup& start,
                                std::function<void(const Position&)> use);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    PositionPrompt(QWidget& page, const Theme& theme, std::function<void(const Position&)> use);

    void accept();

    std::function<void(const Position&)> use_;
    QList<QPointer<QWidget>> covered_;
    QPointer<QWidget> earlierFocus_;
};

} // namespace classmate
