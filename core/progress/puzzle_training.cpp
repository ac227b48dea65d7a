#include "core/progress/puzzle_training.h"

#include "core/progress/stored_puzzle.h"

namespace classmate {

namespace {

/// No lesson's id starts with a colon.
QString keyOfRun(bool isTimed) {
    return isTimed ? ":timed-run" : ":run";
}

qint64 latestSetOf(const LearnerRecord& learner) {
    return learner.select("SELECT ifnull(max(made), 0) FROM set_puzzles WHERE profile = ?")
        .at(0)
        .at(0)
        .toLongLong();
}

} // namespace

int bestRunOf(const LearnerRecord& learner, bool isTimed) {
    return learner.bestScore(keyOfRun(isTimed)).value_or(0);
}

void recordRun(const LearnerRecord& learner, bool isTimed, int solved) {
    if (solved > bestRunOf(learner, isTimed)) {
        learner.add({learner.row(ProgressTable::bestScores, {keyOfRun(isTimed), solved})});
    }
}

std::optional<PuzzleSet> puzzleSetOf(const LearnerRecord& learner) {
    PuzzleSet set{latestSetOf(learner)};
    for (const auto& row : learner.select("SELECT puzzle, fen, moves, rating, tags FROM set_puzzles WHERE "
                                          "profile = ? AND made = ? ORDER BY place",
                                          {set.made})) {
        if (auto puzzle = puzzleIn(row)) {
            set.puzzles.push_back(std::move(*puzzle));
        }
    }
    if (set.puzzles.empty()) {
        return std::nullopt;
    }
    for (const auto& row : learner.select(
             "SELECT result, milliseconds FROM set_tries WHERE profile = ? AND made = ? ORDER BY turn",
             {set.made})) {
        if (set.isBetweenRounds()) {
            set.rounds.emplace_back();
        }
        set.rounds.back().results.push_back(resultIn(row[0]));
        set.rounds.back().time += std::chrono::milliseconds(std::max(row[1].toInt(), 0));
    }
    return set;
}

void recordNewSet(const LearnerRecord& learner, std::span<const Puzzle> puzzles) {
    // It must be the latest, even if the computer's clock has been put back.
    const qint64 made = std::max(learner.now().toMSecsSinceEpoch(), latestSetOf(learner) + 1);
    ProgressRows rows;
    for (int place = 0; const Puzzle& puzzle : puzzles) {
        rows.push_back(
            learner.row(ProgressTable::setPuzzles, QVariantList{made, place++} + storedPuzzle(puzzle)));
    }
    learner.add(rows);
}

void recordSetTry(const LearnerRecord& learner, const PuzzleSet& set, PuzzleResult result,
                  std::chrono::milliseconds time) {
    const QVariant turn =
        learner
            .select("SELECT ifnull(max(turn), 0) + 1 FROM set_tries WHERE profile = ? AND made = ?",
                    {set.made})
            .at(0)
            .at(0);
    ProgressRows rows{
        learner.row(ProgressTable::setTries, {set.made, turn, storedDate(learner.today()), indexOf(result),
                                              static_cast<int>(time.count())})};
    if (set.nextRound() == 1) {
        rows.push_back(unratedTry(learner, set.puzzles[set.nextPlace()], result));
    }
    learner.add(rows);
}

} // namespace classmate
