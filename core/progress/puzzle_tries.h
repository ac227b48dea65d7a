#pragma once

#include "core/progress/learner_record.h"
#include "core/puzzles/glicko.h"
#include "core/puzzles/puzzle.h"

#include <QDate>
#include <QSet>

// A learner's puzzles. Only the first try at each is rated.
namespace classmate {

/// The numbers are stored.
enum class PuzzleResult : std::uint8_t {
    missed = 0,
    solved = 1,
    /// With a hint, which leaves the rating as it is.
    helped = 2,
};

PuzzleResult resultIn(const QVariant& stored);

struct PuzzleTried {
    QDate date;
    ThemeSet themes;
    PuzzleResult result;

    [[nodiscard]] double success() const { return Table<PuzzleResult, double, 3>{{0, 1, 0.5}}[result]; }
};

/// Oldest first.
std::vector<PuzzleTried> puzzleTriesOf(const LearnerRecord& learner);
Glicko puzzleRatingOf(const LearnerRecord& learner);
/// Whether puzzles have measured it. Until then it is only where they start.
bool hasPuzzleRating(const LearnerRecord& learner);
/// Their ids. With a day, those that were solved before it are left out.
QSet<QString> triedPuzzlesOf(const LearnerRecord& learner, QDate since = {});
ByPuzzleTheme<int> solvedByThemeOf(const LearnerRecord& learner);
BySkill<int> solvedBySkillOf(const LearnerRecord& learner);

void recordPuzzleTry(const LearnerRecord& learner, const Puzzle& puzzle, PuzzleResult result);
/// It counts towards the mastery of the puzzle's skills.
ProgressRow unratedTry(const LearnerRecord& learner, const Puzzle& puzzle, PuzzleResult result);
/// It counts towards the mastery of looking ahead.
void recordTryInTheHead(const LearnerRecord& learner, const Puzzle& puzzle, PuzzleResult result);

} // namespace classmate
