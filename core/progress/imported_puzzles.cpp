#include "core/progress/imported_puzzles.h"

#include "core/files/whole_file.h"
#include "core/notation/fen.h"
#include "core/puzzles/puzzle_reader.h"
#include "core/storage/move_text.h"
#include "core/text/words.h"

#include <QFile>
#include <QFileInfo>

namespace classmate {
namespace {

constexpr int importedVersion = 1;
/// Each transaction rewrites the end of the index for every rating, so small ones would be slow.
constexpr std::size_t rowsInBatch = 40'000;

// Two files may use one id for different puzzles, so the key has the position too.
constexpr const char* importedSchema = R"(
CREATE TABLE IF NOT EXISTS puzzles (
    id TEXT, hash INTEGER, rating INTEGER NOT NULL, themes INTEGER NOT NULL, fen TEXT NOT NULL, moves TEXT NOT NULL,
    PRIMARY KEY (id, hash)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS puzzles_by_rating ON puzzles (rating, id, hash, themes);
CREATE TABLE IF NOT EXISTS tally (count INTEGER NOT NULL);
INSERT INTO tally SELECT 0 WHERE NOT EXISTS (SELECT * FROM tally);
PRAGMA user_version = 1)";

QString newerPuzzlesCause() {
    return Words::tr("the puzzles that are here come from a newer Classmate");
}

std::optional<Puzzle> importedPuzzleIn(const Database::Row& row) {
    const auto before = parseFen(row[3].toString().toStdString(), Scrutiny::playable);
    if (!before) {
        return std::nullopt;
    }
    Puzzle puzzle{row[0].toString().toStdString(), *before, movesIn(row[4].toString(), *before),
                  row[1].toInt()};
    if (puzzle.moves.empty() || puzzle.moves.size() % 2 != 0) {
        return std::nullopt;
    }
    for (const PuzzleTheme theme : ThemeSet::fromStored(row[2].toLongLong()).list()) {
        puzzle.tags.emplace_back(codeOf(theme));
    }
    std::ranges::sort(puzzle.tags);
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

std::vector<Puzzle> ImportedPuzzles::ratedNear(int rating, std::optional<PuzzleTheme> theme) {
    // A theme that the file lacks would otherwise have the whole index read.
    constexpr int reach = 150;
    std::vector<Puzzle> puzzles;
    const qint64 bit = theme ? ThemeSet{*theme}.stored() : 0;
    for (const bool above : {true, false}) {
        const QString sql = "SELECT id, rating, themes, fen, moves FROM puzzles INDEXED BY puzzles_by_rating "
                            "WHERE rating BETWEEN ? AND ? AND themes & ? = ? ORDER BY rating %1 LIMIT 40";
        for (const auto& row :
             read(sql.arg(above ? "ASC" : "DESC"),
                  {above ? rating : rating - reach, above ? rating + reach : rating - 1, bit, bit})) {
            if (auto puzzle = importedPuzzleIn(row)) {
                puzzles.push_back(std::move(*puzzle));
            }
        }
    }
    return puzzles;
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
        return database_->transact([this] { return database_->runScript(importedSchema); });
    });
}

Stored ImportedPuzzles::add(std::span<const Puzzle> puzzles, PuzzleImport& report) {
    const QString insert = "INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?, ?, ?)";
    const auto changes = [this] { return database_->value("SELECT total_changes()").toLongLong(); };
    const qint64 before = changes();
    qint64 added = 0;
    return database_
        ->transact([&] {
            for (const Puzzle& puzzle : puzzles) {
                if (auto done = database_->run(insert, {QString::fromStdString(puzzle.id),
                                                        static_cast<int>(puzzle.before.hash() >> 41),
                                                        puzzle.rating, puzzle.themes().stored(),
                                                        QString::fromStdString(toFen(puzzle.before)),
                                                        storedMoves(puzzle.moves)});
                    !done) {
                    return done;
                }
            }
            added = changes() - before;
            return database_->run("UPDATE tally SET count = count + ?", {added});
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
    check();
    Stored stored = create();
    while (stored) {
        const std::vector<Puzzle> batch = readBatch(reader, report, stop);
        if (batch.empty() || stop.stop_requested()) {
            break;
        }
        stored = add(batch, report);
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
