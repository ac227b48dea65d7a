#include "core/activities/explorer/explorer_activity.h"

#include "core/coach/people.h"
#include "core/rules/legal_moves.h"

namespace classmate {
namespace {

std::vector<ExplorerActivity::LikelyMove> likelyMovesAfter(const History& history, int rating) {
    constexpr double leastChance = 0.01;
    std::vector<ExplorerActivity::LikelyMove> likely;
    if (countLegalMoves(history.current()) == 0) {
        return likely;
    }
    const People people(history, rating);
    for (const Move move : legalMoves(history.current())) {
        if (const double chance = people.chanceOf(move); chance >= leastChance) {
            likely.push_back({move, chance});
        }
    }
    std::ranges::sort(likely, std::greater(), &ExplorerActivity::LikelyMove::chance);
    return likely;
}

} // namespace

ExplorerActivity::ExplorerActivity(const DataFolder& folder, const Profiles& profiles)
    : profiles_(profiles), watch_(folder, profiles), entries_(folder) {
    connect(&watch_, &LibraryWatch::changed, this, &ExplorerActivity::ask);
    connect(&profiles, &Profiles::switched, this, [this] {
        chosenRating_.reset();
        receive({.position = history_.current(), .scope = scope_}, collections_);
        ask();
    });
}

void ExplorerActivity::setPosition(const History& history) {
    if (history.current() != history_.current() || history.lastMove() != history_.lastMove()) {
        history_ = history;
        ask();
    }
}

void ExplorerActivity::setScope(const GameScope& scope) {
    if (std::exchange(scope_, scope) != scope) {
        ask();
    }
}

void ExplorerActivity::followSide(Color side) {
    if (scope_.ownSide()) {
        setScope(GameScope::ownAs(side));
    }
}

void ExplorerActivity::setRating(int rating) {
    chosenRating_ = rating;
    ask();
}

int ExplorerActivity::rating() const {
    const int wanted = chosenRating_ ? *chosenRating_ : profiles_.record().strength();
    return std::clamp((wanted + (ratingStep / 2)) / ratingStep * ratingStep, lowestRating, highestRating);
}

const GameEntry& ExplorerActivity::entryAt(int visit) const {
    return entries_.of(answer_.found.visits.at(visit).game, watch_.owner().names, watch_.owner().profile);
}

void ExplorerActivity::ask() {
    isAnswered_ = false;
    if (!watch_.isActive()) {
        searcher_.cancel();
        return;
    }
    searcher_.start([this, history = history_, scope = scope_, owner = watch_.owner(), rating = rating(),
                     isComplete = watch_.isComplete()](const Worker::Job& job) {
        Library library(watch_.folder());
        auto found = withSoundIndex(library, [&] {
            return positions_.explore(library, history.current(), scope, owner, job.stop());
        });
        Answer answer{.position = history.current(), .scope = scope};
        if (found) {
            answer.found = std::move(*found);
        } else {
            answer.failure = found.error();
        }
        // An estimate would say that there are no games, which is not known until all have been read.
        if (found && isComplete && answer.found.moves.empty() && !job.stop().stop_requested()) {
            answer.estimate = likelyMovesAfter(history, rating);
        }
        job.reply([this, answer = std::move(answer), collections = positions_.collections()]() mutable {
            isAnswered_ = true;
            receive(std::move(answer), collections);
        });
    });
}

void ExplorerActivity::receive(Answer answer, const QStringList& collections) {
    answer_ = std::move(answer);
    collections_ = collections;
    entries_.forget();
    if (scope_.kind == GameScope::Kind::collection && watch_.isComplete() &&
        !collections_.contains(scope_.collection)) {
        setScope({GameScope::Kind::library});
    }
    emit changed();
}

} // namespace classmate
