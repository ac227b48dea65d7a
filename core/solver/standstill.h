#pragma once

#include "core/solver/finales.h"

namespace classmate::solver {

/// How many moves each side has left in help play.
struct Allowance {
    int loser;
    int winner;
};

/// False only if the loser cannot end up stalemated in one of those finales. It looks for a
/// last position in which each of its men is taken, pinned or shut in, supposing that no route is ever
/// blocked.
bool mayComeToStandstill(const Position& position, Color loser, Allowance moves,
                         std::span<const Finale> finales, PostAtlas& atlas);

} // namespace classmate::solver
