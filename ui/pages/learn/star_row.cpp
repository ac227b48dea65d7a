#include "ui/pages/learn/star_row.h"

#include "core/course/standing.h"
#include "ui/access/roles.h"
#include "ui/theme/star.h"

#include <QPainter>

namespace classmate {

void paintStars(QPainter& painter, const QRectF& area, int earned, const Theme& theme) {
    const qreal size = area.width() / mostStars;
    const BoardColors& colors = theme.boardColors();
    for (int star = 0; star < mostStars; ++star) {
        const bool filled = star < earned;
        painter.setPen(QPen(filled ? colors.caution : theme.colors().faint, 1, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.setBrush(filled ? QBrush(colors.star) : Qt::NoBrush);
        const QRectF cell(area.left() + (star * size), area.center().y() - (size / 2), size, size);
        painter.drawPolygon(starIn(cell.adjusted(1, 1, -1, -1)));
    }
}

StarRow::StarRow(const Theme& theme) : theme_(theme) {
    setAccessibleRole(*this, QAccessible::Graphic);
    whenScaled(*this, [this](Scale scale) { setFixedSize(scale.space(72), scale.space(26)); });
}

void StarRow::setStars(int earned) {
    earned_ = earned;
    setAccessibleName(tr("%1 of 3 stars").arg(earned));
    update();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStars(painter, rect(), earned_, theme_);
}

} // namespace classmate
