#pragma once

#include "core/game/game.h"
#include "core/library/library.h"

namespace classmate {

struct GameFacts;

/// A game of the library, as it was when it was last loaded or saved.
struct StoredGame {
    GameId id{};
    Game game;
    /// Empty for an imported game, whose own file is never touched.
    QString path;
    /// Tells whether anything else has changed it since.
    QByteArray version;
};

tl::expected<StoredGame, QString> loadGame(Library& library, GameId id);

/// Whether something else has written to its file since.
bool isOutdated(const StoredGame& stored);

/// Saves `stored.game`. If that would overwrite what something else has written, or a file that Classmate did
/// not make, it saves a copy, and `stored` becomes that copy.
Stored saveGame(Library& library, StoredGame& stored);

/// Makes the collection of that name, unless it is there.
tl::expected<qint64, QString> collectionNamed(Database& database, const QString& name);

/// Call it inside a transaction.
tl::expected<GameId, QString> addGame(Database& database, qint64 collection, const QByteArray& pgn,
                                      const GameFacts& facts);

} // namespace classmate
