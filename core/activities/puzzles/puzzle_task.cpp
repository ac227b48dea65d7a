#include "core/activities/puzzles/puzzle_task.h"

#include "core/coach/proof.h"
#include "core/rules/status.h"

namespace classmate {
namespace {

Hint hintTowards(const Position& position, Move move, std::optional<Tactic> tactic) {
    if (tactic && tactic->outcome.wins()) {
        return {Hint::Kind::wins, position, move, std::move(tactic)};
    }
    if (position.inCheck()) {
        return {Hint::Kind::leavesCheck, position, move};
    }
    return {position.capturedBy(move) ? Hint::Kind::trades : Hint::Kind::improves, position, move};
}

} // namespace

bool PuzzleTask::endsInMate() const {
    return isCheckmate(line.current());
}

PuzzleTask taskFor(const Puzzle& puzzle) {
    PuzzleTask task{puzzle, History(puzzle.before), 1};
    for (std::size_t ply = 0; ply < puzzle.moves.size(); ++ply) {
        if (const Position& position = task.line.current(); ply % 2 == 1) {
            task.hints.push_back(hintTowards(position, puzzle.moves[ply],
                                             tacticBehind(position, std::span(puzzle.moves).subspan(ply))));
        }
        task.line.play(puzzle.moves[ply]);
    }
    return task;
}

PuzzleTask taskFor(const OwnMistake& mistake) {
    const Assessment& assessment = mistake.assessment;
    const auto proof = proofOf(assessment.before, assessment.best);
    PuzzleTask task{mistake, History(assessment.before), 0};
    task.line.play(assessment.bestMove());
    task.hints.push_back(
        hintTowards(assessment.before, assessment.bestMove(),
                    proof.has_value() ? std::optional(tacticOf(*proof)) : std::optional<Tactic>()));
    return task;
}

} // namespace classmate
