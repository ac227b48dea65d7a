#pragma once

#include "core/rules/position.h"

#include <vector>

namespace classmate::finding {

// The scout counts only material and takes microseconds, so that the engine is spared the positions with
// nothing in them. Each function gives an empty line if it finds none.

/// The shortest mate in at most so many moves, all of them checks, against the longest defence.
std::vector<Move> scoutMate(const Position& position, int moves);

/// A line of two moves or up to so many that seems to win the prize by force, beyond what a capture wins at
/// once.
std::vector<Move> scoutGain(const Position& position, int moves, int prize);

/// The points that the side to move wins by its best capture, or 0.
int pointsOnOffer(const Position& position);

} // namespace classmate::finding
