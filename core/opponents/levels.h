#pragma once

#include <algorithm>
#include <array>
#include <optional>

namespace classmate {

inline constexpr int lowestLevel = 1;
inline constexpr int highestLevel = 12;
inline constexpr int defaultLevel = 3;

inline constexpr int lowestRating = 250;
inline constexpr int highestRating = 2300;

/// The rating that a level aims at. Nothing for the highest, which plays as well as it can.
constexpr std::optional<int> ratingOfLevel(int level) {
    constexpr std::array ratings{lowestRating, 400,  600,  800,  1000,         1200,
                                 1400,         1600, 1800, 2000, highestRating};
    return level < highestLevel ? std::optional(ratings[std::max(level, lowestLevel) - 1]) : std::nullopt;
}

} // namespace classmate
