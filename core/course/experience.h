#pragma once

#include "core/rules/table.h"

#include <cstdint>

namespace classmate {

/// What a new learner says of themselves.
enum class Experience : std::uint8_t { none, knowsMoves, hasPlayed };

struct StartingPoint {
    const char* lesson;
    /// Of the opponent.
    int level;
    int puzzleRating;
    bool beginsWithGame = false;
};

constexpr StartingPoint startingPointFor(Experience experience) {
    constexpr Table<Experience, StartingPoint, 3> points{
        {{{"squares", 1, 500}, {"checkmate", 2, 800}, {"fork", 4, 1100, true}}}};
    return points[experience];
}

} // namespace classmate
