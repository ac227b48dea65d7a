#include "core/progress/learner_record.h"

#include "core/opponents/levels.h"
#include "core/players/game_setup.h"
#include "core/progress/profiles.h"
#include "core/puzzles/glicko.h"
#include "core/storage/game_file.h"

namespace classmate {

namespace {

constexpr std::array activityCodes{"welcome",  "placement",    "exercise",           "mini-game",
                                   "practice", "game",         "game-from-position", "puzzle",
                                   "review",   "puzzle-again", "puzzle-in-the-head", "minute"};

QString storedTime(const QDateTime& time) {
    return time.toString("yyyy-MM-ddTHH:mm:ss");
}

/// The rows have the log's columns from `time` on. One of an unknown kind is left out.
std::vector<Activity> activitiesIn(const std::vector<Database::Row>& rows) {
    std::vector<Activity> all;
    for (const auto& row : rows) {
        if (const auto code = std::ranges::find(activityCodes, row[1].toString());
            code != activityCodes.end()) {
            all.push_back({QDateTime::fromString(row[0].toString(), Qt::ISODate),
                           static_cast<Activity::Kind>(code - activityCodes.begin()), row[2].toString(),
                           row[3].toInt(), row[4].toLongLong()});
        }
    }
    return all;
}

ProgressRow rowOf(const QString& profile, const Activity& done) {
    return {ProgressTable::activity,
            {profile, storedTime(done.time), codeOf(done.kind), done.subject, done.result, done.level}};
}

double ratingOfOpponent(int level) {
    return ratingOfLevel(level).value_or(highestRating + 300);
}

/// The lessons go by what the welcome would have been told, and the opponent is a little below the rating,
/// because a puzzle says that there is something to find and a game does not.
StartingPoint startingPointAt(int rating) {
    constexpr int knowsMovesFrom = 550;
    constexpr int hasPlayedFrom = 950;
    constexpr int knowsFirstTacticsFrom = 1500;
    constexpr int knowsBasicEndingsFrom = 1800;
    constexpr int handicap = 250;
    const Experience known = rating < hasPlayedFrom ? Experience::knowsMoves : Experience::hasPlayed;
    StartingPoint point = startingPointFor(rating < knowsMovesFrom ? Experience::none : known);
    point.puzzleRating = rating;
    if (rating >= knowsFirstTacticsFrom) {
        point.lesson = rating < knowsBasicEndingsFrom ? "openings-endings" : "plans";
    }
    for (point.level = lowestLevel;
         ratingOfOpponent(point.level + 1) <= std::min(rating - handicap, highestRating);) {
        ++point.level;
    }
    return point;
}

} // namespace

QString codeOf(Activity::Kind kind) {
    return activityCodes[indexOf(kind)];
}

std::vector<Database::Row> LearnerRecord::select(const QString& sql, const QVariantList& values) const {
    return store_->select(sql, QVariantList{profile_} + values);
}

ProgressRow LearnerRecord::row(ProgressTable table, const QVariantList& values) const {
    return {table, QVariantList{profile_} + values};
}

Stored LearnerRecord::erase(const QStringList& deletions, const QString& subject) const {
    return store_->erase([&](Database& database) {
        return storeEach(deletions, [&](const QString& deletion) {
            QVariantList values;
            while (values.size() < deletion.count('?')) {
                values << profile_ << subject;
            }
            return database.run("DELETE FROM " + deletion, values);
        });
    });
}

ProgressRow LearnerRecord::logged(Activity::Kind kind, const QString& subject, int result,
                                  qint64 level) const {
    return logged({store_->now(), kind, subject, result, level});
}

ProgressRow LearnerRecord::logged(const Activity& done) const {
    return rowOf(profile_, done);
}

std::vector<Activity> LearnerRecord::history() const {
    return activitiesIn(
        select("SELECT time, kind, subject, result, level FROM ("
               "SELECT *, rowid AS turn FROM activity UNION ALL "
               "SELECT profile, date, 'puzzle', puzzle, result, 0, number FROM puzzle_tries UNION ALL "
               "SELECT profile, date, 'review', game, round(accuracy), 0, rowid FROM reviews) "
               "WHERE profile = ? AND kind <> ? ORDER BY time, turn",
               {codeOf(Activity::Kind::minute)}));
}

std::vector<Activity> LearnerRecord::log(Activity::Kind kind, const QDateTime& since) const {
    return activitiesIn(select("SELECT time, kind, subject, result, level FROM activity "
                               "WHERE profile = ? AND kind = ? AND time >= ? ORDER BY time, rowid",
                               {codeOf(kind), storedTime(since)}));
}

std::optional<Experience> LearnerRecord::experience() const {
    for (const auto& row : select("SELECT result FROM activity WHERE profile = ? AND kind = 'welcome' ORDER "
                                  "BY time DESC LIMIT 1")) {
        return static_cast<Experience>(std::clamp(row[0].toInt(), 0, indexOf(Experience::hasPlayed)));
    }
    // The first release kept only the puzzle rating that goes with the answer, and its middle one by default.
    for (const Experience said : {Experience::none, Experience::hasPlayed}) {
        if (!select("SELECT 1 FROM profiles WHERE id = ? AND starting_rating = ?",
                    {startingPointFor(said).puzzleRating})
                 .empty()) {
            return said;
        }
    }
    return std::nullopt;
}

StartingPoint LearnerRecord::start() const {
    const auto latest = select("SELECT kind, result FROM activity WHERE profile = ? AND kind IN ('welcome', "
                               "'placement') ORDER BY time DESC, rowid DESC LIMIT 1");
    if (!latest.empty() && latest[0][0] == "placement") {
        return startingPointAt(latest[0][1].toInt());
    }
    return startingPointFor(experience().value_or(Experience::none));
}

std::vector<LevelResult> LearnerRecord::results() const {
    std::vector<LevelResult> all;
    for (const auto& row : select(
             "SELECT level, result FROM activity WHERE profile = ? AND kind = 'game' ORDER BY time, rowid")) {
        all.push_back(
            {std::clamp(row[0].toInt(), lowestLevel, highestLevel),
             static_cast<LevelResult::Kind>(std::clamp(row[1].toInt(), 0, indexOf(LevelResult::Kind::won)))});
    }
    return all;
}

int LearnerRecord::strength() const {
    // The levels' ratings are measured, and a learner's wanders more than a club player's.
    constexpr double levelDeviation = 50;
    constexpr double learnerVolatility = 0.2;
    const std::vector<LevelResult> games = results();
    const int firstLevel = games.empty() ? defaultLevel : games.front().level;
    const bool hasStart =
        experience() || !select("SELECT 1 FROM activity WHERE profile = ? AND kind = 'placement'").empty();
    Glicko estimate{.rating = ratingOfOpponent(hasStart ? start().level : firstLevel),
                    .volatility = learnerVolatility};
    for (const LevelResult& game : games) {
        const RatedResult result{{ratingOfOpponent(game.level), levelDeviation}, indexOf(game.kind) / 2.0};
        estimate = ratedAfter(estimate, {&result, 1});
    }
    return std::clamp(qRound(estimate.rating), lowestRating, highestRating);
}

int LearnerRecord::stars(const QString& exercise) const {
    const auto rows = select("SELECT stars FROM stars WHERE profile = ? AND id = ?", {exercise});
    return rows.empty() ? 0 : rows[0][0].toInt();
}

std::optional<int> LearnerRecord::bestScore(const QString& exercise) const {
    const auto rows = select("SELECT score FROM best_scores WHERE profile = ? AND id = ?", {exercise});
    return rows.empty() ? std::nullopt : std::optional(rows[0][0].toInt());
}

void LearnerRecord::recordExperience(Experience experience) const {
    ProgressRows rows{logged(Activity::Kind::welcome, {}, indexOf(experience))};
    for (const auto& own : select("SELECT name, last_used FROM profiles WHERE id = ?")) {
        rows.push_back(
            row(ProgressTable::profiles, {own[0], own[1], startingPointFor(experience).puzzleRating}));
    }
    add(rows);
}

void LearnerRecord::recordPlacement(int rating) const {
    // Its subject is the number of puzzles before it, whose rating it replaces.
    const QVariant tries =
        select("SELECT ifnull(max(number), 0) FROM puzzle_tries WHERE profile = ?").at(0).at(0);
    add({logged(Activity::Kind::placement, tries.toString(), rating)});
}

void LearnerRecord::recordStars(const QString& exercise, int stars) const {
    add({row(ProgressTable::stars, {exercise, stars}), logged(Activity::Kind::exercise, exercise, stars)});
}

void LearnerRecord::recordScore(const QString& exercise, int score) const {
    add({row(ProgressTable::bestScores, {exercise, score}),
         logged(Activity::Kind::miniGame, exercise, score)});
}

ProgressRows logOfGame(const Game& game, const QString& fileName) {
    const auto setup = setupOf(game);
    const auto learner = setup ? setup->learner() : std::nullopt;
    if (!learner || game.result() == Result::unfinished ||
        setup->players[opposite(*learner)]->kind() != OpponentSpec::Kind::level) {
        return {};
    }
    using enum LevelResult::Kind;
    const LevelResult::Kind notWon = game.result() == Result::draw ? drawn : lost;
    return {
        rowOf(profileOf(game),
              {.time = QDateTime::fromString(tagOf(game, "Date") + tagOf(game, "Time"), "yyyy.MM.ddHH:mm:ss"),
               .kind = setup->isWholeGame() ? Activity::Kind::game : Activity::Kind::gameFromPosition,
               .subject = fileName,
               .result = indexOf(game.result() == winFor(*learner) ? won : notWon),
               .level = setup->players[opposite(*learner)]->number()})};
}

ProgressRows progressShownByGames(const DataFolder& folder) {
    ProgressRows rows;
    for (const QFileInfo& file :
         QDir(folder.path(gamesFolder)).entryInfoList({"*.pgn"}, QDir::Files, QDir::Name)) {
        if (const LoadedGame game = readGame(file.filePath())) {
            std::ranges::copy(logOfGame(*game, file.fileName()), std::back_inserter(rows));
            if (const QString owner = profileOf(*game); isProfileId(owner)) {
                rows.push_back(unusedProfile(owner));
            }
        }
    }
    return rows;
}

ProgressRow unusedProfile(const QString& id) {
    return {ProgressTable::profiles, {id, "", -1, startingPointFor(Experience::knowsMoves).puzzleRating}};
}

} // namespace classmate
