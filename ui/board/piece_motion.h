#pragma once

#include "core/rules/board.h"
#include "ui/board/board_geometry.h"

#include <vector>

namespace classmate {

/// The pieces that are on their way while the board changes.
struct PieceMotion {
    struct Glide {
        Piece piece;
        QPointF from;
        Square to;
    };
    struct Fade {
        Piece piece;
        Square square;
    };

    std::vector<Glide> glides;
    std::vector<Fade> fades;

    /// Each piece that appears glides from the nearest square that one of its kind has left.
    /// So castling, undoing and jumping through a game need no code of their own.
    static PieceMotion between(const Board& before, const Board& after, const BoardGeometry& geometry);

    /// The squares whose pieces have not arrived yet.
    [[nodiscard]] Bitboard arrivals() const;
};

} // namespace classmate
