#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

/// A ring round whatever has the keyboard, the same for every kind of control. A button always gets it.
/// Anything else gets it from the first Tab to the next click, because a click gives the keyboard to boards
/// and lists.
class FocusRing : public QWidget {
public:
    FocusRing(const Theme& theme, QWidget& window);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followSoon();
    void follow();

    const Theme& theme_;
    bool hasTabbed_ = false;
    bool isDue_ = false;
};

} // namespace classmate
