#pragma once

#include "core/rules/outcome.h"

namespace classmate {

/// How some games ended.
struct ResultCounts {
    void add(Result result, int count = 1) {
        games += count;
        draws += result == Result::draw ? count : 0;
        for (const Color color : bothColors) {
            wins[color] += result == winFor(color) ? count : 0;
        }
    }

    [[nodiscard]] int finished() const { return wins[Color::white] + draws + wins[Color::black]; }
    /// That side's share of the points, from 0 to 1. Some game must be finished.
    [[nodiscard]] double scoreOf(Color color) const { return (wins[color] + (draws / 2.0)) / finished(); }

    /// Those that have no result too.
    int games = 0;
    ByColor<int> wins{};
    int draws = 0;
};

} // namespace classmate
