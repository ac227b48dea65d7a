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

// Dates are such as 2026-03-01. docs/stored-data.md says what each column means.
constexpr const char* progressTables = R"(
CREATE TABLE profiles (
    id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL,
    last_used INTEGER NOT NULL DEFAULT 0, starting_rating INTEGER NOT NULL DEFAULT 800);
CREATE TABLE stars (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, id TEXT NOT NULL, stars INTEGER NOT NULL,
    PRIMARY KEY (profile, id));
CREATE TABLE best_scores (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, id TEXT NOT NULL, score INTEGER NOT NULL,
    PRIMARY KEY (profile, id));
CREATE TABLE puzzle_tries (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, number INTEGER NOT NULL,
    puzzle TEXT NOT NULL, themes INTEGER NOT NULL, date TEXT NOT NULL, result INTEGER NOT NULL,
    rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL,
    PRIMARY KEY (profile, number), UNIQUE (profile, puzzle));
CREATE TABLE reviews (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, game TEXT NOT NULL,
    date TEXT NOT NULL, accuracy REAL NOT NULL,
    PRIMARY KEY (profile, game));
CREATE TABLE mistakes (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, game TEXT NOT NULL,
    kind INTEGER NOT NULL, times INTEGER NOT NULL,
    PRIMARY KEY (profile, game, kind));
CREATE TABLE practice (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, fen TEXT NOT NULL, date TEXT NOT NULL,
    played TEXT NOT NULL, played_score INTEGER NOT NULL, best TEXT NOT NULL, best_score INTEGER NOT NULL,
    streak INTEGER NOT NULL, due TEXT NOT NULL,
    PRIMARY KEY (profile, fen));
)";

} // namespace

std::span<const Migration> migrations() {
    static const std::array all{Migration(libraryTables) + progressTables};
    return all;
}

} // namespace classmate
