#pragma once

#include "core/notation/written_move.h"
#include "core/rules/refusal.h"

namespace classmate {

/// The text is not a move in any notation.
struct Unreadable {};

/// The side to move has no piece of that kind where the text says.
struct NoSuchPiece {
    WrittenTravel travel;
};

/// Several pieces can legally make the move.
struct Ambiguous {
    Bitboard movers;
    Square to;
};

/// A legal pawn move to the last rank that does not say what the pawn becomes.
struct PromotionMissing {
    Attempt attempt;
};

/// A promotion where there is none, or to a king or a pawn.
struct PromotionImpossible {};

using MoveError =
    std::variant<Unreadable, NoSuchPiece, Ambiguous, PromotionMissing, PromotionImpossible, Refusal>;

/// If no piece of the kind can make the move, the refusal is that of the one that comes closest.
tl::expected<Move, MoveError> resolve(const Position& position, const WrittenMove& written);

/// Reads a move in a file, where "b" is always a pawn's file and "B" always a bishop.
tl::expected<Move, MoveError> readMove(const Position& position, std::string_view text);

/// How well a reading fits the position, to choose between spellings. 0 if it is no move at all.
int fitOf(const tl::expected<Move, MoveError>& reading);

/// Reads a move from a keyboard, where capitals may be wrong: "E4", "bc4".
tl::expected<Move, MoveError> readTypedMove(const Position& position, std::string_view text);

} // namespace classmate
