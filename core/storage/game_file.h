#pragma once

#include "core/game/game.h"

#include <QString>

#include <tl/expected.hpp>

namespace classmate {

/// A game, or a sentence that names the file, the line and the cause.
using LoadedGame = tl::expected<Game, QString>;

/// Hands over each game of a file, until `visit` returns false.
void readGames(const QString& path, const std::function<bool(LoadedGame)>& visit);

/// The game with that place in the file, from 0.
LoadedGame readGame(const QString& path, int index = 0);

/// The path of the text log that goes with one of our PGN files.
QString logBeside(const QString& pgn);

/// Replaces the file in one step, so a crash or a full disk leaves the old one whole. The error is its cause.
tl::expected<void, QString> writeAtomically(const QString& path, const QByteArray& content);

} // namespace classmate
