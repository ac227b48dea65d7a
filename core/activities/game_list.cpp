#include "core/activities/game_list.h"

#include "core/activities/player_names.h"
#include "core/storage/game_file.h"

#include <QDir>

namespace classmate {
namespace {

GameSummary summarize(const LoadedGame& game, const GameSource& source) {
    if (!game) {
        return {.source = source, .error = game.error()};
    }
    const auto tag = [&game](const char* name) {
        return QString::fromUtf8(game->tags().find(name).value_or(""));
    };
    const auto setup = setupOf(*game);
    return {.source = source,
            .names = {{playerName(*game, Color::white), playerName(*game, Color::black)}},
            .date = QDate::fromString(tag("Date"), "yyyy.MM.dd"),
            .time = QTime::fromString(tag("Time"), Qt::ISODate),
            .moves = static_cast<int>(game->mainLine().size() + 1) / 2,
            .result = game->result(),
            .learner = setup ? setup->learner() : std::nullopt};
}

} // namespace

void GameList::loadFolder(const QString& folder) {
    load([folder] {
        QStringList paths;
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"*.pgn"}, QDir::Files, QDir::Name | QDir::Reversed)) {
            paths << file.absoluteFilePath();
        }
        return paths;
    });
}

void GameList::loadFile(const QString& path) {
    load([path] { return QStringList{QFileInfo(path).absoluteFilePath()}; });
}

void GameList::load(std::function<QStringList()> findFiles) {
    worker_.start([this, findFiles = std::move(findFiles)](const Worker::Job& job) {
        std::vector<GameSummary> games;
        for (const QString& path : findFiles()) {
            if (job.stop().stop_requested()) {
                return;
            }
            readGames(path, [&, index = 0](const LoadedGame& game) mutable {
                games.push_back(summarize(game, {path, index++}));
                return !job.stop().stop_requested();
            });
        }
        job.reply([this, games = std::move(games)] { emit loaded(games); });
    });
}

} // namespace classmate
