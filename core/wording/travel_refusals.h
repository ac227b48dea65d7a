#pragma once

#include "core/rules/refusal.h"
#include "core/wording/explanation.h"

namespace classmate {

/// For the refusals that `judgeTravel` gives. `choices` are where the piece may go instead.
Explanation explainTravelRefusal(const Board& board, const Refusal& refusal, Bitboard choices);

} // namespace classmate
