#include "core/progress/puzzle_tries.h"

namespace classmate {
namespace {

/// Less than the system's widest, because the learner has said how well they play.
constexpr double startingDeviation = 250;
constexpr double placedDeviation = 150;
/// About the error of the model that rates the built-in puzzles.
constexpr double puzzleDeviation = 300;
constexpr double lowestLearnerRating = 100;

/// Only the first try at a puzzle is rated. Later ones are in the log, with the themes in place of a level.
QString allTries() {
    return QString(
               "(SELECT profile, puzzle, date, themes, result, number AS turn FROM puzzle_tries UNION ALL "
               "SELECT profile, subject, time, level, result, rowid FROM activity WHERE kind IN ('%1', "
               "'%2'))")
        .arg(codeOf(Activity::Kind::puzzleAgain), codeOf(Activity::Kind::puzzleInTheHead));
}

/// Each set of themes, and how many puzzles with just those were solved at the first try.
std::vector<std::pair<ThemeSet, int>> solvedByThemesOf(const LearnerRecord& learner) {
    std::vector<std::pair<ThemeSet, int>> counts;
    for (const auto& row : learner.select(
             "SELECT themes, count(*) FROM puzzle_tries WHERE profile = ? AND result <> ? GROUP BY themes",
             {indexOf(PuzzleResult::missed)})) {
        counts.emplace_back(ThemeSet::fromStored(row[0].toLongLong()), row[1].toInt());
    }
    return counts;
}

} // namespace

PuzzleResult resultIn(const QVariant& stored) {
    return static_cast<PuzzleResult>(std::clamp(stored.toInt(), 0, indexOf(PuzzleResult::helped)));
}

std::vector<PuzzleTried> puzzleTriesOf(const LearnerRecord& learner) {
    std::vector<PuzzleTried> tries;
    for (const auto& row : learner.select("SELECT date, themes, result FROM " + allTries() +
                                          " WHERE profile = ? ORDER BY date, turn")) {
        tries.push_back({dateIn(row[0]), ThemeSet::fromStored(row[1].toLongLong()), resultIn(row[2])});
    }
    return tries;
}

Glicko puzzleRatingOf(const LearnerRecord& learner) {
    for (const auto& row : learner.select(
             "SELECT result FROM activity WHERE profile = ? AND kind = 'placement' AND subject + 0 >= "
             "(SELECT ifnull(max(number), 0) FROM puzzle_tries WHERE profile = ?) ORDER BY time DESC, rowid "
             "DESC",
             {learner.profile()})) {
        return {row[0].toDouble(), placedDeviation};
    }
    for (const auto& row : learner.select("SELECT rating, deviation, volatility, date FROM puzzle_tries "
                                          "WHERE profile = ? ORDER BY number DESC, rowid DESC LIMIT 1")) {
        // A day without puzzles is a rating period, and so is each puzzle.
        return afterRest({row[0].toDouble(), row[1].toDouble(), row[2].toDouble()},
                         static_cast<double>(dateIn(row[3]).daysTo(learner.today())));
    }
    const auto rows = learner.select("SELECT starting_rating FROM profiles WHERE id = ?");
    return {rows.empty() ? lowestLearnerRating : rows.front().front().toDouble(), startingDeviation};
}

bool hasPuzzleRating(const LearnerRecord& learner) {
    return !learner.select("SELECT 1 FROM puzzle_tries WHERE profile = ? LIMIT 1").empty() ||
           !learner.log(Activity::Kind::placement).empty();
}

QSet<QString> triedPuzzlesOf(const LearnerRecord& learner, QDate since) {
    QSet<QString> ids;
    for (const auto& row : learner.select("SELECT puzzle FROM " + allTries() +
                                              " WHERE profile = ? AND (date >= ifnull(?, '') OR result = 0)",
                                          {storedDate(since)})) {
        ids.insert(row[0].toString());
    }
    return ids;
}

ByPuzzleTheme<int> solvedByThemeOf(const LearnerRecord& learner) {
    ByPuzzleTheme<int> counts{};
    for (const auto& [themes, count] : solvedByThemesOf(learner)) {
        for (const PuzzleTheme theme : themes.list()) {
            counts[theme] += count;
        }
    }
    return counts;
}

BySkill<int> solvedBySkillOf(const LearnerRecord& learner) {
    BySkill<int> counts{};
    for (const auto& [themes, count] : solvedByThemesOf(learner)) {
        for (const Skill skill : themes.skills()) {
            counts[skill] += count;
        }
    }
    return counts;
}

ProgressRow unratedTry(const LearnerRecord& learner, const Puzzle& puzzle, PuzzleResult result) {
    return learner.logged(Activity::Kind::puzzleAgain, QString::fromStdString(puzzle.id), indexOf(result),
                          puzzle.themes().stored());
}

void recordTryInTheHead(const LearnerRecord& learner, const Puzzle& puzzle, PuzzleResult result) {
    // It is stored with no themes, because a miss is more likely to be of the picture than of the idea.
    learner.add({learner.logged(Activity::Kind::puzzleInTheHead, QString::fromStdString(puzzle.id),
                                indexOf(result))});
}

void recordPuzzleTry(const LearnerRecord& learner, const Puzzle& puzzle, PuzzleResult result) {
    const QString id = QString::fromStdString(puzzle.id);
    if (!learner.select("SELECT 1 FROM " + allTries() + " WHERE profile = ? AND puzzle = ?", {id}).empty()) {
        learner.add({unratedTry(learner, puzzle, result)});
        return;
    }
    Glicko rating = puzzleRatingOf(learner);
    if (result != PuzzleResult::helped) {
        const RatedResult game{{static_cast<double>(puzzle.rating), puzzleDeviation},
                               result == PuzzleResult::solved ? 1.0 : 0.0};
        rating = ratedAfter(rating, {&game, 1});
    }
    const QVariant number =
        learner.select("SELECT ifnull(max(number), 0) + 1 FROM puzzle_tries WHERE profile = ?").at(0).at(0);
    learner.add(
        {learner.row(ProgressTable::puzzleTries,
                     {number, id, puzzle.themes().stored(), storedDate(learner.today()), indexOf(result),
                      std::max(rating.rating, lowestLearnerRating), rating.deviation, rating.volatility})});
}

} // namespace classmate
