#include "core/progress/imported_puzzles.h"

#include "core/files/whole_file.h"
#include "core/progress/stored_puzzle.h"
#include "core/puzzles/puzzle_reader.h"
#include "core/text/words.h"

#include <QFile>
#include <QFileInfo>

#include <map>
#include <set>

namespace classmate {
namespace {

constexpr int importedVersion = 2;
/// Each transaction rewrites the end of the index for every rating, so small ones would be slow.
constexpr std::size_t rowsInBatch = 40'000;

// Two files may use one id for different puzzles, so the key has the position too. The same script makes a
// new file and brings one of version 1 up to date.
constexpr const char* importedSchema = R"(
CREATE TABLE IF NOT EXISTS puzzles (
    id TEXT, hash INTEGER, rating INTEGER NOT NULL, themes INTEGER NOT NULL, fen TEXT NOT NULL, moves TEXT NOT NULL,
    PRIMARY KEY (id, hash)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS puzzles_by_rating ON puzzles (rating, id, hash, themes);
CREATE TABLE IF NOT EXISTS tally (count INTEGER NOT NULL);
INSERT INTO tally SELECT 0 WHERE NOT EXISTS (SELECT * FROM tally);
ALTER TABLE puzzles ADD COLUMN tags TEXT NOT NULL DEFAULT '';
CREATE TABLE ratings (tag TEXT, rating INTEGER, PRIMARY KEY (tag, rating)) WITHOUT ROWID;
PRAGMA user_version = 2)";

QString newerPuzzlesCause() {
    return Words::tr("the puzzles that are here come from a newer Classmate");
}

std::optional<Puzzle> importedPuzzleIn(const Database::Row& row) {
    auto puzzle = puzzleIn(row);
    // The first release kept only the themes that it knew.
    if (puzzle && puzzle->tags.empty()) {
        for (const PuzzleTheme theme : ThemeSet::fromStored(row[5].toLongLong()).list()) {
            puzzle->tags.emplace_back(codeOf(theme));
        }
        std::ranges::sort(puzzle->tags);
    }
    return puzzle;
}

/// It is empty at the end of the file.
std::vector<Puzzle> readBatch(PuzzleReader& reader, PuzzleImport& report, const std::stop_token& stop) {
    std::vector<Puzzle> batch;
    while (batch.size() < rowsInBatch && !stop.stop_requested()) {
        auto row = reader.next();
        if (!row) {
            break;
        }
        if (*row) {
            batch.push_back(std::move(**row));
        } else if (report.refused++ == 0) {
            report.firstFault = row->error();
        }
    }
    return batch;
}

} // namespace

/// Fills the table of which ratings occur with which tag, by which a rare theme is found with no search. The
/// empty tag has them all.
class ImportedPuzzles::RatingsByTag {
public:
    void add(int rating, ThemeSet themes, std::span<const std::string> tags = {}) {
        if (const auto [known, isNew] = themes_.try_emplace(rating);
            isNew || !known->second.includes(themes)) {
            known->second.add(themes);
            unstored_.emplace("", rating);
            for (const PuzzleTheme theme : themes.list()) {
                unstored_.emplace(codeOf(theme), rating);
            }
        }
        for (const std::string& tag : tags) {
            if (!parsePuzzleTheme(tag)) {
                unstored_.emplace(tag, rating);
            }
        }
    }

