#include "core/storage/spare_folder.h"

#include "core/formats/move_log.h"
#include "core/formats/pgn.h"
#include "core/storage/game_file.h"

#include <QCryptographicHash>
#include <QStandardPaths>
#include <QStorageInfo>

namespace classmate {
namespace {

bool hasRoom(const QString& folder) {
    constexpr qint64 enough = 10'000'000;
    QFileInfo nearest(folder);
    while (!nearest.exists() && !nearest.isRoot()) {
        nearest = QFileInfo(nearest.absolutePath());
    }
    return nearest.isDir() && nearest.isWritable() &&
           QStorageInfo(nearest.filePath()).bytesAvailable() > enough;
}

} // namespace

QString spareFolderOf(const QString& dataFolder) {
    const QString name = "classmate-spare-" + keyOfFolder(dataFolder);
    const QString cached =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + '/' + name;
    const QString temporary = QDir::temp().filePath(name);
    return QFile::exists(temporary) || (!QFile::exists(cached) && !hasRoom(cached)) ? temporary : cached;
}

QString keyOfFolder(const QString& dataFolder) {
    const QString text = QDir::homePath() + '\n' + QDir::cleanPath(QDir(dataFolder).absolutePath());
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

tl::expected<QString, QString> keepInSpareFolder(const QString& spareFolder, const Game& game,
                                                 const QDateTime& now) {
    const QDir folder(spareFolder);
    const QString path = folder.filePath(unusedGameName(folder, gameStemAt(now)));
    return writeAtomically(path, QByteArray::fromStdString(toPgn(game))).map([&path] {
        return QString(path);
    });
}

QStringList bringBackGames(const QString& spareFolder, const QString& gamesFolder) {
    const QDir games(gamesFolder);
    QStringList paths;
    for (const QFileInfo& waiting : QDir(spareFolder).entryInfoList({"*.pgn"}, QDir::Files, QDir::Name)) {
        const QString path = games.filePath(unusedGameName(games, waiting.completeBaseName()));
        const LoadedGame game = readGame(waiting.filePath());
        if (game && writeAtomically(path, contentOfFile(waiting.filePath()))) {
            writeAtomically(logBeside(path), QByteArray::fromStdString(toMoveLog(*game)));
            QFile::remove(waiting.filePath());
            paths << path;
        }
    }
    return paths;
}

} // namespace classmate
