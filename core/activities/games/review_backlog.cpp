#include "core/activities/games/review_backlog.h"

#include "core/library/analysis_store.h"
#include "core/library/folder_index.h"
#include "core/library/game_store.h"
#include "core/progress/own_names.h"

namespace classmate {

namespace {

bool hasOwnMove(Library& library, const OwnGame& game) {
    const auto startsIt = [&game](const StoredGame& stored) {
        return stored.game.position(NodeId::start).sideToMove() == game.side;
    };
    return game.plies > 1 || loadGame(library, game.id).map(startsIt).value_or(false);
}

} // namespace

ReviewOrder::ReviewOrder(const LearnerRecord& learner)
    : profile(learner.profile()), names(ownNamesOf(learner)), reviewed(reviewedGamesOf(learner)),
      strength(learner.strength()), today(learner.today()) {}

tl::expected<ReviewBacklog, QString> backlogOf(Library& library, const ReviewOrder& order,
                                               const std::stop_token& stop) {
    const auto list = [&] { return ownGamesIn(library, order.profile, order.names, mostGamesReviewed); };
    return indexFolder(library, stop)
        .and_then([&] { return withSoundIndex(library, list); })
        .map([&](const std::vector<OwnGame>& games) {
            ReviewBacklog backlog;
            for (const OwnGame& game : games) {
                if (hasOwnMove(library, game)) {
                    ++backlog.all;
                    if (order.reviewed.value(game.key) != game.plies) {
                        backlog.waiting.push_back(game);
                    }
                }
            }
            return backlog;
        });
}

std::optional<ReviewedGame> reviewOwnGame(Library& library, const OwnGame& game, const ReviewOrder& order,
                                          const ReviewOptions& options, const std::stop_token& stop) {
    const auto stored = loadGame(library, game.id);
    const History history = stored ? stored->game.historyAt(stored->game.last()) : History();
    if (std::ssize(history.moves()) != game.plies) {
        return std::nullopt;
    }
    const auto analysis = analysisOf(library.index(), history, options, stop);
    auto review = analysis
                      ? reviewOf(stored->game, assessGame(history, *analysis, givenMovesOf(stored->game)),
                                 game.side, order.strength)
                      : std::nullopt;
    if (review) {
        review->key = game.key;
        review->name = game.name;
        review->date = game.date.isValid() ? std::min(game.date, order.today) : order.today;
        review->time = game.time;
    }
    return review;
}

} // namespace classmate
