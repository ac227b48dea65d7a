#include "core/storage/schema.h"

#include <array>

namespace classmate {
namespace {

constexpr const char* libraryTables = R"(
CREATE TABLE collections (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);

-- A game is either in a file of games/, or in a collection with its text in imported_games.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file TEXT, place INTEGER, stamp TEXT,
    collection INTEGER REFERENCES collections,
    deleted INTEGER NOT NULL DEFAULT 0,
    identity INTEGER, notes INTEGER, imported_notes INTEGER,
    white TEXT, black TEXT, white_played_by TEXT, black_played_by TEXT, folded_names TEXT, profile TEXT,
    level INTEGER, learner TEXT, date INTEGER, time TEXT, result TEXT, plies INTEGER, opening TEXT,
    error TEXT,
    UNIQUE (file, place));
CREATE INDEX games_by_identity ON games (identity);

CREATE TABLE imported_games (id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, pgn BLOB NOT NULL);

CREATE TABLE analyses (line BLOB PRIMARY KEY, moves TEXT NOT NULL);
)";

} // namespace

std::span<const Migration> migrations() {
    static const std::array all{Migration(libraryTables)};
    return all;
}

} // namespace classmate
