#include "ui/board/diagram.h"

#include "ui/board/board_painter.h"

namespace classmate {

void paintDiagram(QPainter& painter, const QRectF& area, const BoardScene& scene, Color bottom) {
    constexpr int side = 640;
    const BoardGeometry geometry({side, side}, 1, bottom);
    const Theme theme;
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / side, area.height() / side);
    BoardPainter board(painter, geometry, theme);
    board.squares();
    board.highlights({.lastMove = scene.lastMove}, std::nullopt);
    board.marks(scene.marks, MarkLayer::underPieces);
    board.coordinates();
    for (const Square square : scene.board.occupied()) {
        PieceArt::drawOutlines(painter, scene.board.pieceOn(square), geometry.rectOf(square));
    }
    board.marks(scene.marks, MarkLayer::overPieces);
    painter.restore();
}

} // namespace classmate
