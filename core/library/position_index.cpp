#include "core/library/position_index.h"

#include "core/text/words.h"

namespace classmate {
namespace {

std::string_view viewOfBlock(const QByteArray& games) {
    return {games.constData(), static_cast<std::size_t>(games.size())};
}

GameSieve sieveFor(const GameScope& scope, const LibraryOwner& owner) {
    GameSieve sieve{.profile = digestOf(owner.profile.toUtf8()),
                    .ownSide = scope.ownSide(),
                    .isInBin = scope.kind == GameScope::Kind::bin};
    std::ranges::transform(owner.names, std::back_inserter(sieve.ownNames), digestOfName);
    return sieve;
}

} // namespace

std::optional<Color> GameScope::ownSide() const {
    switch (kind) {
    case Kind::ownAsWhite: return Color::white;
    case Kind::ownAsBlack: return Color::black;
    default: return std::nullopt;
    }
}

tl::expected<Exploration, QString> PositionIndex::explore(Library& library, const Position& position,
                                                          const GameScope& scope, const LibraryOwner& owner,
                                                          const std::stop_token& stop) {
    return catchUp(library, stop).map([&] {
        using enum PositionSearch::Origin;
        PositionSearch search(position, sieveFor(scope, owner));
        for (const auto& [file, block] : blocks_) {
            if (!stop.stop_requested() &&
                (scope.kind != GameScope::Kind::collection || block.collection == scope.collection)) {
                search.scan(viewOfBlock(block.games), block.collection ? imported : played);
            }
        }
        return std::move(search).finish();
    });
}

Stored PositionIndex::catchUp(Library& library, const std::stop_token& stop) {
    const auto files =
        library.index().select("SELECT file, checksum, name, listed FROM lines LEFT JOIN collections "
                               "ON collections.id = collection ORDER BY collection DESC");
    return files.and_then([&](const std::vector<Database::Row>& rows) {
        std::map<qint64, Block> known = std::exchange(blocks_, {});
        collections_.clear();
        return storeEach(rows, [&](const Database::Row& row) {
            const qint64 file = row[0].toLongLong();
            Block& block = blocks_[file] = std::move(known[file]);
            block.collection = row[2].isNull() ? std::nullopt : std::optional(row[2].toString());
            if (block.collection && row[3].toInt() > 0 && !collections_.contains(*block.collection)) {
                collections_ << *block.collection;
            }
            const bool isKnown = !block.games.isEmpty() && block.checksum == row[1].toLongLong();
            return isKnown || stop.stop_requested() ? Stored() : load(library, file, block);
        });
    });
}

Stored PositionIndex::load(Library& library, qint64 file, Block& block) {
    const auto read = [&]() -> Stored {
        const auto rows = library.index().select("SELECT checksum, games FROM lines WHERE file = ?", {file});
        if (!rows) {
            return tl::make_unexpected(rows.error());
        }
        const QByteArray games = rows->empty() ? QByteArray() : rows->front()[1].toByteArray();
        const qint64 checksum = checksumOf(viewOfBlock(games));
        if (!rows->empty() && checksum != rows->front()[0].toLongLong()) {
            return tl::make_unexpected(Words::tr("the file is damaged"));
        }
        block.checksum = checksum;
        block.games = games;
        return {};
    };
    // SQLite does not notice damage inside a value. The game file has the moves still.
    return read().or_else([&](const QString& cause) -> Stored {
        const QVariant name = library.index().value("SELECT name FROM files WHERE id = ?", {file});
        return name.isNull() ? tl::make_unexpected(cause)
                             : indexFile(library, name.toString()).and_then(read);
    });
}

Stored storeLines(Database& index, const QVariant& file, const QVariant& collection,
                  std::span<const IndexedGame> games, std::span<const GameId> ids) {
    std::string block;
    int listed = 0;
    for (std::size_t place = 0; place < std::min(games.size(), ids.size()); ++place) {
        if (const IndexedGame& game = games[place]; game.facts && !game.facts->line.empty()) {
            GameLabel label = game.facts->label;
            label.id = ids[place];
            label.isDeleted = game.isDeleted;
            appendGame(block, label, game.facts->line);
            listed += game.isDeleted ? 0 : 1;
        }
    }
    return block.empty() ? index.run("DELETE FROM lines WHERE file = ?", {file})
                         : index.run("INSERT OR REPLACE INTO lines VALUES (?, ?, ?, ?, ?)",
                                     {file, collection, listed, qint64{checksumOf(block)},
                                      QByteArray::fromStdString(block)});
}

} // namespace classmate
