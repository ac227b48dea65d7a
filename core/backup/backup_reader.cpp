#include "core/backup/backup_reader.h"

#include "core/backup/backup.h"
#include "core/formats/text_source.h"
#include "core/storage/game_file.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace classmate {

namespace {

constexpr qint64 largestIndex = 100'000'000;

tl::expected<QByteArray, QString> indexTextIn(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::make_unexpected(file.errorString());
    }
    if (!isZip(path)) {
        if (file.size() > largestIndex) {
            return tl::make_unexpected(Words::tr("it is larger than %1 MB").arg(largestIndex / 1'000'000));
        }
        // Counting takes a fraction of the time that decoding does.
        return checkSizeOfIndex(file.peek(file.size())).map([&file] {
            return QByteArrayView(TextSource(file).ahead(largestIndex)).toByteArray();
        });
    }
    // This reads all of it, so a damaged one is refused before anything is written.
    constexpr qint64 largestWhole = 10'000'000'000;
    QByteArray text;
    qint64 size = 0;
    const auto look = [&](const QString& name, const QByteArray& content) {
        text = name == backupIndexName ? content : text;
        size += content.size();
        return size <= largestWhole
                   ? Stored()
                   : tl::make_unexpected(Words::tr("it is larger than %1 MB").arg(largestWhole / 1'000'000));
    };
    return readZip(path, largestFileInBackup, look).map([&text] { return text; });
}

tl::expected<QJsonObject, QString> parseIndex(const QByteArray& text) {
    if (const Stored fits = checkSizeOfIndex(text); !fits) {
        return tl::make_unexpected(fits.error());
    }
    QJsonParseError error;
    QJsonObject index = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError && text.contains(backupFormat)) {
        return tl::make_unexpected(
            Words::tr("it is damaged or cut off at line %1").arg(text.left(error.offset).count('\n') + 1));
    }
    const int version = index.value("version").toInt();
    if (index.value("format") == backupFormat && version > backupVersion) {
        return tl::make_unexpected(Words::tr("it comes from a newer Classmate"));
    }
    if (index.value("format") != backupFormat ||
        (version < backupVersion && !index.value("games").isObject())) {
        return tl::make_unexpected(Words::tr("it is not a backup of a Classmate profile"));
    }
    if (version < backupVersion) {
        QJsonObject tables = index.value("tables").toObject();
        tables["profiles"] =
            QJsonArray{QJsonObject{{"name", index.value("name")},
                                   {"last_used", 0},
                                   {"starting_rating", index.value("starting_rating").toInt(800)}}};
        tables["activity"] = QJsonArray();
        index["tables"] = tables;
    }
    return index;
}

} // namespace

tl::expected<BackupReader, QString> BackupReader::open(const QString& path) {
    return indexTextIn(path).and_then(parseIndex).map([&path](const QJsonObject& index) {
        return BackupReader(path, index);
    });
}

Stored BackupReader::forEachFile(const AddToZip& take) const {
    if (isZip(path_)) {
        return readZip(path_, largestFileInBackup, take);
    }
    const QJsonObject games = index_["games"].toObject();
    return storeEach(games.keys(), [&](const QString& name) {
        const QByteArray pgn = QByteArray::fromBase64(games[name].toString().toLatin1());
        // JSON has no sum that would show damage.
        return parseGame(pgn) && !name.contains('/') && name.endsWith(".pgn", Qt::CaseInsensitive)
                   ? take(gamesFolder + ('/' + name), pgn)
                   : tl::make_unexpected(
                         Words::tr("the game “%1” cannot be read").arg(excerptOf(name.toStdString())));
    });
}

} // namespace classmate
