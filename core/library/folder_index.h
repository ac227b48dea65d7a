#pragma once

#include "core/library/game_facts.h"
#include "core/library/library.h"

#include <span>
#include <stop_token>

namespace classmate {

/// Called after each batch of files that leaves more to be read.
using IndexProgress = std::function<void()>;

/// Brings the index in line with the game files, which are the truth. It reads only those that have changed.
Stored indexFolder(Library& library, const std::stop_token& stop = {}, const IndexProgress& onProgress = {});
/// The same for one file, named as from the data folder.
Stored indexFile(Library& library, const QString& name);

/// Does `work`, and if that meets a damaged index, makes the index again and repeats it.
template <typename Work>
auto withSoundIndex(Library& library, Work work) {
    auto outcome = work();
    return library.replaceDamagedIndex() && indexFolder(library) ? work() : outcome;
}

/// One game of a file, as the index holds it.
struct IndexedGame {
    qsizetype start = 0;
    qsizetype size = 0;
    int place = 0;
    /// No other game shares its text.
    bool isAlone = true;
    bool isDeleted = false;
    qint64 digest = 0;
    tl::expected<GameFacts, QString> facts;
};

/// For a file that has just been read or written. Its games keep their ids. Call it inside a transaction.
tl::expected<std::vector<GameId>, QString>
storeInIndex(Database& index, const QString& name, const QString& stamp, std::span<const IndexedGame> games);
/// Whether the index's `stamp` of a file still holds.
bool isUpToDate(const QString& stamp, const QString& path);

} // namespace classmate
