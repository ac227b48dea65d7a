#include "core/progress/mistakes.h"

#include "core/notation/fen.h"
#include "core/progress/stored_date.h"
#include "core/storage/move_text.h"

namespace classmate {
namespace {

QString storedFen(const Position& position) {
    return QString::fromStdString(toFen(position));
}

Stored storeKinds(Database& database, const ReviewedGame& game) {
    Stored stored =
        database.run("DELETE FROM mistakes WHERE profile = ? AND game = ?", {game.profile, game.key});
    for (const Assessment& mistake : game.mistakes) {
        stored = stored.and_then([&] {
            return database.run("INSERT INTO mistakes VALUES (?, ?, ?, 1) "
                                "ON CONFLICT (profile, game, kind) DO UPDATE SET times = times + 1",
                                {game.profile, game.key, indexOf(mistakeKindOf(mistake))});
        });
    }
    return stored;
}

/// To go wrong in the same position in a new game starts its practice afresh.
Stored storeKeyMoment(Database& database, const ReviewedGame& game, const Assessment& moment,
                      bool isNewGame) {
    // It is the same position at whatever move it arises.
    QString fen = storedFen(moment.before);
    for (const auto& row :
         rowsOf(database, "SELECT fen FROM practice WHERE profile = ? AND instr(fen, ?) = 1",
                {game.profile, fen.section(' ', 0, 3) + ' '})) {
        fen = row[0].toString();
    }
    return database.run(QString("INSERT OR %1 INTO practice VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)")
                            .arg(isNewGame ? "REPLACE" : "IGNORE"),
                        {game.profile, fen, storedDate(game.date), storedMoves(moment.played.moves),
                         moment.played.score.value(), storedMoves(moment.best.moves),
                         moment.best.score.value(), storedDate(game.date)});
}

std::optional<OwnMistake> ownMistakeIn(const Database::Row& row) {
    const auto position = parseFen(row[0].toString().toStdString(), Scrutiny::playable);
    if (!position) {
        return std::nullopt;
    }
    const auto lineAt = [&](int column) {
        const int value = std::clamp(row[column + 1].toInt(), -Score::mateValue, Score::mateValue);
        return Line{Score::fromValue(value), 1, movesIn(row[column].toString(), *position)};
    };
    const Line played = lineAt(2);
    const Line best = lineAt(4);
    if (played.moves.empty() || best.moves.empty()) {
        return std::nullopt;
    }
    return OwnMistake{
        assess(History(*position), best, played), dateIn(row[1]), {row[6].toInt(), dateIn(row[7])}};
}

} // namespace

Stored recordReview(Progress& progress, const ReviewedGame& game) {
    // The profile of a game may have been removed, or be on another computer.
    if (const auto owners = progress.database().select("SELECT 1 FROM profiles WHERE id = ?", {game.profile});
        owners && owners->empty()) {
        return {};
    }
    return progress.record([game](Database& database) {
        const bool isNewGame =
            rowsOf(database, "SELECT 1 FROM reviews WHERE profile = ? AND game = ?", {game.profile, game.key})
                .empty();
        Stored stored = database
                            .run("INSERT INTO reviews VALUES (?, ?, ?, ?) "
                                 "ON CONFLICT (profile, game) DO UPDATE SET accuracy = excluded.accuracy",
                                 {game.profile, game.key, storedDate(game.date), game.accuracy})
                            .and_then([&] { return storeKinds(database, game); });
        for (const Assessment& moment : game.keyMoments) {
            stored = stored.and_then([&] { return storeKeyMoment(database, game, moment, isNewGame); });
        }
        return stored;
    });
}

MistakesWaiting mistakesWaiting(const Progress& progress, QDate today) {
    const auto rows = rowsOf(progress.database(),
                             "SELECT total(due <= ?), count(*), min(CASE WHEN due > ? THEN due END) "
                             "FROM practice WHERE profile = ?",
                             {storedDate(today), storedDate(today), progress.profile().id});
    return rows.empty() ? MistakesWaiting()
                        : MistakesWaiting{rows[0][0].toInt(), rows[0][1].toInt(), dateIn(rows[0][2])};
}

std::optional<OwnMistake> nextDueMistake(const Progress& progress, QDate today,
                                         const std::optional<Position>& skipped) {
    auto rows = rowsOf(progress.database(),
                       "SELECT fen, date, played, played_score, best, best_score, streak, due "
                       "FROM practice WHERE profile = ? AND due <= ? ORDER BY due, rowid",
                       {progress.profile().id, storedDate(today)});
    const QString skippedFen = skipped ? storedFen(*skipped) : QString();
    if (const auto last = std::ranges::find_if(rows, [&](const auto& row) { return row[0] == skippedFen; });
        last != rows.end()) {
        std::ranges::rotate(rows, last + 1);
    }
    for (const Database::Row& row : rows) {
        if (auto mistake = ownMistakeIn(row)) {
            return mistake;
        }
    }
    return std::nullopt;
}

Stored recordPractice(Progress& progress, const OwnMistake& mistake, bool solved, QDate today) {
    const Repetition next = mistake.repetition.after(solved, today);
    const QVariantList values{next.streak, storedDate(next.due), progress.profile().id,
                              storedFen(mistake.assessment.before)};
    return progress.record([values](Database& database) {
        return database.run("UPDATE practice SET streak = ?, due = ? WHERE profile = ? AND fen = ?", values);
    });
}

std::vector<MistakeCount> commonMistakes(const Progress& progress) {
    const QString id = progress.profile().id;
    std::vector<MistakeCount> counts;
    for (const auto& row :
         rowsOf(progress.database(),
                "SELECT kind, sum(times), count(*) FROM mistakes WHERE profile = ? AND game IN "
                "(SELECT game FROM reviews WHERE profile = ? ORDER BY date DESC, rowid DESC LIMIT ?) "
                "GROUP BY kind ORDER BY sum(times) DESC, kind DESC",
                {id, id, gamesThatShowHabits})) {
        counts.push_back({static_cast<MistakeKind>(row[0].toInt()), row[1].toInt(), row[2].toInt()});
    }
    return counts;
}

} // namespace classmate
