#include "ui/board/mark_painter.h"

namespace classmate {
namespace {

/// Lengths are in squares.
void paintArrow(QPainter& painter, QLineF line, qreal unit, const QColor& color) {
    const qreal length = line.length() / unit;
    const qreal start = 0.28;
    const qreal tip = length - 0.14;
    const qreal neck = tip - 0.32;
    constexpr qreal shaft = 0.07;
    constexpr qreal head = 0.2;
    const QPolygonF outline({{start, -shaft},
                             {neck, -shaft},
                             {neck, -head},
                             {tip, 0},
                             {neck, head},
                             {neck, shaft},
                             {start, shaft}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(color, 0.82));
    painter.drawPolygon(
        QTransform().translate(line.x1(), line.y1()).rotate(-line.angle()).scale(unit, unit).map(outline));
}

void paintCross(QPainter& painter, QPointF center, qreal unit, const QColor& color) {
    const qreal arm = unit * 0.13;
    const std::array strokes{QLineF(center + QPointF(-arm, -arm), center + QPointF(arm, arm)),
                             QLineF(center + QPointF(-arm, arm), center + QPointF(arm, -arm))};
    // The pale edge keeps it apart from an arrow's head.
    for (const auto& [ink, width] : {std::pair(QColor(Qt::white), 0.125), std::pair(color, 0.075)}) {
        painter.setPen(QPen(ink, unit * width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(strokes.data(), strokes.size());
    }
}

void paintMark(QPainter& painter, const BoardGeometry& geometry, const Mark& mark, const QColor& color) {
    const qreal unit = geometry.squareSize();
    const QPointF center = geometry.centerOf(mark.to);
    switch (mark.shape) {
    case Mark::Shape::arrow: paintArrow(painter, {geometry.centerOf(mark.from), center}, unit, color); break;
    case Mark::Shape::cross: paintCross(painter, center, unit, color); break;
    case Mark::Shape::fill: painter.fillRect(geometry.rectOf(mark.to), withOpacity(color, 0.48)); break;
    case Mark::Shape::ring:
        painter.setPen(QPen(withOpacity(color, 0.9), unit * 0.06));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(center, unit * 0.46, unit * 0.46);
        break;
    case Mark::Shape::dot:
        painter.setPen(Qt::NoPen);
        painter.setBrush(withOpacity(color, 0.62));
        painter.drawEllipse(center, unit * 0.145, unit * 0.145);
        break;
    }
}

} // namespace

void paintMarks(QPainter& painter, const BoardGeometry& geometry, const BoardColors& colors,
                const Marks& marks, MarkLayer layer) {
    using enum Mark::Shape;
    const Table<Mark::Tone, QColor, 3> inks{{colors.danger, colors.help, colors.own}};
    const std::vector shapes =
        layer == MarkLayer::underPieces ? std::vector{fill} : std::vector{dot, ring, arrow, cross};
    for (const Mark::Shape shape : shapes) {
        for (const Mark& mark : marks) {
            if (mark.shape == shape) {
                paintMark(painter, geometry, mark, inks[mark.tone]);
            }
        }
    }
}

} // namespace classmate
