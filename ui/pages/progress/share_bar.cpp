#include "ui/pages/progress/share_bar.h"

#include <QPainter>
#include <QPainterPath>

namespace classmate {

ShareBar::ShareBar(const Theme& theme, std::vector<Part> parts, int whole)
    : theme_(theme), parts_(std::move(parts)), whole_(std::max(whole, 1)) {
    setFixedHeight(8);
}

void ShareBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 4, 4);
    painter.fillPath(outline, theme_.colors().track);
    int filled = 0;
    for (const auto& [amount, color] : parts_) {
        const int left = width() * filled / whole_;
        filled += amount;
        painter.setClipRect(left, 0, (width() * filled / whole_) - left, height());
        painter.fillPath(outline, theme_.colors().*color);
    }
}

} // namespace classmate
