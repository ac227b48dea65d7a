#include "core/backup/restore.h"

#include "core/backup/backup.h"
#include "core/backup/backup_reader.h"
#include "core/files/file_names.h"
#include "core/files/whole_file.h"
#include "core/formats/move_log.h"
#include "core/library/copies.h"
#include "core/repertoire/repertoire_file.h"
#include "core/settings/settings_file.h"
#include "core/storage/collections.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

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
    static const QRegularExpression wellFormed(R"(\A[0-9a-f]{12}\z)");
    const bool isFree = own.isEmpty() ? here.hasFirstNoProgress && playedFilesOf(folder, own).isEmpty()
                                      : wellFormed.match(own).hasMatch() &&
                                            std::ranges::count(here.all, own, &Profile::id) == 0;
    return isFree && !hasRepertoire(folder, own) ? own : newProfileId();
}

QString nameForRestored(const ProfilesHere& here, const QString& own, const QString& id) {
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(here.all, [&](const Profile& other) {
            return other.id != id && other.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    const QString plain = printableLine(own);
    QString name = plain.left(Profiles::longestName);
    for (int copy = 2; isTaken(name); ++copy) {
        const QString number = QString(" (%1)").arg(copy);
        name = plain.left(Profiles::longestName - number.size()) + number;
    }
    return name;
}

/// Lays the files of one backup out as they will lie in the data folder.
class Unpacker {
public:
    Unpacker(const DataFolder& folder, QString profile) : library_(folder), profile_(std::move(profile)) {}

    Stored take(const QString& name, const QByteArray& content) {
        // No name from a backup is used as it is: it may come from a system that allows other names.
        const QString home = name.section('/', 0, -2);
        if (!name.endsWith(".pgn", Qt::CaseInsensitive)) {
            return {};
        }
        for (const Color side : {Color::white, Color::black}) {
            if (name == repertoireFileName({}, side)) {
                return writeAtomically(draftOf(repertoireFileName(profile_, side)), content);
            }
        }
        if (const auto collection = collectionOfFile(name); collection && name.count('/') == 2) {
            return takeCollected(*collection, name.section('/', -1), content);
        }
        return home == gamesFolder || home == binFolder ? takePlayed(home, name.section('/', -1), content)
                                                        : Stored();
    }

    /// Reviews and the log know their games by the files' names, which may have had to change.
    void followNames(ProgressRows& rows) const {
        for (ProgressRow& row : rows) {
            using enum ProgressTable;
            const bool namesGame =
                std::ranges::count(std::array{reviews, mistakes, gameDetails, chances, faults}, row.table) >
                0;
            if (namesGame || row.table == ProgressTable::activity) {
                QVariant& game = row.values[namesGame ? 1 : 3];
                game = names_.value(game.toString(), game.toString());
            }
        }
    }

    /// For a backup that has no log of its own.
    [[nodiscard]] const ProgressRows& logOfGames() const { return log_; }

private:
    [[nodiscard]] QString draftOf(const QString& name) const {
        return library_.folder().path(unpackingFolder + ('/' + name));
    }

    /// A name in that folder that is free here and in the draft, or that of a file with this very content.
    [[nodiscard]] QString nameFor(const QString& home, const QString& file, const QByteArray& content) const {
        const QString stem = home + '/' + fileStemFor(file.chopped(4));
        QString name = stem + ".pgn";
        const auto isTaken = [&] {
            const QString here = library_.folder().path(name);
            return QFile::exists(draftOf(name)) || (QFile::exists(here) && contentOfFile(here) != content);
        };
        for (int copy = 2; isTaken(); ++copy) {
            name = stem + '_' + QString::number(copy) + ".pgn";
        }
        return name;
    }

    Stored takePlayed(const QString& home, const QString& file, const QByteArray& original) {
        std::vector<Game> games;
        bool isWhole = true;
        readGames(original, file, 1, [&](LoadedGame game) {
            return isWhole = game.map([&](Game& read) { games.push_back(std::move(read)); }).has_value();
        });
        const bool changesOwner = isWhole && profileOf(games.front()) != profile_;
        QByteArray retagged;
        QByteArray log;
        for (Game& game : games) {
            assignToProfile(game, profile_);
            retagged += pgnOf(game);
            log += QByteArray::fromStdString(toMoveLog(game));
        }
        const QByteArray& content = changesOwner ? retagged : original;
        const QString name = nameFor(home, file, content);
        if (home == gamesFolder && isWhole) {
            names_.insert(file, name.section('/', -1));
            std::ranges::copy(logOfGame(games.front(), names_[file]), std::back_inserter(log_));
        }
        return writeAtomically(draftOf(name), content).and_then([&] {
            return log.isEmpty() ? Stored() : writeAtomically(logBeside(draftOf(name)), log);
        });
    }

    Stored takeCollected(const QString& collection, const QString& file, const QByteArray& content) {
        QByteArrayList games = splitIntoGames(content);
        if (QFile::exists(library_.folder().path(folderOfCollection(collection)))) {
            if (Stored indexed = indexFolder(library_); !indexed) {
                return indexed;
            }
            games.removeIf([&](const QByteArray& text) { return isHere(collection, text); });
        }
        const QByteArray missing = games.join();
        return missing.isEmpty()
                   ? Stored()
                   : writeAtomically(draftOf(nameFor(folderOfCollection(collection), file, missing)),
                                     missing);
    }

    /// Notes that have been added here since the backup do not make it another game.
    bool isHere(const QString& collection, const QByteArray& text) {
        const LoadedGame game = parseGame(text);
        if (!game) {
            return false;
        }
        const GameFacts facts(*game);
        if (library_.index()
                .value("SELECT 1 FROM games JOIN collections ON collections.id = collection WHERE identity = "
                       "? AND digest = ? AND name = ?",
                       {facts.identity, digestOf(text), collection})
                .isValid()) {
            return true;
        }
        return std::ranges::any_of(copiesOf(library_, facts, profile_).value_or(std::vector<LibraryCopy>()),
                                   [&](const LibraryCopy& copy) {
                                       auto stored = loadGame(library_, copy.id);
                                       return copy.collection == collection && stored &&
                                              hasAllNotesOf(stored->game, *game) &&
                                              !addMeasuresOf(stored->game, *game);
                                   });
    }

    Library library_;
    QString profile_;
    QHash<QString, QString> names_;
    ProgressRows log_;
};

Stored unpack(const DataFolder& folder, const BackupReader& backup, const ProfilesHere& here) {
    const QJsonObject& index = backup.index();
    const QString id = idForRestored(folder, here, index["id"].toString());
    auto rows = rowsFromJson(index["tables"].toObject(), id);
    if (!rows || rows->empty() || rows->front().table != ProgressTable::profiles) {
        return tl::make_unexpected(rows ? Words::tr("it is not a backup of a Classmate profile")
                                        : rows.error());
    }
    QVariant& name = rows->front().values[1];
    name = nameForRestored(here, name.toString(), id);
    Unpacker unpacker(folder, id);
    return backup
        .forEachFile(
            [&](const QString& file, const QByteArray& content) { return unpacker.take(file, content); })
        .and_then([&] {
            unpacker.followNames(*rows);
            if (index["version"].toInt() < backupVersion) {
                std::ranges::copy(unpacker.logOfGames(), std::back_inserter(*rows));
            }
            const QJsonObject ready{{"id", id}, {"tables", toJson(*rows)}, {"settings", index["settings"]}};
            return writeAtomically(folder.path(unpackingFolder) + '/' + backupIndexName,
                                   QJsonDocument(ready).toJson());
        })
        .and_then([&] { return replaceFile(folder.path(unpackingFolder), folder.path(unpackedFolder)); });
}

Stored moveIntoPlace(const DataFolder& folder, const QString& path) {
    const QString target = folder.path(QDir(folder.path(unpackedFolder)).relativeFilePath(path));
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

ProfilesHere::ProfilesHere(const Profiles& profiles, ProgressStore& store)
    : all(profiles.all()),
      hasFirstNoProgress(std::ranges::all_of(store.rowsOf(""), [](const ProgressRow& row) {
          return row.table == ProgressTable::profiles || row.table == ProgressTable::pictures ||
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

tl::expected<std::optional<QString>, QString> finishRestoring(const DataFolder& folder,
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
    QStringList files;
    for (QDirIterator each(unpacked.path(), {"*.pgn", "*.txt"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        files << each.next();
    }
    return storeEach(files, [&folder](const QString& path) { return moveIntoPlace(folder, path); })
        .and_then([&]() -> Stored {
            // Without the index, only the folder was left to remove.
            if (!rows) {
                return {};
            }
            store.add(*rows);
            return store.isAtRisk()
                       ? tl::make_unexpected(store.saveError())
                       : addPortableSettings(folder.settingsOf(id), index["settings"].toObject());
        })
        .map([&] {
            unpacked.removeRecursively();
            return rows ? std::optional(id) : std::nullopt;
        });
}

QString unfinishedRestoreMessage(const QString& cause) {
    return Words::tr(
               "A backup has been read, but cannot be put in place yet (%1). The next start tries again.")
        .arg(cause);
}

} // namespace classmate
