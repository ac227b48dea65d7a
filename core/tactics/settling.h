#pragma once

#include "core/rules/position.h"

#include <vector>

namespace classmate {

/// What is still to be had in a position without a quiet move.
struct Settlement {
    /// Stands for a mate, as it is more than all the material.
    static constexpr int mate = 1'000;

    /// For the side to move.
    int points = 0;
    /// Empty if neither side gains by going on.
    std::vector<Move> moves;
};

/// Plays out the captures and promotions on the whole board, with the best choice for both sides. A side
/// may stop unless it is in check. A mate in one at the start counts too.
Settlement settle(const Position& position);

} // namespace classmate
