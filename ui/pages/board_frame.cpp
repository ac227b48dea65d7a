#include "ui/pages/board_frame.h"

namespace classmate {

void BoardFrame::setParts(const Parts& parts) {
    parts_ = parts;
    for (QWidget* part : {parts.board, parts.top, parts.bottom, parts.column}) {
        part->setParent(this);
    }
    setFocusProxy(parts.board);
}

void BoardFrame::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int margin = 16;
    constexpr int gap = 24;
    constexpr int barHeight = 38;
    constexpr int aboveBoard = 58;
    constexpr int belowBoard = 70;
    constexpr int narrowestColumn = 400;
    constexpr int widestColumn = 520;

    const int room = width() - (2 * gap) - margin;
    const int side = std::min(height() - aboveBoard - belowBoard, room - narrowestColumn) / 8 * 8;
    const int columnWidth = std::min(room - side, widestColumn);
    const int left = gap + ((room - side - columnWidth) / 2);
    const int top = aboveBoard + ((height() - aboveBoard - belowBoard - side) / 2);

    parts_.top->setGeometry(left, top - barHeight - 7, side, barHeight);
    parts_.board->setGeometry(left, top, side, side);
    parts_.bottom->setGeometry(left, top + side + 14, side, barHeight);
    parts_.column->setGeometry(left + side + gap, margin, columnWidth, height() - (2 * margin) - 2);
}

} // namespace classmate
