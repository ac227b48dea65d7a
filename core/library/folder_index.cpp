#include "core/library/folder_index.h"

#include "core/files/whole_file.h"
#include "core/library/position_index.h"
#include "core/storage/collections.h"
#include "core/storage/game_file.h"
#include "core/text/language.h"

namespace classmate {

namespace {

struct ReadFile {
    QString name;
    QString stamp;
    std::vector<IndexedGame> games;
};

/// The index holds the cause of a fault in words, so it is out of date in another language.
QString withLanguage(const QString& stamp) {
    return stamp + ' ' + currentLanguage();
}

ReadFile readForIndex(const DataFolder& folder, const QString& name) {
    const QString path = folder.path(name);
    // Stamped first, so that a change while it is read is noticed the next time.
    ReadFile file{name, stampOf(path)};
    if (file.stamp.isEmpty()) {
        return file;
    }
    if (!QFileInfo(path).isReadable()) {
        return {name, {}, {{.facts = tl::make_unexpected(readGame(path).error())}}};
    }
    const QByteArray content = contentOfFile(path);
    const bool isCollected = collectionOfFile(name).has_value();
    qsizetype start = 0;
    qsizetype line = 1;
    for (const QByteArray& text : isCollected ? splitIntoGames(content) : QByteArrayList{content}) {
        const bool isDeleted =
            isCollected ? isMarkedDeleted(text) : name.startsWith(binFolder + QString('/'));
        const qint64 digest = digestOf(text);
        int count = 0;
        readGames(text, path, line, [&](const LoadedGame& game) {
            file.games.push_back({start, text.size(), count++, false, isDeleted, digest,
                                  game.map([](const Game& read) { return GameFacts(read); })});
            return true;
        });
        file.games.back().isAlone = count == 1;
        start += text.size();
        line += text.count('\n');
    }
    if (!std::ranges::all_of(file.games, [](const IndexedGame& game) { return game.facts.has_value(); })) {
        file.stamp = withLanguage(file.stamp);
    }
    return file;
}

/// The files that are new, changed or gone, oldest first.
QStringList staleFiles(const DataFolder& folder, const std::vector<Database::Row>& known) {
    QHash<QString, QString> stamps;
    for (const Database::Row& row : known) {
        stamps.insert(row[0].toString(), row[1].toString());
    }
    QStringList names = collectionFilesIn(folder);
    for (const QString home : {gamesFolder, binFolder}) {
        for (const QString& file : QDir(folder.path(home)).entryList({"*.pgn"}, QDir::Files)) {
            names << home + '/' + file;
        }
    }
    names.removeIf([&](const QString& name) { return isUpToDate(stamps.take(name), folder.path(name)); });
    std::ranges::sort(names, {}, [](const QString& name) { return name.section('/', -1); });
    return names + stamps.keys();
}

/// A transaction takes a few hundred games, however many files they are in.
Stored indexFiles(Library& library, const QStringList& names, const std::stop_token& stop,
                  const IndexProgress& onProgress = {}) {
    constexpr std::size_t batch = 400;
    Stored stored;
    for (auto next = names.begin(); stored && next != names.end() && !stop.stop_requested();) {
        std::vector<ReadFile> files;
        for (std::size_t games = 0; games < batch && next != names.end();
             games += files.back().games.size()) {
            files.push_back(readForIndex(library.folder(), *next++));
        }
        stored = library.index().transact([&] {
            return storeEach(files, [&](const ReadFile& file) {
                return storeInIndex(library.index(), file.name, file.stamp, file.games)
                    .map([](const auto& /*ids*/) {});
            });
        });
        if (onProgress && next != names.end()) {
            onProgress();
        }
    }
    return stored;
}

Stored indexChanges(Library& library, const std::stop_token& stop, const IndexProgress& onProgress) {
    return library.index().select("SELECT name, stamp FROM files").and_then([&](const auto& known) {
        return indexFiles(library, staleFiles(library.folder(), known), stop, onProgress);
    });
}

} // namespace

Stored indexFolder(Library& library, const std::stop_token& stop, const IndexProgress& onProgress) {
    const Stored indexed = indexChanges(library, stop, onProgress);
    return library.replaceDamagedIndex() ? indexChanges(library, stop, onProgress) : indexed;
}

Stored indexFile(Library& library, const QString& name) {
    return indexFiles(library, {name}, {});
}

bool isUpToDate(const QString& stamp, const QString& path) {
    const QString now = stampOf(path);
    return !now.isEmpty() && (stamp == now || stamp == withLanguage(now));
}

tl::expected<std::vector<GameId>, QString>
storeInIndex(Database& index, const QString& name, const QString& stamp, std::span<const IndexedGame> games) {
    static const QString insert =
        "INSERT OR REPLACE INTO games VALUES (?" + QString(", ?").repeated(9 + GameFacts::columns) + ')';
    const auto idOf = [&index](const char* sql, const QVariantList& values) {
        return index.select(sql, values).map([](const auto& rows) { return rows.front().front(); });
    };
    const auto collectionName = collectionOfFile(name);
    const auto collection = !collectionName ? QVariant()
                                            : idOf("INSERT INTO collections (name) VALUES (?) ON CONFLICT DO "
                                                   "UPDATE SET name = name RETURNING id",
                                                   {*collectionName});
    const auto file = collection.and_then([&](const QVariant& /*id*/) {
        return idOf("INSERT INTO files (name, stamp) VALUES (?, ?) ON CONFLICT DO UPDATE SET stamp = "
                    "excluded.stamp RETURNING id",
                    {name, stamp});
    });
    const auto idsInFile = [&] {
        return file
            .and_then([&](const QVariant& id) {
                return index.select("SELECT id FROM games WHERE file = ? ORDER BY id", {id});
            })
            .map([](const std::vector<Database::Row>& rows) {
                std::vector<GameId> ids(rows.size());
                std::ranges::transform(rows, ids.begin(),
                                       [](const Database::Row& row) { return gameIdOf(row[0]); });
                return ids;
            });
    };
    return idsInFile()
        .and_then([&](const std::vector<GameId>& known) {
            std::size_t count = 0;
            return storeEach(
                       games,
                       [&](const IndexedGame& game) {
                           const QVariant id = count < known.size() ? valueOf(known[count++]) : QVariant();
                           return index.run(
                               insert,
                               QVariantList{id, *file, *collection, game.start, game.size, game.place,
                                            game.isAlone, game.isDeleted, game.digest,
                                            game.facts ? QVariant() : game.facts.error()} +
                                   (game.facts ? game.facts->values : QVariantList(GameFacts::columns)));
                       })
                .and_then([&] {
                    return count == known.size() ? Stored()
                                                 : index.run("DELETE FROM games WHERE file = ? AND id >= ?",
                                                             {*file, valueOf(known[count])});
                });
        })
        .and_then(
            [&] { return games.empty() ? index.run("DELETE FROM files WHERE id = ?", {*file}) : Stored(); })
        .and_then(idsInFile)
        .and_then([&](const std::vector<GameId>& ids) {
            return storeLines(index, *file, *collection, games, ids).map([&ids] { return ids; });
        });
}

} // namespace classmate
