#include "core/progress/summary.h"

#include "core/course/built_in.h"
#include "core/course/standing.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/schooling.h"

namespace classmate {

namespace {

std::vector<DatedValue> seriesOf(const LearnerRecord& learner, const QString& sql) {
    std::vector<DatedValue> series;
    for (const auto& row : learner.select(sql)) {
        series.push_back({dateIn(row[0]), row[1].toDouble()});
    }
    return series;
}

} // namespace

ProgressSummary summaryOf(const LearnerRecord& learner) {
    ProgressSummary summary{
        .ratings = seriesOf(learner,
                            "SELECT date, rating FROM puzzle_tries WHERE profile = ? ORDER BY number, rowid"),
        .accuracies =
            seriesOf(learner, "SELECT date, accuracy FROM reviews WHERE profile = ? ORDER BY date, rowid"),
        .puzzlesSolved = learner
                             .select("SELECT count(*) FROM puzzle_tries WHERE profile = ? AND result <> ?",
                                     {indexOf(PuzzleResult::missed)})
                             .at(0)
                             .at(0)
                             .toInt(),
        .mistakes = commonMistakes(learner)};
    const StarsOf starsOf = [earned = starsEarnedBy(learner)](const QString& id) { return earned.value(id); };
    for (const Stage& stage : builtInCourse().stages) {
        const StageStanding standing = standingIn(stage, starsOf);
        summary.lessonsDone += standing.done;
        summary.lessons += standing.total;
    }
    for (const auto& row : learner.select(
             "SELECT level, sum(result = 2), sum(result = 1), sum(result = 0) FROM activity "
             "WHERE profile = ? AND kind IN ('game', 'game-from-position') GROUP BY level ORDER BY level")) {
        summary.levels.push_back({row[0].toInt(), row[1].toInt(), row[2].toInt(), row[3].toInt()});
    }
    return summary;
}

} // namespace classmate
