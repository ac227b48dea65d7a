#include "ui/theme/wrapping_row.h"

#include <QWidget>

namespace classmate {

int WrappingRow::heightForWidth(int width) const {
    if (sizeHint().width() <= width) {
        return QHBoxLayout::hasHeightForWidth() ? QHBoxLayout::heightForWidth(width) : sizeHint().height();
    }
    int bottom = 0;
    for (const QRect& place : placesIn({0, 0, width, 0})) {
        bottom = std::max(bottom, place.y() + place.height());
    }
    return bottom + contentsMargins().bottom();
}

QSize WrappingRow::minimumSize() const {
    QSize largest(0, 0);
    for (int index = 0; index < count(); ++index) {
        largest = largest.expandedTo(itemAt(index)->minimumSize());
    }
    return largest.grownBy(contentsMargins());
}

QSize WrappingRow::maximumSize() const {
    return {QHBoxLayout::maximumSize().width(), QLAYOUTSIZE_MAX};
}

void WrappingRow::setGeometry(const QRect& area) {
    QHBoxLayout::setGeometry(area);
    if (sizeHint().width() <= area.width()) {
        return;
    }
    for (int index = 0; const QRect& place : placesIn(area)) {
        if (QLayoutItem* item = itemAt(index++); !item->isEmpty()) {
            item->setGeometry(place);
        }
    }
}

std::vector<WrappingRow::Line> WrappingRow::linesNoWiderThan(int width) const {
    std::vector<Line> lines;
    int left = 0;
    for (int index = 0; index < count(); ++index) {
        if (itemAt(index)->isEmpty()) {
            continue;
        }
        const int wanted = itemAt(index)->sizeHint().width();
        if (lines.empty() || left + wanted > width) {
            lines.emplace_back();
            left = 0;
        }
        lines.back().push_back(index);
        left += wanted + spacing();
    }
    return lines;
}

/// As few as can be, and of like length: three and three buttons, not five and one.
std::vector<WrappingRow::Line> WrappingRow::evenLines(int width) const {
    constexpr int step = 12;
    const std::size_t fewest = linesNoWiderThan(width).size();
    while (width > step && linesNoWiderThan(width - step).size() == fewest) {
        width -= step;
    }
    return linesNoWiderThan(width);
}

/// Of the width that is left over. As in any row, all grow alike unless some are meant to.
int WrappingRow::shareOf(int index) const {
    for (int other = 0; other < count(); ++other) {
        if (stretch(other) > 0 || itemAt(other)->spacerItem()) {
            return stretch(index);
        }
    }
    return 1;
}

std::vector<QRect> WrappingRow::placesIn(const QRect& area) const {
    const QRect inner = area.marginsRemoved(contentsMargins());
    std::vector<QRect> places(count());
    int top = inner.top();
    for (const Line& line : evenLines(inner.width())) {
        int spare = inner.width() + spacing();
        int shares = 0;
        for (const int index : line) {
            spare -= itemAt(index)->sizeHint().width() + spacing();
            shares += shareOf(index);
        }
        int left = inner.left();
        int height = 0;
        for (const int index : line) {
            const QLayoutItem* item = itemAt(index);
            const int extra = std::max(0, spare) * shareOf(index) / std::max(1, shares);
            const int width = std::min(item->sizeHint().width() + extra, inner.width());
            places[index] = {left, top, width, 0};
            left += width + spacing();
            height = std::max(height, item->hasHeightForWidth() ? item->heightForWidth(width)
                                                                : item->sizeHint().height());
        }
        for (const int index : line) {
            places[index].setHeight(height);
        }
        top += height + std::min(spacing(), height / 6);
    }
    return places;
}

} // namespace classmate
