#pragma once

#include "core/files/whole_file.h"
#include "core/game/game.h"

#include <QDateTime>
#include <QDir>

#include <functional>

namespace classmate {

/// A game, or a sentence that names the file, the line and the cause.
using LoadedGame = tl::expected<Game, QString>;

/// Hands over each game of a text, until `visit` returns false. The text starts on that line of that file.
void readGames(const QByteArray& text, const QString& path, qsizetype firstLine,
               const std::function<bool(LoadedGame)>& visit);
/// The first game of a text.
LoadedGame parseGame(const QByteArray& text, const QString& path = {});
/// The first game of a file.
LoadedGame readGame(const QString& path);
QByteArray pgnOf(const Game& game);

/// The path of the text log that goes with a played game's PGN file.
QString logBeside(const QString& pgn);
/// What the file of a game that begins then is called, without ".pgn".
QString gameStemAt(const QDateTime& moment);
/// FOLDER/STEM.pgn, or STEM_2.pgn and so on: the first that neither a game nor a log has.
QString unusedGamePath(const QString& folder, const QString& stem);
/// Moves a played game, with its log, into another folder. Gives its new path.
tl::expected<QString, QString> moveGameFile(const QString& path, const QString& folder);

/// The id of the profile whose game it is. The first profile's is empty, and its games have no tag.
QString profileOf(const Game& game);
void assignToProfile(Game& game, const QString& id);
/// The ids of all whose game it is: that profile, and the learners who have played it at one board.
QStringList ownersOf(const Game& game);
/// The side that this learner has played in a game of Classmate's.
std::optional<Color> sidePlayedBy(const QString& profile, const Game& game);

} // namespace classmate
