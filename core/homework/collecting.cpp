#include "core/homework/collecting.h"

#include "core/formats/move_log.h"
#include "core/homework/shared_rows.h"
#include "core/storage/game_file.h"

#include <QSet>

namespace classmate {

namespace {

/// What a learner's games from another computer are called here.
class GameNames {
public:
    GameNames(QString pupil, ProgressRows& known) : pupil_(std::move(pupil)) {
        // Games of theirs that are here may be there too, from a backup.
        for (ProgressRow& row : known) {
            if (const QVariant* game = gameIn(row)) {
                own_.insert(sharedKeyOf(game->toString()), game->toString());
            }
        }
    }

    [[nodiscard]] bool isOwn(const QString& key) const { return own_.contains(key); }
    [[nodiscard]] QString nameFor(const QString& key) const { return own_.value(key, newNameFor(key)); }

    /// No letter of the key gets into it, and two learners who began in the same second stay apart.
    [[nodiscard]] QString newNameFor(const QString& key) const {
        const QDateTime begun = QDateTime::fromString(key.left(19), "yyyy-MM-dd_HH-mm-ss");
        return (begun.isValid() ? gameStemAt(begun) : "0") + '_' + checksumOf((pupil_ + key).toUtf8()) +
               ".pgn";
    }

private:
    QString pupil_;
    QHash<QString, QString> own_;
};

/// False if it is here already, or has been deleted here.
Checked<bool> keepGame(Game game, const QString& name, const QString& pupil, const DataFolder& folder) {
    const QString path = folder.path(gamesFolder + ('/' + name));
    if (QFile::exists(path) || QFile::exists(folder.path(binFolder + ('/' + name)))) {
        return false;
    }
    assignToProfile(game, pupil);
    return writeAtomically(logBeside(path), QByteArray::fromStdString(toMoveLog(game)))
        .and_then([&] { return writeAtomically(path, pgnOf(game)); })
        .map([] { return true; });
}

/// True if any has been left out. Such a row would stay the learner's latest until its day has come.
bool dropWhatIsAhead(ProgressRows& rows, const QDateTime& now) {
    // Time zones are up to 26 hours apart.
    const QDate lastDay = now.date().addDays(2);
    QSet<QString> games;
    for (ProgressRow& row : rows) {
        if (row.table == ProgressTable::homeworkTicks && dayOf(row) > now.date()) {
            row.values[5] = now.toString("yyyy-MM-ddTHH:mm:ss");
        } else if (row.table == ProgressTable::reviews && dayOf(row) > lastDay) {
            games << gameIn(row)->toString();
        }
    }
    return std::erase_if(rows, [&](ProgressRow& row) {
               const QVariant* game = row.table == ProgressTable::homeworkTicks ? nullptr : gameIn(row);
               return dayOf(row) > lastDay || (game != nullptr && games.contains(game->toString()));
           }) > 0;
}

void addResultFilesIn(const QString& folder, int depth, QStringList& paths) {
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (paths.size() > mostResultsInFolder) {
            return;
        }
        if (entry.isDir() && depth > 0) {
            addResultFilesIn(entry.filePath(), depth - 1, paths);
        } else if (entry.isFile() && isNamedAs(resultFormat, entry.fileName()) &&
                   !entry.fileName().startsWith("._")) {
            paths << entry.filePath();
        }
    }
}

} // namespace

Checked<Collected> collect(HomeworkResult result, const HomeworkBook& book, ProgressStore& store,
                           const DataFolder& folder) {
    ProgressRows known = store.rowsOf(result.pupil);
    const GameNames names(result.pupil, known);
    Collected collected;
    for (auto& [key, game] : result.games) {
        const auto isNew =
            names.isOwn(key) ? false : keepGame(std::move(game), names.newNameFor(key), result.pupil, folder);
        if (!isNew) {
            return tl::make_unexpected(isNew.error());
        }
        collected.hasNews = collected.hasNews || *isNew;
    }
    std::erase_if(result.rows, [&book](const ProgressRow& row) {
        return row.table == ProgressTable::homeworkTicks && book.find(row.values[1].toString()) == nullptr;
    });
    for (ProgressRow& row : result.rows) {
        if (QVariant* game = gameIn(row)) {
            *game = names.nameFor(game->toString());
        }
    }
    collected.isAheadOfTime = dropWhatIsAhead(result.rows, store.now());
    if (const ProgressRows news = newsAmong(std::move(result.rows), known); !news.empty()) {
        store.add(news);
        collected.hasNews = true;
    }
    return collected;
}

QStringList resultFilesIn(const QString& folder) {
    QStringList paths;
    addResultFilesIn(folder, 2, paths);
    return paths;
}

} // namespace classmate
