#include "core/storage/database_file.h"

#include "core/storage/database.h"
#include "core/wording/words.h"

namespace classmate {
namespace {

struct OpeningFault {
    enum class Kind : std::uint8_t { damaged, newer, other };

    Kind kind;
    QString cause;
};

tl::expected<qsizetype, QString> versionOf(Database& database) {
    return database.select("PRAGMA user_version").map([](const auto& rows) -> qsizetype {
        return rows.front().front().toInt();
    });
}

Stored migrate(Database& database, std::span<const Migration> schema) {
    // Asked inside the transaction, because another copy of the program may have been quicker.
    const auto version = versionOf(database);
    if (!version) {
        return tl::make_unexpected(version.error());
    }
    for (qsizetype step = *version; step < std::ssize(schema); ++step) {
        const QString script = schema[step] + QString("PRAGMA user_version = %1").arg(step + 1);
        for (const QString& statement : script.split(';')) {
            if (auto done = database.run(statement); !done) {
                return done;
            }
        }
    }
    return {};
}

std::optional<OpeningFault> prepareDatabase(const QString& path, std::span<const Migration> schema) {
    Database database(path);
    const auto version = versionOf(database);
    if (version && (*version < 0 || *version > std::ssize(schema))) {
        return OpeningFault{OpeningFault::Kind::newer};
    }
    // With a write-ahead log, the window can read while a job writes.
    Stored ready =
        version.and_then([&](qsizetype /*known*/) { return database.run("PRAGMA journal_mode = WAL"); })
            .and_then([&] { return database.run("SELECT count(*) FROM sqlite_master"); });
    if (ready && *version < std::ssize(schema)) {
        ready = database.transact([&] { return migrate(database, schema); });
    }
    if (ready) {
        return std::nullopt;
    }
    return OpeningFault{database.isDamaged() ? OpeningFault::Kind::damaged : OpeningFault::Kind::other,
                        ready.error()};
}

/// Gives the file's new name.
std::optional<QString> setAside(const QString& path) {
    QString aside = path + ".damaged";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = path + ".damaged-" + QString::number(copy);
    }
    if (!QFile::rename(path, aside)) {
        return std::nullopt;
    }
    for (const char* companion : {"-wal", "-shm"}) {
        QFile::rename(path + companion, aside + companion);
    }
    return QFileInfo(aside).fileName();
}

} // namespace

DatabaseFile::DatabaseFile(const QString& dataFolder, std::span<const Migration> schema)
    : path_(QDir(dataFolder).absoluteFilePath("classmate.sqlite")) {
    QDir().mkpath(dataFolder);
    auto fault = prepareDatabase(path_, schema);
    if (fault && fault->kind == OpeningFault::Kind::damaged) {
        if (const auto aside = setAside(path_)) {
            problem_ =
                Words::tr("The file with your imported games and your progress was damaged. It has been "
                          "kept as %1, and a new one begun. The games that you played are all here.")
                    .arg(*aside);
            fault = prepareDatabase(path_, schema);
        }
    }
    if (!fault) {
        return;
    }
    const QString shownPath = QDir::toNativeSeparators(path_);
    problem_ = fault->kind == OpeningFault::Kind::newer
                   ? Words::tr("%1 comes from a newer Classmate, so it is left as it is. Until you update, "
                               "imports and progress are not kept.")
                         .arg(shownPath)
                   : Words::tr("%1 cannot be used (%2). Imports and progress are not kept this time.")
                         .arg(shownPath, fault->cause);
    path_ = spareFolder_.emplace().filePath("classmate.sqlite");
    prepareDatabase(path_, schema);
}

} // namespace classmate
