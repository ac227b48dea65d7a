#pragma once

#include "core/formats/read_error.h"
#include "core/puzzles/puzzle.h"
#include "core/rules/random.h"
#include "core/storage/database.h"

#include <QFile>
#include <QSet>

#include <stop_token>

namespace classmate {

struct PuzzleImport {
    /// How much of the file has been read, from 0 to 1.
    double fraction = 0;
    qint64 added = 0;
    qint64 known = 0;
    qint64 refused = 0;
    std::optional<ReadError> firstFault;
};

/// Puzzles from Lichess's file, for all profiles. Millions of them have a SQLite file of their own, so that
/// they never hold up the saving of progress, and removing them gives the space back. For one thread.
class ImportedPuzzles {
public:
    explicit ImportedPuzzles(const QString& dataFolder);

    [[nodiscard]] qint64 count();
    /// The codes of their themes, also of those that are no `PuzzleTheme`. This and `ratedNear` belong in a
    /// job: the first call brings a file of the first release up to date, which takes seconds if it has
    /// millions.
    std::vector<std::string> tags();
    /// A sample of those rated nearest that have the tag, or of all for an empty one. It looks further while
    /// it finds only `seen` ones.
    std::vector<Puzzle> ratedNear(int rating, std::string_view tag, Random& dice,
                                  const QSet<QString>& seen = {});

    /// Keeps what it has read when it is stopped or fails, and skips that the next time. The error is a
    /// cause.
    tl::expected<PuzzleImport, QString>
    importFile(const QString& path, const std::stop_token& stop = {},
               const std::function<void(const PuzzleImport&)>& onProgress = {});
    Stored removeAll();

    /// Whether a reader has met damage, which is quick to ask.
    [[nodiscard]] bool isKnownDamaged() const { return QFile::exists(damageMark()); }
    /// Sets a damaged file aside. Gives what the person should be told, in whole sentences, or nothing.
    QString check();

private:
    class RatingsByTag;

    /// Null if there is no file yet, or it comes from a newer version.
    Database* existing();
    Stored create();
    /// Adds the tables and columns that the file lacks.
    Stored upgrade();
    std::vector<Puzzle> sampleRated(int rating, std::string_view tag, Random& dice);
    [[nodiscard]] QString damageMark() const { return path_ + ".suspect"; }
    std::vector<Database::Row> read(const QString& sql, const QVariantList& values = {});
    Stored add(std::span<const Puzzle> puzzles, RatingsByTag& ratings, PuzzleImport& report);

    QString path_;
    std::optional<Database> database_;
};

} // namespace classmate
