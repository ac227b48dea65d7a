#pragma once

#include "core/coach/assessment.h"

namespace classmate {

/// What the engine makes of a move that is not the solution.
struct PuzzleTry {
    /// If the move loses something, that is its reason, whatever it also misses.
    Assessment assessment;
    /// It is about as good as the solution, and mates if that does.
    bool isAsGood;

    /// The other side's answer, unless the game is over.
    [[nodiscard]] std::optional<Move> reply() const;
    [[nodiscard]] bool losesSomething() const { return assessment.proof && assessment.proof->loses(); }
};

/// `fault` is the learner's own mistake in this position, if that is what is being put right.
PuzzleTry examineTry(const Searches& searches, const Position& position, Move tried, Move solution,
                     const std::optional<Assessment>& fault);

} // namespace classmate
