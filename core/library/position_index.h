#pragma once

#include "core/explorer/position_search.h"
#include "core/library/folder_index.h"

#include <map>

namespace classmate {

/// Which games to look for a position in.
struct GameScope {
    enum class Kind : std::uint8_t { ownAsWhite, ownAsBlack, collection, library, bin };

    static GameScope ownAs(Color side) {
        return {side == Color::white ? Kind::ownAsWhite : Kind::ownAsBlack};
    }

    /// The learner's side in all of these games, if they are the learner's own.
    [[nodiscard]] std::optional<Color> ownSide() const;

    Kind kind = Kind::library;
    /// Its name as it is stored.
    QString collection;

    bool operator==(const GameScope&) const = default;
};

/// Whose library it is: the profile's id, and their names in imported games.
struct LibraryOwner {
    QString profile;
    QStringList names;

    bool operator==(const LibraryOwner&) const = default;
};

/// Finds positions in the main lines of the library's games. It keeps their moves in memory, and reads again
/// only those of the files that the index has changed.
class PositionIndex {
public:
    /// The answer means nothing once `stop` is requested.
    tl::expected<Exploration, QString> explore(Library& library, const Position& position,
                                               const GameScope& scope, const LibraryOwner& owner,
                                               const std::stop_token& stop = {});

    /// Those that had a game outside the bin at the last search, the latest first.
    [[nodiscard]] const QStringList& collections() const { return collections_; }

private:
    /// The games of one file.
    struct Block {
        qint64 checksum = 0;
        QByteArray games;
        /// Nothing for a played game.
        std::optional<QString> collection;
    };

    Stored catchUp(Library& library, const std::stop_token& stop);
    static Stored load(Library& library, qint64 file, Block& block);

    std::map<qint64, Block> blocks_;
    QStringList collections_;
};

/// Notes the moves of a file's games, which have those ids. Call it inside a transaction.
Stored storeLines(Database& index, const QVariant& file, const QVariant& collection,
                  std::span<const IndexedGame> games, std::span<const GameId> ids);

} // namespace classmate
