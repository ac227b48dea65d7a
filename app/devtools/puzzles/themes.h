#pragma once

#include "core/puzzles/puzzle.h"
#include "core/tactics/winning_line.h"

namespace classmate::finding {

/// Lichess's names for what the puzzle is about, its length and the phase of the game, sorted. Of the tags
/// that it has, those stay that only a search can give: `defensiveMove` and `zugzwang`.
std::vector<std::string> tagsOf(const Puzzle& puzzle);

bool isPawnEnding(const Position& position);
/// At most a knight or bishop each. It is won by a plan more often than by a capture.
bool isSlowEnding(const Position& position);

/// The ways to win that the coach has no motif for. `leadIn` is the position before the opponent's first
/// move.
std::vector<std::string> devicesOf(const WinningLine& line, const Position& leadIn);

/// The names of the pattern of a checkmate.
std::vector<std::string> matePatternsOf(const Position& mate);

} // namespace classmate::finding
