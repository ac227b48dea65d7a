#pragma once

#include "core/rules/position.h"
#include "core/rules/score.h"

namespace classmate {

/// The exact worth of king and queen, rook or pawn against king to the side to move: a mate with best play on
/// both sides, or level. Castling and the fifty-move rule are left out. Nothing if there are more pieces.
/// The tables are computed at first use.
std::optional<Score> tableScore(const Position& position);

} // namespace classmate