    /// What has been added since the last time.
    Stored storeIn(Database& database) {
        return storeEach(std::exchange(unstored_, {}), [&](const auto& pair) {
            return database.run("INSERT OR IGNORE INTO ratings VALUES (?, ?)",
                                {QString::fromStdString(pair.first), pair.second});
        });
    }

private:
    std::map<int, ThemeSet> themes_;
    std::set<std::pair<std::string, int>> unstored_;
};

ImportedPuzzles::ImportedPuzzles(const QString& dataFolder)
    : path_(dataFolder + "/imported-puzzles.sqlite") {}

Database* ImportedPuzzles::existing() {
    if (!database_ && QFile::exists(path_)) {
        // The window's thread asks too, so it does not wait long for an import's batch.
        database_.emplace(path_, std::chrono::milliseconds(200));
        if (database_->value("PRAGMA user_version").toInt() > importedVersion) {
            database_.reset();
        }
    }
    return database_ ? &*database_ : nullptr;
}

std::vector<Database::Row> ImportedPuzzles::read(const QString& sql, const QVariantList& values) {
    std::vector<Database::Row> rows =
        existing() ? database_->rows(sql, values) : std::vector<Database::Row>();
    if (database_ && database_->hasMetDamage()) {
        writeAtomically(damageMark(), {});
    }
    return rows;
}

QString ImportedPuzzles::check() {
    if (!QFile::exists(path_)) {
        return {};
    }
    // The first release left the file with a write-ahead log.
    read("PRAGMA journal_mode = DELETE");
    read("SELECT count(*) FROM sqlite_master");
    const auto readable = existing() ? database_->run("SELECT count(*) FROM sqlite_master")
                                     : tl::make_unexpected(newerPuzzlesCause());
    database_.reset();
    if (isKnownDamaged()) {
        if (const auto keptAs = setDatabaseAside(path_); keptAs && QFile::remove(damageMark())) {
            return Words::tr(
                       "The file with your imported puzzles was damaged, and is kept as %1. Import them "
                       "again to get them back. Your puzzle rating is safe.")
                .arg(*keptAs);
        }
    }
    return readable ? QString()
                    : Words::tr("The imported puzzles cannot be used (%1). The built-in ones still work.")
                          .arg(readable.error());
}

qint64 ImportedPuzzles::count() {
    const auto rows = read("SELECT count FROM tally");
    return rows.empty() ? 0 : rows.front().front().toLongLong();
}

std::vector<std::string> ImportedPuzzles::tags() {
    // More than anyone would choose from.
    constexpr int most = 500;
    std::vector<std::string> tags;
    if (existing() != nullptr && upgrade()) {
        for (const auto& row : read("SELECT DISTINCT tag FROM ratings WHERE tag > '' LIMIT ?", {most})) {
            tags.push_back(row[0].toString().toStdString());
        }
    }
    return tags;
}

std::vector<Puzzle> ImportedPuzzles::ratedNear(int rating, std::string_view tag, Random& dice,
                                               const QSet<QString>& seen) {
    constexpr int enoughUnseen = 4;
    constexpr int mostRatings = 300;
    std::vector<Puzzle> puzzles;
    if (existing() == nullptr || !upgrade()) {
        return puzzles;
    }
    int unseen = 0;
    for (const auto& row :
         read("SELECT rating FROM ratings WHERE tag = ? ORDER BY abs(rating - ?), rating LIMIT ?",
              {QString::fromUtf8(tag), rating, mostRatings})) {
        for (Puzzle& puzzle : sampleRated(row[0].toInt(), tag, dice)) {
            unseen += seen.contains(QString::fromStdString(puzzle.id)) ? 0 : 1;
            puzzles.push_back(std::move(puzzle));
        }
        if (unseen >= enoughUnseen) {
            break;
        }
    }
    return puzzles;
}

/// Neighbours in the index from a random place on, so that each has the same chance.
std::vector<Puzzle> ImportedPuzzles::sampleRated(int rating, std::string_view tag, Random& dice) {
    constexpr qint64 most = 20;
    const auto theme = parsePuzzleTheme(tag);
    const qint64 bit = theme ? ThemeSet{*theme}.stored() : 0;
    QString matching = " FROM puzzles INDEXED BY puzzles_by_rating WHERE rating = ? AND themes & ? = ?";
    QVariantList values{rating, bit, bit};
    // Only a tag that has no bit needs more than the index.
    if (bit == 0 && !tag.empty()) {
        matching += " AND instr(' ' || tags || ' ', ?)";
        values << ' ' + QString::fromUtf8(tag) + ' ';
    }
    const auto counted = read("SELECT count(*)" + matching, values);
    const qint64 count = counted.empty() ? 0 : counted[0][0].toLongLong();
    const qint64 end = count <= most ? most : 1 + static_cast<qint64>(dice.below(count + most - 1));
    std::vector<Puzzle> puzzles;
    for (const auto& row :
         read("SELECT id, fen, moves, rating, tags, themes" + matching + " LIMIT ? OFFSET ?",
              values + QVariantList{std::min(end, most), std::max<qint64>(end - most, 0)})) {
        if (auto puzzle = importedPuzzleIn(row)) {
            puzzles.push_back(std::move(*puzzle));
        }
    }
    return puzzles;
}

Stored ImportedPuzzles::upgrade() {
    const auto isCurrent = [this] {
        return read("PRAGMA user_version") == std::vector<Database::Row>{{importedVersion}};
    };
    if (isCurrent()) {
        return {};
    }
    return database_->transact([&] {
        // Another job may have been quicker.
        if (isCurrent()) {
            return Stored();
        }
        return database_->runScript(importedSchema)
            .and_then([this] { return database_->select("SELECT DISTINCT rating, themes FROM puzzles"); })
            .and_then([this](const std::vector<Database::Row>& rows) {
                RatingsByTag ratings;
                for (const auto& row : rows) {
                    ratings.add(row[0].toInt(), ThemeSet::fromStored(row[1].toLongLong()));
                }
                return ratings.storeIn(*database_);
            });
    });
}

Stored ImportedPuzzles::create() {
    if (auto made = makeFolder(QFileInfo(path_).path()); !made) {
        return made;
    }
    if (database_.emplace(path_).value("PRAGMA user_version").toInt() > importedVersion) {
        database_.reset();
        return tl::make_unexpected(newerPuzzlesCause());
    }
    // A batch that fits the cache locks readers out only while it is written.
    return database_->runScript("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -65536").and_then([this] {
        return upgrade();
    });
}

Stored ImportedPuzzles::add(std::span<const Puzzle> puzzles, RatingsByTag& ratings, PuzzleImport& report) {
    const QString insert = "INSERT OR IGNORE INTO puzzles (id, fen, moves, rating, tags, themes, hash) "
                           "VALUES (?, ?, ?, ?, ?, ?, ?)";
    const QString enrich = "UPDATE puzzles SET rating = ?, tags = ?, themes = ? WHERE id = ? AND hash = ? "
                           "AND length(tags) < length(?)";
    const auto changes = [this] { return database_->value("SELECT total_changes()").toLongLong(); };
    std::vector<Database::Row> rows;
    for (const Puzzle& puzzle : puzzles) {
        const ThemeSet themes = puzzle.themes();
        rows.push_back(storedPuzzle(puzzle)
                       << themes.stored() << static_cast<int>(puzzle.before.hash() >> 41));
        ratings.add(puzzle.rating, themes, puzzle.tags);
    }
    const qint64 before = changes();
    qint64 added = 0;
    return database_
        ->transact([&] {
            return storeEach(rows, [&](const Database::Row& row) { return database_->run(insert, row); })
                .and_then([&] {
                    added = changes() - before;
                    // A puzzle that is known gets the themes that its earlier import lacked.
                    return added == std::ssize(rows)
                               ? Stored()
                               : storeEach(rows, [&](const Database::Row& row) {
                                     return database_->run(enrich,
                                                           {row[3], row[4], row[5], row[0], row[6], row[4]});
                                 });
                })
                .and_then([&] { return ratings.storeIn(*database_); })
                .and_then([&] { return database_->run("UPDATE tally SET count = count + ?", {added}); });
        })
        .map([&] {
            report.added += added;
            report.known += std::ssize(puzzles) - added;
        });
}

tl::expected<PuzzleImport, QString>
ImportedPuzzles::importFile(const QString& path, const std::stop_token& stop,
                            const std::function<void(const PuzzleImport&)>& onProgress) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::make_unexpected(file.errorString());
    }
    PuzzleReader reader(file);
    PuzzleImport report;
    RatingsByTag ratings;
    check();
    Stored stored = create();
    while (stored) {
        const std::vector<Puzzle> batch = readBatch(reader, report, stop);
        if (batch.empty() || stop.stop_requested()) {
            break;
        }
        stored = add(batch, ratings, report);
        report.fraction =
            static_cast<double>(file.pos()) / static_cast<double>(std::max<qint64>(file.size(), 1));
        if (onProgress) {
            onProgress(report);
        }
    }
    return stored.map([&] { return report; });
}

Stored ImportedPuzzles::removeAll() {
    database_.reset();
    QFile::remove(damageMark());
    return removeDatabase(path_);
}

} // namespace classmate
