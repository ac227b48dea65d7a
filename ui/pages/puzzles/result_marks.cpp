#include "ui/pages/puzzles/result_marks.h"

#include "ui/access/roles.h"

#include <QPainter>

namespace classmate {

ResultMarks::ResultMarks(const Theme& theme) : theme_(theme) {
    setAccessibleRole(*this, QAccessible::Graphic);
}

void ResultMarks::show(const std::vector<PuzzleResult>& results) {
    results_ = results;
    const auto missed = std::ranges::count(results, PuzzleResult::missed);
    setAccessibleName(tr("Solved so far: %1 of %2").arg(std::ssize(results) - missed).arg(results.size()));
    update();
}

void ResultMarks::paintEvent(QPaintEvent* /*event*/) {
    constexpr int side = 24;
    constexpr int pitch = side + 5;
    const Colors& colors = theme_.colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect area = scalePainter(painter, *this).toRect();
    painter.translate(0, (area.height() - side) / 2.0);
    for (const PuzzleResult result :
         std::span(results_).last(std::min<std::size_t>(results_.size(), area.width() / pitch))) {
        const bool missed = result == PuzzleResult::missed;
        const QColor ink = missed ? colors.danger : colors.accent;
        const bool isFilled = result == PuzzleResult::solved;
        const QColor soft = missed ? colors.dangerSoft : colors.accentSoft;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isFilled ? ink : soft);
        painter.drawRoundedRect(0, 0, side, side, 7, 7);
        painter.setPen(QPen(isFilled ? colors.onAccent : ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (missed) {
            painter.drawLine(8, 8, 16, 16);
            painter.drawLine(16, 8, 8, 16);
        } else {
            painter.drawPolyline(QPolygonF({{7, 12.5}, {10.5, 16}, {17, 8.5}}));
        }
        painter.translate(pitch, 0);
    }
}

} // namespace classmate
