#pragma once

#include "core/tactics/line_outcome.h"
#include "core/tactics/motif.h"

namespace classmate {

/// A line, what it brings the side that starts it, and by what means.
struct Tactic {
    LineOutcome outcome;
    /// In the order of the line. There are none unless it wins material or mates.
    std::vector<Finding> findings;

    /// The finding that best tells a learner why the line works.
    [[nodiscard]] std::optional<Finding> mainFinding() const;
};

/// The moves must be legal. A first move that only takes back counts as winning: start a move earlier to
/// see whether it does.
Tactic tacticOf(const Position& start, std::span<const Move> moves);

/// For an outcome at hand, such as one that has been cut short.
Tactic tacticOf(LineOutcome outcome);

/// For moves that may stop short of their point, as a puzzle's do: `forcedOutcomeOf` supplies the proof, and
/// of what lies beyond the moves only a mate is named.
Tactic tacticBehind(const Position& start, std::span<const Move> moves);

} // namespace classmate
