#include "core/backup/restore.h"

#include "core/backup/backup.h"
#include "core/backup/backup_reader.h"
#include "core/backup/file_layer.h"
#include "core/files/whole_file.h"
#include "core/repertoire/repertoire_file.h"
#include "core/settings/settings_file.h"
#include "core/storage/game_file.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace classmate {

namespace {

constexpr QLatin1StringView unpackingFolder("restoring.part");
constexpr QLatin1StringView unpackedFolder("restoring");

bool hasRepertoire(const DataFolder& folder, const QString& profile) {
    return std::ranges::any_of(std::array{Color::white, Color::black}, [&](Color side) {
        return QFile::exists(latestRepertoireFile(folder, repertoireFileName(profile, side)));
    });
}

/// Its own id if that is free, so that its games stay as they are.
QString idForRestored(const DataFolder& folder, const ProfilesHere& here, const QString& own) {
    const bool isFree =
        own.isEmpty() ? here.hasFirstNoProgress && ownFilesOf(folder, own).isEmpty() : isProfileId(own);
    return isFree && !hasRepertoire(folder, own) ? own : newProfileId();
}

/// The profile that is this learner already, if there is one.
std::optional<QString> profileGoingBy(const QStringList& ids, const KnownIds& known) {
    const auto found = std::ranges::find_if(ids, [&known](const QString& id) { return known.contains(id); });
    return found == ids.end() ? std::nullopt : std::optional(known[*found]);
}

/// A learner who is here keeps the name, the picture and the class that they have here.
void leaveProfileAlone(ProgressRows& rows) {
    std::erase_if(rows, [](const ProgressRow& row) {
        return row.table == ProgressTable::pictures || row.table == ProgressTable::classes;
    });
    for (ProgressRow& row : rows) {
        if (row.table == ProgressTable::profiles) {
            // Used before any other, so it gives way to the row that is here.
            row.values[2] = -2;
        }
    }
}

Stored unpack(const DataFolder& folder, const BackupReader& backup, const ProfilesHere& here) {
    const QJsonObject& index = backup.index();
    auto rows = rowsFromJson(index["tables"].toObject(), "");
    if (!rows || rows->empty() || rows->front().table != ProgressTable::profiles) {
        return tl::make_unexpected(rows ? Words::tr("it is not a backup of a Classmate profile")
                                        : rows.error());
    }
    const QString own = index["id"].toString();
    const QStringList ids = idsInBackup(index, *rows);
    const auto known = profileGoingBy(ids, here.known);
    const QString id = known ? *known : idForRestored(folder, here, own);
    for (ProgressRow& row : *rows) {
        row.values[0] = id;
    }
    for (const QString& alias : ids) {
        if (alias != id) {
            rows->push_back({ProgressTable::aliases, {id, alias}});
        }
    }
    QVariant& name = rows->front().values[1];
    name = printableLine(name.toString()).left(Profiles::longestName);
    if (known) {
        leaveProfileAlone(*rows);
    }
    FileLayer files(folder, folder.path(unpackingFolder), {own, id, here.known});
    return backup
        .forEachFile(
            [&](const QString& file, const QByteArray& content) { return files.take(file, content); })
        .and_then([&] {
            files.followNames(*rows);
            if (index["version"].toInt() < backupVersion) {
                std::ranges::copy(files.logOfGames(), std::back_inserter(*rows));
            }
            const QJsonObject ready{{"id", id},
                                    {"tables", toJson(*rows)},
                                    {"settings", known ? QJsonValue() : index["settings"]},
                                    {"updates", known.has_value()},
                                    {"outdated", files.outdated()}};
            return writeAtomically(folder.path(unpackingFolder) + '/' + backupIndexName,
                                   QJsonDocument(ready).toJson());
        })
        .and_then([&] { return replaceFile(folder.path(unpackingFolder), folder.path(unpackedFolder)); });
}

/// Empty if nothing has been done.
QString timeOfLastActivityIn(const ProgressRows& rows) {
    QString last;
    for (const ProgressRow& row : rows) {
        if (row.table == ProgressTable::activity) {
            last = std::max(last, row.values[1].toString());
        }
    }
    return last;
}

/// Of two rows about one thing the later one stays, so an old backup's go first.
ProgressRows inOrderOfAge(ProgressRows restored, const ProgressRows& here) {
    if (timeOfLastActivityIn(here) > timeOfLastActivityIn(restored)) {
        restored.insert(restored.end(), here.begin(), here.end());
    }
    return restored;
}

Stored moveIntoPlace(const DataFolder& folder, const QString& path, const QJsonObject& outdated) {
    const QString name = QDir(folder.path(unpackedFolder)).relativeFilePath(path);
    const QString target = folder.path(name);
    if (outdated.contains(name) && outdated[name] == fingerprintOf(target)) {
        return replaceFile(path, target);
    }
    if (QFile::exists(target) && (!path.endsWith(".pgn") || contentOfFile(target) == contentOfFile(path))) {
        return {};
    }
    // A game may have taken the name since it was chosen.
    const QFileInfo file(target);
    return makeFolder(file.path()).and_then([&] {
        return replaceFile(path,
                           file.exists() ? unusedGamePath(file.path(), file.completeBaseName()) : target);
    });
}

} // namespace

