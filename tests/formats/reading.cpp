#include "tests/formats/reading.h"

#include "core/formats/game_reader.h"
#include "core/notation/fen.h"
#include "core/notation/move_writing.h"

#include <QBuffer>
#include <QFile>

namespace classmate::test {
namespace {

std::vector<tl::expected<Game, ReadError>> readingsOf(QByteArray file) {
    QBuffer buffer(&file);
    buffer.open(QIODevice::ReadOnly);
    GameReader reader(buffer);
    std::vector<tl::expected<Game, ReadError>> readings;
    while (auto reading = reader.next()) {
        readings.push_back(std::move(*reading));
    }
    return readings;
}

QString movesAndResultOf(const Game& game) {
    std::string text;
    for (const NodeId node : game.mainLine()) {
        text += toSan(game.position(*game.parent(node)), game.move(node)) + ' ';
    }
    return QString::fromStdString(text + std::string(codeOf(game.result())));
}

} // namespace

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("%s cannot be opened.", qPrintable(path));
    }
    return file.readAll();
}

std::vector<Game> gamesIn(const QByteArray& file) {
    std::vector<Game> games;
    for (auto& game : readingsOf(file)) {
        if (!game) {
            qFatal("%s", qPrintable(game.error().in("test")));
        }
        games.push_back(std::move(*game));
    }
    return games;
}

QStringList replayOf(const QByteArray& file) {
    QStringList lines;
    for (const auto& game : readingsOf(file)) {
        lines << (game ? QString::fromStdString(toFen(game->position(game->last())) + '\t' +
                                                std::to_string(game->mainLine().size()) + '\t' +
                                                std::string(codeOf(game->result())))
                       : QString::number(game.error().line) + ": " + game.error().cause);
    }
    return lines;
}

QString outlineOf(const QByteArray& file) {
    QStringList games;
    for (const auto& game : readingsOf(file)) {
        games << (game ? movesAndResultOf(*game)
                       : QString::number(game.error().line) + ": " + game.error().cause.section(':', 0, 0));
    }
    return games.join(" | ");
}

QByteArray bytesOf(const std::string& text) {
    return QByteArray::fromStdString(text);
}

} // namespace classmate::test
