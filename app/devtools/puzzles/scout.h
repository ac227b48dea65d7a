#pragma once

#include "core/rules/position.h"

#include <vector>

namespace classmate::finding {

struct Scouted {
    std::vector<Move> moves;
    /// What the line wins, and what would be lost without it, in points.
    int stakes = 0;
};

/// A line of up to three moves that seems to mate or to turn the game by force, or an empty one. It counts
/// material only and takes microseconds, so that the engine is spared the positions with nothing in them.
Scouted scoutLine(const Position& position);

} // namespace classmate::finding
