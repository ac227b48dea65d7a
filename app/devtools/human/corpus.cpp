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

} // namespace

tl::expected<Corpus, QString> readCorpus(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(path + ": " + file.errorString());
    }
    Corpus corpus;
    GameReader reader(file);
    for (int number = 0; const auto game = reader.next(); ++number) {
        if (!*game) {
            return tl::unexpected(game->error().in(path));
        }
        if (RatedGame rated = ratedGameOf(**game); std::ranges::min(rated.ratings.values) > 0) {
            partFor(number, corpus).push_back(std::move(rated));
        }
    }
    if (corpus.forIntuition.empty() || corpus.forJudgement.empty() || corpus.forTest.empty()) {
        return tl::unexpected(path + ": too few games with both ratings");
    }
    return corpus;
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
