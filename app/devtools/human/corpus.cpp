#include "app/devtools/human/corpus.h"

#include "core/formats/game_reader.h"
#include "core/rules/legal_moves.h"

#include <QFile>

namespace classmate::fitting {
namespace {

RatedGame ratedGameOf(const Game& game) {
    const auto rating = [&](std::string_view tag) {
        return QByteArrayView(game.tags().find(tag).value_or("")).toInt();
    };
    return {game.historyAt(game.last()), {{rating("WhiteElo"), rating("BlackElo")}}};
}

std::vector<RatedGame>& partFor(int gameNumber, Corpus& corpus) {
    switch (gameNumber % 20) {
    case 0: return corpus.forJudgement;
    case 10: return corpus.forTest;
    default: return corpus.forIntuition;
    }
}

using GameVisitor = std::function<void(int number, const Game& game, RatedGame rated)>;

tl::expected<void, QString> forEachRatedGame(const QString& path, const GameVisitor& visit) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(path + ": " + file.errorString());
    }
    GameReader reader(file);
    for (int number = 0; const auto game = reader.next(); ++number) {
        if (!*game) {
            return tl::unexpected(game->error().in(path));
        }
        if (RatedGame rated = ratedGameOf(**game); std::ranges::min(rated.ratings.values) > 0) {
            visit(number, **game, std::move(rated));
        }
    }
    return {};
}

} // namespace

tl::expected<Corpus, QString> readCorpus(const QString& path) {
    Corpus corpus;
    const auto read = forEachRatedGame(path, [&](int number, const Game& /*game*/, RatedGame rated) {
        partFor(number, corpus).push_back(std::move(rated));
    });
    if (!read) {
        return tl::unexpected(read.error());
    }
    if (corpus.forIntuition.empty() || corpus.forJudgement.empty() || corpus.forTest.empty()) {
        return tl::unexpected(path + ": too few games with both ratings");
    }
    return corpus;
}

tl::expected<std::vector<RatedGame>, QString> readGrounding(const QString& path, std::size_t most,
                                                            const Corpus& corpus) {
    const auto isSetAside = [&corpus](const RatedGame& game) {
        const auto isSame = [&game](const RatedGame& other) {
            return std::ranges::equal(game.history.moves(), other.history.moves());
        };
        return std::ranges::any_of(corpus.forJudgement, isSame) ||
               std::ranges::any_of(corpus.forTest, isSame);
    };
    std::vector<RatedGame> games;
    const auto read = forEachRatedGame(path, [&](int /*number*/, const Game& game, RatedGame rated) {
        const bool isBullet = game.tags().find("Event").value_or("").find("Bullet") != std::string::npos;
        if (games.size() < most && !isBullet && !isSetAside(rated)) {
            games.push_back(std::move(rated));
        }
    });
    return read.map([&games] { return std::move(games); });
}

void forEachDecision(std::span<const RatedGame> games, const DecisionVisitor& visit) {
    for (const RatedGame& game : games) {
        History before(game.history.start());
        for (const Move move : game.history.moves()) {
            if (countLegalMoves(before.current()) > 1) {
                visit(before, move, game.ratings[before.current().sideToMove()]);
            }
            before.play(move);
        }
    }
}

} // namespace classmate::fitting
