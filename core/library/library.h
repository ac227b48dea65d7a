#pragma once

#include "core/storage/database.h"

#include <QDir>

namespace classmate {

/// Where the games are kept. A job takes a copy, and opens a `Library` of its own.
struct LibraryPlace {
    QString databasePath;
    QString gamesFolder;
};

/// The games played here, which are files, and the imported ones, with one index of them all. For one thread.
struct Library {
    explicit Library(const LibraryPlace& place) : database(place.databasePath), folder(place.gamesFolder) {}

    [[nodiscard]] LibraryPlace place() const { return {database.path(), folder.path()}; }

    Database database;
    QDir folder;
};

/// A game's row in the index. A number is never used twice.
enum class GameId : qint64 {};

inline QVariant valueOf(GameId id) {
    return static_cast<qint64>(id);
}

inline GameId gameIdOf(const QVariant& value) {
    return static_cast<GameId>(value.toLongLong());
}

} // namespace classmate
