#pragma once

#include "core/rules/position.h"

#include <vector>

namespace classmate {

/// The material that is still to be had in a position, with the best choices for both sides.
struct Settlement {
    /// Stands for a mate, less the plies until then. It is more than all the material.
    static constexpr int mate = 1'000;

    /// For the side to move.
    int points = 0;
    /// Empty if neither side gains by going on.
    std::vector<Move> moves;
};

/// Plays out the captures, promotions and mates in one on the whole board. A side may stop unless it is
/// in check.
Settlement settle(const Position& position);

/// Tries every move for some plies first, so that nobody may just stop while under threat. Gives nothing
/// if that takes more than a moment.
std::optional<Settlement> settleAfterQuietPlies(const Position& position, int plies);

} // namespace classmate
