#include "core/storage/migration.h"

#include "core/storage/sqlite_errors.h"

#include <QFileInfo>

namespace classmate {
namespace {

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

} // namespace

tl::expected<qsizetype, QString> versionOf(Database& database) {
    return database.select("PRAGMA user_version").map([](const auto& rows) -> qsizetype {
        return rows.front().front().toInt();
    });
}

tl::expected<qsizetype, OpeningFault> prepareDatabase(const QString& path,
                                                      std::span<const Migration> schema) {
    using enum OpeningFault::Kind;
    if (const Stored made = Database::create(path); !made) {
        return tl::make_unexpected(OpeningFault{other, made.error()});
    }
    // SQLite would open it for reading, and fail only later.
    if (!QFileInfo(path).isWritable()) {
        return tl::make_unexpected(OpeningFault{other, readOnlyCause()});
    }
    Database database(path, Database::briefWait);
    const auto version = versionOf(database);
    if (version && (*version < 0 || *version > std::ssize(schema))) {
        return tl::make_unexpected(OpeningFault{newer});
    }
    // With a write-ahead log, the window can read while a job writes.
    Stored ready =
        version.and_then([&](qsizetype /*known*/) { return database.run("PRAGMA journal_mode = WAL"); })
            .and_then([&] { return database.run("SELECT count(*) FROM sqlite_master"); });
    if (ready && *version < std::ssize(schema)) {
        ready = database.transact([&] { return migrate(database, schema); });
    }
    if (ready) {
        return *version;
    }
    return tl::make_unexpected(
        OpeningFault{database.lastFault() == Database::Fault::damaged ? damaged : other, ready.error()});
}

Stored makeDatabase(const QString& path, std::span<const Migration> schema) {
    const auto prepared = prepareDatabase(path, schema);
    return prepared ? Stored() : tl::make_unexpected(prepared.error().cause);
}

} // namespace classmate
