#include "core/progress/puzzle_tries.h"

#include "core/progress/stored_date.h"

namespace classmate {
namespace {

/// Less than the system's widest, because the learner has said how well they play.
constexpr double startingDeviation = 250;
/// About the error of the model that rates the built-in puzzles.
constexpr double puzzleDeviation = 300;
constexpr double lowestLearnerRating = 100;

Glicko ratingIn(Database& database, const QString& id, QDate today) {
    for (const auto& row : rowsOf(database,
                                  "SELECT rating, deviation, volatility, date FROM puzzle_tries "
                                  "WHERE profile = ? ORDER BY number DESC LIMIT 1",
                                  {id})) {
        // A day without puzzles is a rating period, and so is each puzzle.
        return afterRest({row[0].toDouble(), row[1].toDouble(), row[2].toDouble()},
                         static_cast<double>(dateIn(row[3]).daysTo(today)));
    }
    const auto rows = rowsOf(database, "SELECT starting_rating FROM profiles WHERE id = ?", {id});
    return {rows.empty() ? lowestLearnerRating : rows.front().front().toDouble(), startingDeviation};
}

} // namespace

Glicko puzzleRatingOf(const Progress& progress, QDate today) {
    return ratingIn(progress.database(), progress.profile().id, today);
}

QSet<QString> triedPuzzlesOf(const Progress& progress) {
    QSet<QString> ids;
    for (const auto& row : rowsOf(progress.database(), "SELECT puzzle FROM puzzle_tries WHERE profile = ?",
                                  {progress.profile().id})) {
        ids.insert(row[0].toString());
    }
    return ids;
}

ByPuzzleTheme<int> solvedByThemeOf(const Progress& progress) {
    ByPuzzleTheme<int> counts{};
    for (const auto& row :
         rowsOf(progress.database(),
                "SELECT themes, count(*) FROM puzzle_tries WHERE profile = ? AND result <> ? "
                "GROUP BY themes",
                {progress.profile().id, indexOf(PuzzleResult::missed)})) {
        for (const PuzzleTheme theme : allPuzzleThemes) {
            counts[theme] += (row[0].toInt() & bitOf(theme)) != 0 ? row[1].toInt() : 0;
        }
    }
    return counts;
}

Stored recordPuzzleTry(Progress& progress, const Puzzle& puzzle, PuzzleResult result, QDate today) {
    return progress.record([puzzle, result, today, id = progress.profile().id](Database& database) {
        Glicko rating = ratingIn(database, id, today);
        if (result != PuzzleResult::helped) {
            const RatedResult game{{static_cast<double>(puzzle.rating), puzzleDeviation},
                                   result == PuzzleResult::solved ? 1.0 : 0.0};
            rating = ratedAfter(rating, {&game, 1});
        }
        return database.run(
            "INSERT INTO puzzle_tries SELECT ?, coalesce(max(number), 0) + 1, ?, ?, ?, ?, ?, ?, ? "
            "FROM puzzle_tries WHERE profile = ? ON CONFLICT (profile, puzzle) DO NOTHING",
            {id, QString::fromStdString(puzzle.id), puzzle.themeBits(), storedDate(today), indexOf(result),
             std::max(rating.rating, lowestLearnerRating), rating.deviation, rating.volatility, id});
    });
}

} // namespace classmate
