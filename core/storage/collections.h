#pragma once

#include "core/files/whole_file.h"
#include "core/storage/data_folder.h"

#include <span>

namespace classmate {

// A collection is a folder of PGN files, each with up to a thousand games. A file is small enough to be
// written again for every note, and there are few enough for an import to be quick.

// A collection is named after the file that it came from, or by one of these codes, which no file can be
// called and which are the same in every language.
inline constexpr QLatin1StringView pastedCollection("/pasted");
inline constexpr QLatin1StringView copiesCollection("/copies");
inline constexpr QLatin1StringView analysesCollection("/analyses");
/// For games whose collection's name was lost. A space and a number may follow.
inline constexpr QLatin1StringView rescuedCollection("/rescued");

/// What a person reads for that name.
QString titleOfCollection(const QString& name);
/// Such as "collections/club.pgn". Every system takes it as it is.
QString folderOfCollection(const QString& name);
/// For a file that is named as from the data folder. Nothing for a played game.
std::optional<QString> collectionOfFile(const QString& name);
/// The files of all collections, named as from the data folder.
QStringList collectionFilesIn(const DataFolder& folder);
/// A path for a collection's next file. They sort in the order in which they were made.
QString newCollectionFile(const DataFolder& folder, const QString& collection);

/// Whether a file that is being filled should be written now.
constexpr bool fillsCollectionFile(std::size_t games, qsizetype bytes) {
    return games >= 1'000 || bytes >= 1'000'000;
}

/// The text of each game in a collection's file. Joined, they are the file again, whatever is in it.
QByteArrayList splitIntoGames(const QByteArray& content);

/// A deleted game stays in its file under a mark, so that deleting it is one step.
bool isMarkedDeleted(const QByteArray& game);
QByteArray markedDeleted(const QByteArray& game, bool isDeleted);

struct GameRewrite {
    QByteArray before;
    /// Empty to take the game out.
    QByteArray after;
};

/// Changes games of a collection's file in one step, and leaves the others as they are, byte for byte.
/// False, with nothing changed, if one of them is no longer there.
tl::expected<bool, QString> rewriteGames(const DataFolder& folder, const QString& path,
                                         std::span<const GameRewrite> rewrites);

} // namespace classmate
