#include "core/storage/game_file.h"

#include "core/files/whole_file.h"
#include "core/formats/game_reader.h"
#include "core/formats/pgn.h"
#include "core/players/game_setup.h"
#include "core/text/words.h"

#include <QBuffer>

namespace classmate {

void readGames(const QByteArray& text, const QString& path, qsizetype firstLine,
               const std::function<bool(LoadedGame)>& visit) {
    const auto located = [&](const ReadError& error) {
        return Words::tr("%1, line %2: %3")
            .arg(QFileInfo(path).fileName(), QString::number(firstLine - 1 + error.line), error.cause);
    };
    QBuffer buffer;
    buffer.setData(text);
    buffer.open(QIODevice::ReadOnly);
    GameReader reader(buffer);
    for (auto game = reader.next(); game && visit(std::move(*game).map_error(located));) {
        game = reader.next();
    }
}

LoadedGame parseGame(const QByteArray& text, const QString& path) {
    LoadedGame first;
    readGames(text, path, 1, [&first](LoadedGame game) {
        first = std::move(game);
        return false;
    });
    return first;
}

LoadedGame readGame(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::make_unexpected(
            Words::tr("%1 cannot be opened: %2").arg(QFileInfo(path).fileName(), file.errorString()));
    }
    return parseGame(file.readAll(), path);
}

QByteArray pgnOf(const Game& game) {
    return QByteArray::fromStdString(toPgn(game));
}

QString logBeside(const QString& pgn) {
    return pgn.chopped(3) + "txt";
}

QString gameStemAt(const QDateTime& moment) {
    return moment.toString("yyyy-MM-dd_HH-mm-ss");
}

QString unusedGamePath(const QString& folder, const QString& stem) {
    QString path = folder + '/' + stem + ".pgn";
    for (int copy = 2; QFile::exists(path) || QFile::exists(logBeside(path)); ++copy) {
        path = folder + '/' + stem + '_' + QString::number(copy) + ".pgn";
    }
    return path;
}

tl::expected<QString, QString> moveGameFile(const QString& path, const QString& folder) {
    const QString target = unusedGamePath(folder, QFileInfo(path).completeBaseName());
    return makeFolder(folder).and_then([&] { return replaceFile(path, target); }).map([&] {
        QFile::rename(logBeside(path), logBeside(target));
        return QString(target);
    });
}

QString profileOf(const Game& game) {
    return tagOf(game, "Profile");
}

void assignToProfile(Game& game, const QString& id) {
    if (id.isEmpty()) {
        game.tags().remove("Profile");
    } else {
        game.tags().set("Profile", id.toStdString());
    }
}

QStringList ownersOf(const Game& game) {
    QStringList owners{profileOf(game)};
    const Seats seats = setupOf(game).value_or(GameSetup()).seats;
    for (const auto& seat : seats.values) {
        if (seat && !owners.contains(seat->profile)) {
            owners << seat->profile;
        }
    }
    return owners;
}

std::optional<Color> sidePlayedBy(const QString& profile, const Game& game) {
    const auto setup = setupOf(game);
    if (!setup) {
        return std::nullopt;
    }
    return setup->learner() && profileOf(game) == profile ? setup->learner() : setup->seatOf(profile);
}

} // namespace classmate
