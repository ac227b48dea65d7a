#pragma once

#include "core/coach/assessment.h"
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
    /// One for each of the learner's moves.
    std::vector<Hint> hints;
    /// The solution, the engine's moves after it and its score. Only where the solution shows no plain gain.
    std::optional<Line> outlook;
    /// The learner's move, counted in the line, after which the other side would do much better if it could
    /// pass.
    std::optional<std::size_t> zugzwang;

    [[nodiscard]] const Puzzle* puzzle() const { return std::get_if<Puzzle>(&source); }
    [[nodiscard]] const OwnMistake* mistake() const { return std::get_if<OwnMistake>(&source); }
    [[nodiscard]] const Position& start() const { return line.positions()[firstPly]; }
    [[nodiscard]] Color solver() const { return start().sideToMove(); }
    /// That of the whole line. Null unless it wins something.
    [[nodiscard]] const Tactic* tactic() const;
    /// The point is to stay out of harm, not to win something.
    [[nodiscard]] bool isDefence() const;
    [[nodiscard]] bool endsInMate() const;

    /// Any good move is right in place of one's own mistake. The first of that line becomes the solution.
    void solveWith(const Line& better);
    /// Any mate is right, and becomes the solution.
    void mateWith(const History& played);
};

PuzzleTask taskFor(const Puzzle& puzzle);
PuzzleTask taskFor(const OwnMistake& mistake);

/// What the engine makes of a move that is not the solution.
struct PuzzleTry {
    /// A loss of material or a mate is named as the reason, in preference to the missed solution.
    Assessment assessment;
    /// It is about as good as the solution, and mates if that does.
    bool isAsGood;
    /// What the move wins all the same.
    std::optional<LineOutcome> gain;
    /// Why the answer is good, unless it wins something.
    std::vector<Idea> ideasOfReply;

    /// The other side's answer, unless the game is over.
    [[nodiscard]] std::optional<Move> reply() const;
    [[nodiscard]] bool losesSomething() const { return assessment.proof && assessment.proof->loses(); }
};

/// `fault` is the learner's own mistake in this position, if that is what is being put right.
PuzzleTry examineTry(const Searches& searches, const Position& position, Move tried, Move solution,
                     const std::optional<Assessment>& fault);

} // namespace classmate