ProfilesHere::ProfilesHere(ProgressStore& store)
    : known(knownIdsIn(store)),
      hasFirstNoProgress(std::ranges::all_of(store.rowsOf(""), [](const ProgressRow& row) {
          return row.table == ProgressTable::profiles || row.table == ProgressTable::pictures ||
                 row.table == ProgressTable::aliases ||
                 (row.table == ProgressTable::activity &&
                  QStringList{"welcome", "minute"}.contains(row.values[2].toString()));
      })) {}

Stored unpackBackup(const DataFolder& folder, const QString& path, const ProfilesHere& here) {
    const auto lock = folder.lockNamed(unpackedFolder);
    return BackupReader::open(path)
        .and_then([&](const BackupReader& backup) -> Stored {
            if (makeFolder(folder.root()) && !lock->tryLock(std::chrono::seconds(2)) &&
                lock->error() == QLockFile::LockFailedError) {
                return tl::make_unexpected(Words::tr("another program is using the file"));
            }
            QDir draft(folder.path(unpackingFolder));
            draft.removeRecursively();
            return unpack(folder, backup, here).or_else([&draft](const QString& /*cause*/) {
                draft.removeRecursively();
            });
        })
        .map_error([&](const QString& cause) {
            return Words::tr("%1 could not be restored: %2.").arg(QFileInfo(path).fileName(), cause);
        });
}

tl::expected<std::optional<Restored>, QString> finishRestoring(const DataFolder& folder,
                                                               ProgressStore& store) {
    QDir unpacked(folder.path(unpackedFolder));
    const auto lock = folder.lockNamed(unpackedFolder);
    if ((!unpacked.exists() && !QFile::exists(folder.path(unpackingFolder))) ||
        !lock->tryLock(std::chrono::seconds(1))) {
        return std::nullopt;
    }
    QDir(folder.path(unpackingFolder)).removeRecursively();
    const QJsonObject index =
        QJsonDocument::fromJson(contentOfFile(unpacked.filePath(backupIndexName))).object();
    const auto rows = rowsFromJson(index["tables"].toObject());
    const QString id = index["id"].toString();
    const bool wasHere = index["updates"].toBool();
    QStringList files;
    for (QDirIterator each(unpacked.path(), {"*.pgn", "*.txt", "*.lessons"}, QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
        files << each.next();
    }
    return storeEach(
               files,
               [&](const QString& path) { return moveIntoPlace(folder, path, index["outdated"].toObject()); })
        .and_then([&]() -> Stored {
            // Without the index, only the folder was left to remove.
            if (!rows) {
                return {};
            }
            store.add(wasHere ? inOrderOfAge(*rows, store.rowsOf(id)) : *rows);
            return store.isAtRisk()
                       ? tl::make_unexpected(store.saveError())
                       : addPortableSettings(folder.settingsOf(id), index["settings"].toObject());
        })
        .map([&] {
            unpacked.removeRecursively();
            return rows ? std::optional(Restored{id, wasHere}) : std::nullopt;
        });
}

QString unfinishedRestoreMessage(const QString& cause) {
    return Words::tr(
               "A backup has been read, but cannot be put in place yet (%1). The next start tries again.")
        .arg(cause);
}

} // namespace classmate
