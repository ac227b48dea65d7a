#pragma once

#include <cstddef>

/// What a file may hold. Each is far above real use, and bounds the time and memory that a damaged file
/// can take.
namespace classmate::limits {

/// A record is what a reader takes in at once: a game, a row or a line, with all that it skips on the way.
inline constexpr std::size_t recordBytes = 10'000'000;
inline constexpr std::size_t recordLines = 500'000;

// The rest are for one game.
inline constexpr std::size_t wordBytes = 255;
inline constexpr std::size_t tagBytes = 10'000;
inline constexpr std::size_t tags = 1'000;
inline constexpr std::size_t commentBytes = 1'000'000;
inline constexpr std::size_t nesting = 250;
/// Variations on one move.
inline constexpr std::size_t alternatives = 1'000;
/// With those in variations.
inline constexpr std::size_t plies = 100'000;

} // namespace classmate::limits
