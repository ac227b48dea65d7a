#pragma once

#include "core/rules/position.h"
#include "core/rules/score.h"

namespace classmate {

/// Material, advancement and mobility, for the side to move.
Score classicValue(const Position& position);

/// What a move loses, in hundredths of a pawn, by moving the queen or king too early.
int earlyMovePenalty(const Position& position, Move move);

} // namespace classmate
