#pragma once

#include "core/coach/searches.h"
#include "core/tactics/ideas.h"
#include "core/tactics/tactic.h"

namespace classmate {

/// A good move, and the thought that leads to it.
struct Hint {
    enum class Kind : std::uint8_t {
        wins,
        takesBack,
        leavesCheck,
        meetsThreat,
        followsIdea,
        trades,
        improves
    };
    enum class Step : std::uint8_t { idea, piece, move };

    Kind kind;
    Position position;
    Move move;
    /// What the move wins, or the threat that it meets.
    std::optional<Tactic> tactic;
    /// Why the move is good, if it wins nothing.
    std::optional<Idea> idea;
};

/// The first that is no gain, since a gain that is too long to show is no reason to give.
std::optional<Idea> plainIdeaAmong(std::span<const Idea> ideas);

/// There must be a legal move.
Hint findHint(const Searches& searches, const History& history);
/// Towards the first move of a line that is known to be best.
Hint hintTowards(const Searches& searches, const History& history, const Line& best);

} // namespace classmate
