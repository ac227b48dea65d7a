#include "core/backup/backup.h"

#include "core/backup/zip.h"
#include "core/course/own_lessons.h"
#include "core/files/whole_file.h"
#include "core/players/game_setup.h"
#include "core/repertoire/repertoire_file.h"
#include "core/settings/settings_file.h"
#include "core/storage/collections.h"
#include "core/storage/game_file.h"
#include "core/text/words.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace classmate {

namespace {

QStringList ownersOfFile(const QString& path) {
    static const QRegularExpression tag(R"re(\[Profile "(\w+)"\])re");
    const LoadedGame game = readGame(path);
    return game ? ownersOf(*game)
                : QStringList(tag.match(QString::fromLatin1(contentOfFile(path))).captured(1));
}

/// A folder that cannot be listed would look empty.
QStringList closedFoldersIn(const DataFolder& folder) {
    QStringList names{gamesFolder, binFolder, collectionsFolder, repertoiresFolder, lessonsFolder};
    for (const QString& collection :
         QDir(folder.path(collectionsFolder)).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        names << collectionsFolder + ('/' + collection);
    }
    names.removeIf([&](const QString& name) {
        return !QFile::exists(folder.path(name)) || QFileInfo(folder.path(name)).isReadable();
    });
    return names;
}

struct BackedUpFile {
    /// In the backup.
    QString name;
    QString path;
};

/// A backup holds one profile, so they have the names of the first profile's there.
std::vector<BackedUpFile> repertoireFilesOf(const DataFolder& folder, const QString& profile) {
    std::vector<BackedUpFile> files;
    for (const Color side : {Color::white, Color::black}) {
        if (const QString path = latestRepertoireFile(folder, repertoireFileName(profile, side));
            QFile::exists(path)) {
            files.push_back({repertoireFileName({}, side), path});
        }
    }
    return files;
}

} // namespace

QStringList ownFilesOf(const DataFolder& folder, const QString& profile) {
    QStringList names;
    for (const QString& home :
         {QString(gamesFolder), QString(binFolder), folderOfCollection(analysesCollection)}) {
        // With System, a link whose file has gone is listed too.
        for (const QFileInfo& file :
             QDir(folder.path(home)).entryInfoList({"*.pgn"}, QDir::Files | QDir::System)) {
            if (file.isFile() ? ownersOfFile(file.filePath()).contains(profile) : profile.isEmpty()) {
                names << home + '/' + file.fileName();
            }
        }
    }
    return names;
}

Stored checkSizeOfIndex(const QByteArray& json) {
    // A value of two bytes takes many more once it is parsed, so the size alone does not bound the memory.
    constexpr qsizetype mostValues = 3'000'000;
    if (json.count(',') + json.count('[') + json.count('{') > mostValues) {
        return tl::make_unexpected(Words::tr("it holds more than %L1 values").arg(mostValues));
    }
    return {};
}

tl::expected<QStringList, QString> backUp(const DataFolder& folder, const BackupOrder& order,
                                          const QString& path) {
    const QByteArray index =
        QJsonDocument(QJsonObject{{"format", backupFormat},
                                  {"version", backupVersion},
                                  {"id", order.profile},
                                  {"tables", toJson(order.progress)},
                                  {"settings", portableSettingsIn(folder.settingsOf(order.profile))}})
            .toJson();
    std::vector<BackedUpFile> files = repertoireFilesOf(folder, order.profile);
    QStringList shared = order.withCollections ? collectionFilesIn(folder) : QStringList();
    shared.removeIf([](const QString& name) { return collectionOfFile(name) == analysesCollection; });
    for (const QString& name : ownFilesOf(folder, order.profile) + shared) {
        files.push_back({name, folder.path(name)});
    }
    for (const QString& lessons : order.withCollections ? ownLessonFilesIn(folder.root()) : QStringList()) {
        files.push_back({lessonsFolder + ('/' + QFileInfo(lessons).fileName()), lessons});
    }
    // A folder of the first release that could not be migrated yet has its imported games in there.
    QStringList leftOut = closedFoldersIn(folder) + QDir(folder.root()).entryList({"classmate.sqlite"});
    const auto addUnsaved = [&](const AddToZip& add) {
        return storeEach(order.unsaved, [&, number = 0](const Game& game) mutable {
            const bool isOwn = setupOf(game) && ownersOf(game).contains(order.profile);
            return add(QString("%1/unsaved-%2.pgn")
                           .arg(isOwn ? gamesFolder : folderOfCollection(copiesCollection))
                           .arg(++number),
                       pgnOf(game));
        });
    };
    const auto fill = [&](const AddToZip& add) {
        return checkSizeOfIndex(index)
            .and_then([&] { return add(backupIndexName, index); })
            .and_then([&] { return addUnsaved(add); })
            .and_then([&] {
                return storeEach(files, [&](const BackedUpFile& each) {
                    QFile file(each.path);
                    const bool fits = QFileInfo(file).isFile() && file.size() <= largestFileInBackup &&
                                      file.open(QIODevice::ReadOnly);
                    const QByteArray content = fits ? file.readAll() : QByteArray();
                    if (!fits || file.error() != QFile::NoError) {
                        leftOut << each.name;
                        return Stored();
                    }
                    return add(each.name, content);
                });
            });
    };
    return writeZip(path, fill).map([&] { return leftOut; }).map_error([&](const QString& cause) {
        return Words::tr("%1 could not be written: %2.").arg(QDir::toNativeSeparators(path), cause);
    });
}

} // namespace classmate
