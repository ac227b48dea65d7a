#include "core/library/library.h"

#include "core/files/whole_file.h"
#include "core/storage/collections.h"

#include <QRandomGenerator>

namespace classmate {

namespace {

constexpr int indexVersion = 4;

// A game's text is `size` bytes from `start` in its file. Where a text holds several games, `place` counts
// them from 0. The ids of a file's games are in the file's order. `lines` has the same games of a file
// packed into one value, of which `listed` are outside the bin. An earlier version leaves only its analyses.
constexpr const char* indexSchema = R"(
DROP TABLE IF EXISTS files;
DROP TABLE IF EXISTS games;
CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS collections (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file INTEGER NOT NULL, collection INTEGER, start INTEGER, size INTEGER, place INTEGER, is_alone INTEGER,
    deleted INTEGER, digest INTEGER, error TEXT,
    identity INTEGER, occasion INTEGER, white TEXT, black TEXT, white_played_by TEXT, black_played_by TEXT,
    title TEXT, folded_names TEXT, profile TEXT, level INTEGER, learner TEXT, date INTEGER, time TEXT,
    result TEXT, plies INTEGER, opening TEXT, folded_words TEXT, white_profile TEXT, black_profile TEXT);
CREATE INDEX IF NOT EXISTS games_by_identity ON games (identity, occasion);
CREATE INDEX IF NOT EXISTS games_by_file ON games (file);
CREATE TABLE IF NOT EXISTS lines (
    file INTEGER PRIMARY KEY, collection INTEGER, listed INTEGER, checksum INTEGER, games BLOB);
CREATE TABLE IF NOT EXISTS analyses (line BLOB PRIMARY KEY, moves TEXT NOT NULL);
INSERT INTO sqlite_sequence SELECT 'games', %1 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence);
PRAGMA user_version = %2)";

bool isWritable(const QString& path) {
    const QString folder = QFileInfo(path).path();
    return makeFolder(folder) && QFileInfo(folder).isWritable() &&
           (!QFile::exists(path) || QFileInfo(path).isWritable());
}

} // namespace

Library::Library(DataFolder folder, std::chrono::milliseconds patience)
    : folder_(std::move(folder)), patience_(patience) {
    open();
    replaceDamagedIndex();
}

void Library::open() {
    // The spare folder serves if the data folder is read-only, or its index belongs to a newer version.
    for (const QString& home : {folder_.root(), folder_.spare()}) {
        path_ = home + "/index.sqlite";
        if (isWritable(path_) &&
            index_.emplace(path_, patience_).value("PRAGMA user_version").toInt() <= indexVersion) {
            break;
        }
        index_.emplace(Database::inMemory);
    }
    // What a power cut may then cost is read from the game files again.
    index_->runScript("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8192");
    const auto isOutdated = [this] {
        const QVariant version = index_->value("PRAGMA user_version");
        return !version.isNull() && version.toInt() < indexVersion;
    };
    if (isOutdated()) {
        const qint64 firstId = qint64{QRandomGenerator::global()->bounded(1 << 15)} << 24;
        // Asked again, because another job may have been quicker.
        index_->transact([&] {
            return isOutdated() ? index_->runScript(QString(indexSchema).arg(firstId).arg(indexVersion))
                                : Stored();
        });
    }
}

bool Library::replaceDamagedIndex() {
    // SQLite takes the missing end of a page for zeros, and does not always notice.
    constexpr qint64 pageSize = 4'096;
    const bool isCutShort = isWritable(path_) && QFileInfo(path_).size() % pageSize != 0;
    if (!index_->hasMetDamage() && !isCutShort) {
        return false;
    }
    index_.reset();
    setDatabaseAside(path_);
    open();
    return true;
}

QString seenByLearnerSql() {
    return QStringLiteral("(collection IS NOT NULL AND "
                          "collection IS NOT (SELECT id FROM collections WHERE name = '%1') "
                          "OR ? IN (ifnull(profile, ''), white_profile, black_profile))")
        .arg(analysesCollection);
}

} // namespace classmate
