#pragma once

#include "core/rules/move.h"

#include <chrono>
#include <limits>
#include <vector>

namespace classmate {

/// The clock of the side to move.
struct ClockState {
    std::chrono::milliseconds remaining{};
    std::chrono::milliseconds increment{};
    /// Until more time is added. Nothing if `remaining` is for the rest of the game.
    std::optional<int> movesToGo;
};

/// A search ends at the first limit that it meets. With none, it goes on until it is stopped or can go
/// no deeper.
struct SearchLimits {
    static constexpr int allLines = std::numeric_limits<int>::max();

    std::optional<int> depth;
    /// Depth 1 is finished however few are allowed, so that every line has seen the captures through.
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    std::optional<ClockState> clock;
    /// How many of the best moves get an exact score.
    int lines = 1;
    /// Illegal moves here are ignored. If that leaves none, all moves are searched.
    std::vector<Move> onlyMoves;
};

} // namespace classmate
