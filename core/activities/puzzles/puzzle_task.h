#pragma once

#include "core/coach/hint.h"
#include "core/progress/mistakes.h"
#include "core/puzzles/puzzle.h"

namespace classmate {

/// A puzzle or one of the learner's own mistakes, with all that takes time to work out. Made in a job.
struct PuzzleTask {
    std::variant<Puzzle, OwnMistake> source;
    /// The opponent's move that leads to it, if that is known, and then the solution.
    History line;
    /// Where in the line the learner takes over.
    std::size_t firstPly = 0;
    /// One for each of the learner's moves. The first has the tactic of the whole, if that wins something.
    std::vector<Hint> hints;

    [[nodiscard]] const Puzzle* puzzle() const { return std::get_if<Puzzle>(&source); }
    [[nodiscard]] const OwnMistake* mistake() const { return std::get_if<OwnMistake>(&source); }
    [[nodiscard]] const Position& start() const { return line.positions()[firstPly]; }
    [[nodiscard]] Color solver() const { return start().sideToMove(); }
    [[nodiscard]] const std::optional<Tactic>& tactic() const { return hints.front().tactic; }
    [[nodiscard]] bool endsInMate() const;
};

PuzzleTask taskFor(const Puzzle& puzzle);
PuzzleTask taskFor(const OwnMistake& mistake);

} // namespace classmate
