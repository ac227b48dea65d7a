#pragma once

#include "core/rules/position.h"

#include <vector>

namespace classmate {

/// A rule of thumb that a move follows or breaks. It states a fact about the move, and only a search can
/// tell whether the move is good.
struct Idea {
    enum class Kind : std::uint8_t {
        castles,
        /// A knight or bishop leaves its first square.
        develops,
        /// A pawn steps onto one of the four middle squares.
        takesCentre,
        /// A rook comes to a file with no pawns.
        takesOpenFile,
        makesPassedPawn,
        pushesPassedPawn,
        /// It captures a piece of its own worth, and can be taken back.
        tradesWhenAhead,
        /// In an ending, the king steps towards the centre.
        activatesKing,

        stalemates,
        /// The other side is far behind, not in check, and down to its last move or two.
        risksStalemate,
        /// The king moves while it could still castle later.
        givesUpCastling,
        earlyQueen,
        /// A knight or bishop that is out and safe moves again, while others are still at home.
        neglectsDevelopment,
        tradesWhenBehind,
        /// In an ending, the king steps away from the centre though it is not in check.
        retreatsKing,
    };

    Kind kind;
    Move move;
    PieceType mover;
    /// What to point at, such as the pieces still at home or the open file.
    Bitboard squares;

    [[nodiscard]] bool isServed() const { return kind < Kind::stalemates; }
};

/// The ideas that a legal move serves, and then those that it offends, each with the weightiest first.
std::vector<Idea> ideasOf(const Position& position, Move move);

/// That side's pawns that no enemy pawn can block or capture on their way.
Bitboard passedPawns(const Board& board, Color side);

/// That side's knights and bishops that stand on their first squares.
Bitboard undevelopedPieces(const Board& board, Color side);

} // namespace classmate
