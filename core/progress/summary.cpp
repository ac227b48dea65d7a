#include "core/progress/summary.h"

#include "core/opponents/levels.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/stored_date.h"

namespace classmate {
namespace {

std::vector<DatedValue> seriesOf(const Progress& progress, const QString& sql) {
    std::vector<DatedValue> series;
    for (const auto& row : rowsOf(progress.database(), sql, {progress.profile().id})) {
        series.push_back({dateIn(row[0]), row[1].toDouble()});
    }
    return series;
}

std::vector<LevelTally> levelTalliesOf(const Progress& progress) {
    std::vector<LevelTally> levels;
    for (const auto& row :
         rowsOf(progress.database(),
                "SELECT level, sum(result = CASE learner WHEN 'white' THEN '1-0' ELSE '0-1' END), "
                "sum(result = '1/2-1/2'), count(*) FROM games WHERE file IS NOT NULL AND NOT deleted "
                "AND profile = ? AND level IS NOT NULL AND learner IS NOT NULL AND result <> '*' "
                "GROUP BY level ORDER BY level",
                {progress.profile().id})) {
        const int won = row[1].toInt();
        const int drawn = row[2].toInt();
        levels.push_back({row[0].toInt(), won, drawn, row[3].toInt() - won - drawn});
    }
    return levels;
}

} // namespace

std::optional<int> ProgressSummary::levelToPlay() const {
    if (levels.empty()) {
        return std::nullopt;
    }
    int level = levels.front().level;
    if (levels.front().lost >= levels.front().won + 2) {
        level = std::max(level - 1, lowestLevel);
    }
    for (const LevelTally& tally : levels) {
        level = tally.won > tally.lost ? std::min(tally.level + 1, highestLevel) : level;
    }
    return level;
}

ProgressSummary summaryOf(const Progress& progress, QDate today) {
    const auto solved =
        rowsOf(progress.database(), "SELECT count(*) FROM puzzle_tries WHERE profile = ? AND result <> ?",
               {progress.profile().id, indexOf(PuzzleResult::missed)});
    return {seriesOf(progress, "SELECT date, rating FROM puzzle_tries WHERE profile = ? ORDER BY number"),
            seriesOf(progress, "SELECT date, accuracy FROM reviews WHERE profile = ? ORDER BY date, rowid"),
            solved.empty() ? 0 : solved.front().front().toInt(),
            levelTalliesOf(progress),
            commonMistakes(progress),
            mistakesWaiting(progress, today).due};
}

} // namespace classmate
