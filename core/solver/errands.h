#pragma once

#include "core/solver/posts.h"

#include <span>

namespace classmate::solver {

/// What one man of the side that gives stalemate has been asked to do, and the least that this costs.
struct Errand {
    Piece piece;
    Square origin;
    /// Where it captures, in any order.
    Bitboard visits;
    /// Where it must end, and as what.
    std::optional<Square> end;
    PieceType endsAs = PieceType::pawn;
    int moves = 0;

    [[nodiscard]] Errand visiting(Square square, Captures captures) const;
    [[nodiscard]] Errand endingOn(Square square, PieceType type, Captures captures) const;

private:
    void count(Captures captures);
};

/// A king's flights, which those men must cover once their errands are done.
struct Cordon {
    PostAtlas& atlas;
    Square king;
    Captures captures;

    /// False only if `spare` more moves cannot cover them all. The `walls` are sure to stop sliders.
    [[nodiscard]] bool mayClose(std::span<const Errand> errands, Bitboard flights, Bitboard walls,
                                int spare) const;

private:
    [[nodiscard]] bool mayCover(std::span<const Errand> errands, Bitboard flights, int spare) const;
};

} // namespace classmate::solver
