#include "ui/board/board_painter.h"

#include "ui/board/safety_marks.h"
#include "ui/theme/stamps.h"

#include <QPainterPath>

namespace classmate {

BoardPainter::BoardPainter(QPainter& painter, const BoardGeometry& geometry, const Theme& theme)
    : painter_(painter), geometry_(geometry), colors_(theme.boardColors()), art_(theme.pieces()),
      unit_(geometry.squareSize()), textFactor_(factorOf(theme.appearance().textSize)) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::squares() {
    // Smoothed edges would leave seams between the squares.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const Square square : Bitboard::all()) {
        painter_.fillRect(geometry_.rectOf(square),
                          square.isLight() ? colors_.lightSquare : colors_.darkSquare);
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::highlights(const BoardScene& scene, std::optional<Square> selected) {
    for (const Square square : scene.lastMove) {
        painter_.fillRect(geometry_.rectOf(square), colors_.lastMove);
    }
    if (selected) {
        painter_.fillRect(geometry_.rectOf(*selected), colors_.selected);
        target(*selected);
    }
    for (const Square square : scene.check) {
        QRadialGradient glow(geometry_.centerOf(square), unit_ * 0.66);
        glow.setStops({{0.3, colors_.danger}, {1, withOpacity(colors_.danger, 0)}});
        painter_.fillRect(geometry_.rectOf(square), glow);
    }
}

void BoardPainter::roundCorners(const QColor& ground) {
    const QRectF board =
        geometry_.rectOf(Square(File::a, Rank::first)) | geometry_.rectOf(Square(File::h, Rank::eighth));
    const qreal radius = unit_ / 9;
    for (const auto& [corner, right, down] : {std::tuple(board.topLeft(), 1, 1),
                                              {board.topRight(), -1, 1},
                                              {board.bottomLeft(), 1, -1},
                                              {board.bottomRight(), -1, -1}}) {
        QPainterPath tip(corner);
        tip.lineTo(corner + QPointF(right * radius, 0));
        tip.quadTo(corner, corner + QPointF(0, down * radius));
        painter_.fillPath(tip, ground);
    }
}

void BoardPainter::coordinates() {
    painter_.setFont(Theme::font(qRound(std::max(9.0, unit_ / 7) * textFactor_), QFont::DemiBold));
    painter_.setPen(colors_.squareName);
    const qreal side = unit_ * 0.05;
    const qreal end = unit_ * 0.015;
    const auto write = [&](Square square, char text, Qt::Alignment corner) {
        painter_.drawText(geometry_.rectOf(square).adjusted(side, end, -side / 2, -end), QString(QChar(text)),
                          corner);
    };
    for (const Square square : Bitboard::of(geometry_.bottom() == Color::white ? File::a : File::h)) {
        write(square, digitOf(square.rank()), Qt::AlignLeft | Qt::AlignTop);
    }
    for (const Square square : Bitboard::of(relativeRank(geometry_.bottom(), Rank::first))) {
        write(square, letterOf(square.file()), Qt::AlignRight | Qt::AlignBottom);
    }
}

void BoardPainter::marks(const Marks& marks, MarkLayer layer) {
    paintMarks(painter_, geometry_, colors_, marks, layer);
}

void BoardPainter::destinations(const MoveOptions& options, Square selected) {
    const Bitboard captures = options.captures[selected];
    marks(Marks().add(Mark::Shape::dot, options.destinations[selected] & ~captures, Mark::Tone::help),
          MarkLayer::overPieces);
    for (const Square square : captures) {
        captureCorners(square);
    }
}

void BoardPainter::captureCorners(Square square) {
    QPainterPath whole;
    whole.addRect(geometry_.rectOf(square));
    QPainterPath hole;
    hole.addEllipse(geometry_.centerOf(square), unit_ * 0.52, unit_ * 0.52);
    painter_.fillPath(whole.subtracted(hole), withOpacity(colors_.help, 0.85));
}

void BoardPainter::stars(Bitboard squares) {
    painter_.setPen(QPen(colors_.starEdge, unit_ * 0.025, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(colors_.star);
    const qreal inset = unit_ * 0.17;
    for (const Square square : squares) {
        painter_.drawPolygon(starIn(geometry_.rectOf(square).adjusted(inset, inset, -inset, -inset)));
    }
}

void BoardPainter::target(Square square) {
    const qreal width = unit_ * 0.045;
    painter_.setPen(QPen(withOpacity(colors_.help, 0.8), width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(geometry_.rectOf(square).adjusted(width / 2, width / 2, -width / 2, -width / 2));
}

void BoardPainter::pieces(const Board& board, const PieceMotion& motion, qreal progress, Bitboard lifted) {
    for (const auto& fade : motion.fades) {
        piece(fade.piece, geometry_.rectOf(fade.square), 1 - progress);
    }
    for (const Square square : board.occupied() & ~motion.arrivals()) {
        piece(board.pieceOn(square), geometry_.rectOf(square), lifted.contains(square) ? 0.25 : 1);
    }
    for (const auto& glide : motion.glides) {
        piece(glide.piece,
              geometry_.rectAround(QLineF(glide.from, geometry_.centerOf(glide.to)).pointAt(progress)));
    }
}

void BoardPainter::safety(const Safety& safety) {
    const auto paint = [this](SafetySign sign, Bitboard squares, QPointF place, qreal size) {
        for (const Square square : squares) {
            const QRectF area(geometry_.rectOf(square).topLeft() + place * unit_, QSizeF(size, size) * unit_);
            paintSafetySign(painter_, sign, area, colors_);
        }
    };
    paint(SafetySign::defended, safety.defended, {0.02, 0.73}, 0.23);
    paint(SafetySign::attacked, safety.attacked & ~safety.hanging, {0.72, 0.03}, 0.25);
    paint(SafetySign::hanging, safety.hanging, {0.65, 0.03}, 0.31);
}

void BoardPainter::labels(const std::vector<MoveLabel>& labels, Square selected) {
    const int textSize = qRound(std::max(10.0, unit_ * 0.135) * textFactor_);
    painter_.setFont(Theme::font(textSize, QFont::DemiBold));
    for (const MoveLabel& label : labels) {
        if (label.from != selected) {
            continue;
        }
        QRectF pill(
            0, 0,
            std::min(painter_.fontMetrics().horizontalAdvance(label.text) + (textSize * 1.3), unit_ * 0.96),
            textSize * 1.65);
        pill.moveTopRight(geometry_.rectOf(label.to).topRight() + QPointF(-1, 1) * unit_ * 0.035);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colors_.label);
        painter_.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter_.setPen(Qt::white);
        painter_.drawText(pill, Qt::AlignCenter, label.text);
    }
}

void BoardPainter::cursor(Square square) {
    const qreal width = std::max(3.0, unit_ * 0.055);
    const QRectF frame = geometry_.rectOf(square).adjusted(width, width, -width, -width);
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 2 * width), QPen(Qt::black, width)}) {
        painter_.setPen(pen);
        painter_.drawRoundedRect(frame, width * 1.5, width * 1.5);
    }
}

void BoardPainter::piece(Piece piece, const QRectF& area, qreal opacity) {
    painter_.setOpacity(opacity);
    art_.draw(painter_, piece, area);
    painter_.setOpacity(1);
}

void paintDiagram(QPainter& painter, const QRectF& area, const BoardScene& scene, Color bottom) {
    constexpr int side = 640;
    const BoardGeometry geometry({side, side}, 1, bottom);
    // A diagram is often printed a few centimetres wide, and its coordinates must still be read.
    Theme theme;
    theme.setAppearance({.textSize = TextSize::largest});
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
