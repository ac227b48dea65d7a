#pragma once

#include "core/library/game_search.h"
#include "core/library/importer.h"
#include "core/storage/database_file.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace classmate::test {

/// A library in a temporary folder.
struct LibraryRig {
    ImportReport add(QByteArray text, const ImportOptions& options = {}) {
        QBuffer source(&text);
        source.open(QIODevice::ReadOnly);
        return importGames(library, source, "sample.pgn", options);
    }

    std::vector<GameId> ids(const GameFilter& filter = {}) { return findGames(library, filter).value(); }

    /// White's name in each of the games that are listed.
    QString whites(const GameFilter& filter = {}) {
        QStringList names;
        for (const GameId id : ids(filter)) {
            names << entryOf(library, id).names[Color::white];
        }
        return names.join(" | ");
    }

    QTemporaryDir folder;
    DatabaseFile file{folder.path()};
    Library library{{file.path(), folder.filePath("games")}};
};

} // namespace classmate::test
