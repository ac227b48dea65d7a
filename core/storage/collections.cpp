#include "core/storage/collections.h"

#include "core/files/whole_file.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QUrl>

namespace classmate {

namespace {

/// PGN readers pass over a line that starts with "%".
constexpr const char* deletedMark = "%deleted";

} // namespace

QString titleOfCollection(const QString& name) {
    if (name == pastedCollection) {
        //: The name of the collection that pasted games go to.
        return Words::tr("Pasted");
    }
    if (name == copiesCollection) {
        return Words::tr("Copies");
    }
    if (name == analysesCollection) {
        return Words::tr("Analyses");
    }
    if (name.startsWith(rescuedCollection)) {
        //: The name of a collection of games whose own name was lost in a damaged file.
        return Words::tr("Rescued") + name.mid(rescuedCollection.size());
    }
    return printableLine(name);
}

QString folderOfCollection(const QString& name) {
    constexpr qsizetype longestInBytes = 240;
    static const QRegularExpression unsafe(
        R"([\x00-\x1f%/\\:*?"<>|]|\A[_. ]|[. ]\z|\A(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|\z)).)",
        QRegularExpression::CaseInsensitiveOption);
    const bool isCode = name.startsWith('/');
    QString plain = name.isEmpty() ? "_" : name.mid(isCode ? 1 : 0);
    for (qsizetype at = plain.size() - 1; at >= 0; --at) {
        if (unsafe
                .match(plain, at, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption)
                .hasMatch()) {
            plain.replace(at, 1, QString::asprintf("%%%02X", plain[at].unicode()));
        }
    }
    while (plain.toUtf8().size() > longestInBytes) {
        plain.chop(plain.back().isLowSurrogate() ? 2 : 1);
    }
    return collectionsFolder + QString(isCode ? "/_" : "/") + plain;
}

std::optional<QString> collectionOfFile(const QString& name) {
    if (name.section('/', 0, 0) != collectionsFolder) {
        return std::nullopt;
    }
    const QString folder = name.section('/', 1, 1);
    return QUrl::fromPercentEncoding((folder.startsWith('_') ? '/' + folder.mid(1) : folder).toUtf8());
}

QStringList collectionFilesIn(const DataFolder& folder) {
    QStringList names;
    for (const QFileInfo& collection :
         QDir(folder.path(collectionsFolder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QString& file : QDir(collection.filePath()).entryList({"*.pgn"}, QDir::Files)) {
            names << collectionsFolder + ('/' + collection.fileName() + '/' + file);
        }
    }
    return names;
}

QString newCollectionFile(const DataFolder& folder, const QString& collection) {
    const QString start = folder.path(folderOfCollection(collection)) + '/';
    for (QDateTime moment = QDateTime::currentDateTime();; moment = moment.addMSecs(1)) {
        if (QString path = start + moment.toString("yyyy-MM-dd_HH-mm-ss-zzz") + ".pgn";
            !QFile::exists(path)) {
            return path;
        }
    }
}

QByteArrayList splitIntoGames(const QByteArray& content) {
    QByteArrayList games;
    qsizetype start = 0;
    bool isInComment = false;
    bool isPastTags = false;
    for (qsizetype at = 0; at < content.size();) {
        const qsizetype end = content.indexOf('\n', at);
        const QByteArrayView line =
            QByteArrayView(content).sliced(at, (end < 0 ? content.size() : end + 1) - at);
        if (isPastTags && !isInComment && (line.startsWith("[Event ") || line.startsWith(deletedMark))) {
            games << content.sliced(start, at - start);
            start = at;
            isPastTags = false;
        }
        if (isInComment || !(line.startsWith('[') || line.startsWith('%') || line.trimmed().isEmpty())) {
            isPastTags = true;
            const qsizetype opened = line.lastIndexOf('{');
            const qsizetype closed = line.lastIndexOf('}');
            isInComment = opened == closed ? isInComment : opened > closed;
        }
        at += line.size();
    }
    return games << content.sliced(start);
}

bool isMarkedDeleted(const QByteArray& game) {
    return game.startsWith(deletedMark);
}

QByteArray markedDeleted(const QByteArray& game, bool isDeleted) {
    const QByteArray bare = isMarkedDeleted(game) ? game.mid(game.indexOf('\n') + 1) : game;
    return isDeleted ? deletedMark + ('\n' + bare) : bare;
}

tl::expected<bool, QString> rewriteGames(const DataFolder& folder, const QString& path,
                                         std::span<const GameRewrite> rewrites) {
    // Two games of one file may be changed at once, by a job or by another computer.
    const auto lock = folder.lockNamed(collectionsFolder);
    if (!lock->tryLock(std::chrono::seconds(2)) && lock->error() == QLockFile::LockFailedError) {
        return tl::make_unexpected(Words::tr("another program is using the file"));
    }
    QByteArrayList games = splitIntoGames(contentOfFile(path));
    for (const GameRewrite& rewrite : rewrites) {
        const qsizetype place = games.indexOf(rewrite.before);
        if (place < 0) {
            return false;
        }
        games[place] = rewrite.after;
    }
    const QByteArray content = games.join();
    return (content.isEmpty() ? removeFile(path) : writeAtomically(path, content)).map([] { return true; });
}

} // namespace classmate
