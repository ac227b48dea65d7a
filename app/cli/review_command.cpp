#include "app/cli/game_file.h"
#include "core/annotation/review_output.h"
#include "core/coach/review.h"
#include "core/formats/pgn.h"
#include "core/players/game_setup.h"
#include "core/text/words.h"

#include <QThread>

#include <iostream>

namespace classmate::cli {
namespace {

struct ReviewRequest {
    bool json = false;
    int threads = QThread::idealThreadCount();
    std::optional<int> rating;
    int gamesRead = 0;
};

void printReview(const Game& game, ReviewRequest& request) {
    const History history = game.historyAt(game.last());
    const int number = ++request.gamesRead;
    const auto showDone = [&](std::size_t plies) {
        showProgress(
            Words::tr("Game %1: %2 of %3 half-moves").arg(number).arg(plies).arg(history.moves().size()));
    };
    const auto analysis = analyseGame(history, {.threads = request.threads, .onProgress = showDone});
    const std::vector<Assessment> review = assessGame(history, *analysis, givenMovesOf(game));
    showProgress({});
    const Ratings ratings = request.rating ? Ratings{{*request.rating, *request.rating}} : ratingsOf(game);
    std::cout << (request.json ? toReviewJson(review, ratings) + '\n'
                               : toPgn(withReview(game, review, ratings)))
              << std::flush;
}

} // namespace

Action setUpReview(CLI::App& command) {
    const auto request = std::make_shared<ReviewRequest>();
    command.add_flag("--json", request->json,
                     Words::tr("Print a line of JSON for each game, and not PGN.").toStdString());
    command
        .add_option("--threads", request->threads,
                    Words::tr("The default is all cores. The result is the same.").toStdString())
        ->check(CLI::Range(1, EngineOptions::maxThreads));
    command
        .add_option(
            "--rating", request->rating,
            Words::tr("Speak as to players of that rating. The default is the game’s own, or else 1200.")
                .toStdString())
        ->check(CLI::Range(1, 4000));
    return withEachGame(command, [request](const Game& game) { printReview(game, *request); });
}

} // namespace classmate::cli
