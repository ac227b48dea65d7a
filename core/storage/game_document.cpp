#include "core/storage/game_document.h"

#include "core/files/whole_file.h"
#include "core/formats/move_log.h"
#include "core/players/game_setup.h"
#include "core/storage/collections.h"

#include <QRegularExpression>

namespace classmate {

namespace {

/// Beside a game in the spare folder: the name of its own file on the first line, and then its text there.
QString originBeside(const QString& spareFile) {
    return spareFile.chopped(3) + "origin";
}

Stored writeIfDifferent(const QString& path, const QByteArray& content) {
    return contentOfFile(path) == content ? Stored() : writeAtomically(path, content);
}

} // namespace

GameDocument::GameDocument(DataFolder folder, Now now, Game game, GameSource source)
    : folder_(std::move(folder)), now_(std::move(now)), game_(std::move(game)), source_(std::move(source)) {
    // A save for each letter would make typing slow on some disks.
    amendTimer_.setInterval(250);
    amendTimer_.setSingleShot(true);
    connect(&amendTimer_, &QTimer::timeout, this, &GameDocument::flush);
}

std::unique_ptr<GameDocument> GameDocument::leftIn(const QString& spareFile, const DataFolder& folder,
                                                   const Now& now) {
    static const QRegularExpression gameFile(
        R"(\A(?:games|games/deleted|collections/[^/.][^/]*)/[^/]+\.pgn\z)");
    LoadedGame game = readGame(spareFile);
    if (!game) {
        return nullptr;
    }
    const QByteArray origin = contentOfFile(originBeside(spareFile));
    const QString name = QString::fromUtf8(origin.left(origin.indexOf('\n')));
    const GameSource source{folder.path(name), origin.mid(origin.indexOf('\n') + 1)};
    auto document = std::make_unique<GameDocument>(folder, now, std::move(*game),
                                                   gameFile.match(name).hasMatch() ? source : GameSource());
    document->spareFile_ = spareFile;
    document->isChanged_ = true;
    return document;
}

bool GameDocument::isPlayedHere() const {
    return setupOf(game_) && (source_.path.isEmpty() ||
                              (!source_.text.isEmpty() && !collectionOfFile(folder_.nameOf(source_.path))));
}

bool GameDocument::isOutdated() const {
    return !source_.path.isEmpty() && !contentOfFile(source_.path).contains(source_.text);
}

void GameDocument::record(Game game) {
    game_ = std::move(game);
    earlier_.clear();
    isChanged_ = true;
    flush();
    emit recorded();
}

void GameDocument::edit(Game game, NodeId place) {
    constexpr std::size_t kept = 50;
    earlier_.push_back({std::exchange(game_, std::move(game)), place});
    if (earlier_.size() > kept) {
        earlier_.pop_front();
    }
    isChanged_ = true;
    flush();
    emit edited();
}

void GameDocument::amend(Game game) {
    game_ = std::move(game);
    isChanged_ = true;
    if (!amendTimer_.isActive()) {
        amendTimer_.start();
    }
    emit edited();
}

NodeId GameDocument::undo() {
    const NodeId place = earlier_.back().place;
    game_ = std::move(earlier_.back().game);
    earlier_.pop_back();
    isChanged_ = true;
    flush();
    emit edited();
    return place;
}

bool GameDocument::flush() {
    amendTimer_.stop();
    if (!isChanged_) {
        return true;
    }
    const QByteArray pgn = pgnOf(game_);
    // Past one of the reader's limits, it could never be opened again.
    const Stored readable = parseGame(pgn, source_.path).map([](const Game& /*game*/) {});
    const Stored written =
        readable.and_then([&] { return isPlayedHere() ? writePlayed(pgn) : writeCollected(pgn); });
    isChanged_ = !written;
    isAtRisk_ = !written && !(readable && writeSpare(pgn));
    saveError_ = written ? QString() : written.error();
    if (written && !spareFile_.isEmpty()) {
        QFile::remove(spareFile_);
        QFile::remove(originBeside(std::exchange(spareFile_, {})));
        QDir().rmdir(folder_.spare());
    }
    emit saved();
    return written.has_value();
}

Stored GameDocument::writePlayed(const QByteArray& pgn) {
    const bool isNew = source_.path.isEmpty();
    const bool isGone = !isNew && !QFile::exists(source_.path);
    const QByteArray found = isNew || isGone ? pgn : contentOfFile(source_.path);
    const bool isTaken = found != source_.text && found != pgn;
    const QString path =
        isNew || isTaken ? unusedGamePath(folder_.path(gamesFolder), gameStemAt(now_())) : source_.path;
    return writeIfDifferent(path, pgn).and_then([&] {
        const QString name = QFileInfo(std::exchange(source_, {path, pgn}).path).fileName();
        if (isTaken) {
            emit disturbed(
                tr("Something else has changed %1. It is left as it is, and your game goes on in a new file.")
                    .arg(name));
        } else if (isGone) {
            emit disturbed(
                tr("The file of your game, %1, had been removed. It has been saved again.").arg(name));
        }
        return writeIfDifferent(logBeside(path), QByteArray::fromStdString(toMoveLog(game_)));
    });
}

Stored GameDocument::writeCollected(const QByteArray& pgn) {
    const std::array rewrite{GameRewrite{source_.text, markedDeleted(pgn, isMarkedDeleted(source_.text))}};
    const bool hasPlace = !source_.text.isEmpty() && collectionOfFile(folder_.nameOf(source_.path));
    return (hasPlace ? rewriteGames(folder_, source_.path, rewrite) : false)
        .and_then([&](bool isRewritten) -> Stored {
            if (isRewritten) {
                source_.text = rewrite.front().after;
                return {};
            }
            // What has never had a file is no copy of anything.
            const QString path =
                newCollectionFile(folder_, source_.path.isEmpty() ? analysesCollection : copiesCollection);
            return writeAtomically(path, pgn).map([&] {
                if (!std::exchange(source_, {path, pgn}).path.isEmpty()) {
                    emit copied();
                }
            });
        });
}

Stored GameDocument::writeSpare(const QByteArray& pgn) {
    if (spareFile_.isEmpty()) {
        spareFile_ = unusedGamePath(folder_.spare(), gameStemAt(now_()));
    }
    const QString name = source_.path.isEmpty() ? QString() : folder_.nameOf(source_.path);
    return writeIfDifferent(originBeside(spareFile_), name.toUtf8() + '\n' + source_.text).and_then([&] {
        return writeIfDifferent(spareFile_, pgn);
    });
}

} // namespace classmate
