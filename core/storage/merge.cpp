#include "core/storage/merge.h"

#include "core/storage/file_moves.h"
#include "core/storage/migration.h"
#include "core/storage/row_walk.h"
#include "core/storage/sqlite_errors.h"

#include <QFile>

#include <array>

namespace classmate {
namespace {

struct MergeRule {
    const char* table;
    /// %1 stands for the row's values.
    const char* insert;
};

constexpr std::array mergeRules{
    MergeRule{"profiles", "INSERT INTO profiles VALUES (%1) ON CONFLICT (id) DO UPDATE SET "
                          "(name, last_used, starting_rating) = "
                          "(excluded.name, excluded.last_used, excluded.starting_rating) "
                          "WHERE excluded.last_used > last_used"},
    MergeRule{"stars",
              "INSERT INTO stars VALUES (%1) ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)"},
    MergeRule{
        "best_scores",
        "INSERT INTO best_scores VALUES (%1) ON CONFLICT DO UPDATE SET score = max(score, excluded.score)"},
    // A try whose number another puzzle has goes to the end.
    MergeRule{"puzzle_tries",
              "WITH try (who, place, puzzle, themes, date, result, rating, deviation, volatility) "
              "AS (VALUES (%1)) INSERT OR IGNORE INTO puzzle_tries SELECT who, "
              "CASE WHEN EXISTS (SELECT 1 FROM puzzle_tries WHERE profile = who AND number = place) "
              "THEN (SELECT max(number) + 1 FROM puzzle_tries WHERE profile = who) ELSE place END, "
              "puzzle, themes, date, result, rating, deviation, volatility FROM try"},
    MergeRule{"reviews", "INSERT OR IGNORE INTO reviews VALUES (%1)"},
    MergeRule{"mistakes", "INSERT OR IGNORE INTO mistakes VALUES (%1)"},
    MergeRule{"practice", "INSERT INTO practice VALUES (%1) ON CONFLICT DO UPDATE SET "
                          "(streak, due) = (excluded.streak, excluded.due) WHERE excluded.due > due"},
};

Stored addProgressRows(Database& from, Database& into) {
    Stored stored;
    for (const MergeRule& rule : mergeRules) {
        stored = stored.and_then([&] {
            return forEachReadableRow(from, rule.table, "*", [&](const Database::Row& row) {
                return storeUnlessRefused(into, QString(rule.insert).arg(placeholdersFor(row)), row);
            });
        });
    }
    return stored;
}

/// The index fills in the rest of the game's row.
Stored addImportedGame(Database& from, Database& into, const QVariant& id, const QVariant& pgn) {
    const auto places = from.select(
        "SELECT name, deleted FROM games JOIN collections ON collections.id = collection WHERE games.id = ?",
        {id});
    if (!places || places->empty()) {
        return places.map([](const auto& /*none*/) {});
    }
    const Database::Row& place = places->front();
    return into.run("INSERT OR IGNORE INTO collections (name) VALUES (?)", {place[0]})
        .and_then([&] {
            return into.run(
                "INSERT INTO games (collection, deleted) SELECT id, ? FROM collections WHERE name = ?",
                {place[1], place[0]});
        })
        .and_then(
            [&] { return into.run("INSERT INTO imported_games VALUES (last_insert_rowid(), ?)", {pgn}); });
}

} // namespace

Stored mergeProgress(Database& from, Database& into) {
    return into.transact([&] { return addProgressRows(from, into); });
}

Stored mergeImportedGames(Database& from, Database& into) {
    return into.transact([&] {
        return forEachReadableRow(from, "imported_games", "id, pgn", [&](const Database::Row& game) {
            return into.select("SELECT 1 FROM imported_games WHERE id = ? AND pgn = ?", game)
                .and_then([&](const auto& same) {
                    return same.empty() ? addImportedGame(from, into, game[0], game[1]) : Stored();
                });
        });
    });
}

Stored copyProgress(Database& from, const QString& path) {
    if (QFile::exists(damageMarkOf(path))) {
        setAside(path);
    }
    return makeDatabase(path).and_then([&] {
        Database copy(path);
        return copy.transact([&] {
            return copy.run("DELETE FROM profiles")
                .and_then([&] { return addProgressRows(from, copy); })
                .and_then([&] {
                    // Rows that damage has hidden must not go from the copy too.
                    return QFile::exists(damageMarkOf(from.path())) ? tl::make_unexpected(damagedFileCause())
                                                                    : Stored();
                });
        });
    });
}

} // namespace classmate
