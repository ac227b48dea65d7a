#include "core/activities/puzzles/placement_series.h"

#include "core/activities/adviser.h"
#include "core/players/player_words.h"
#include "core/wording/phrases.h"

namespace classmate {

void PlacementSeries::next() {
    if (isSetOver()) {
        emit placed();
        return;
    }
    const bool countsAsMiss = std::exchange(hasBegun_, true) && desk().round().isUndecided();
    // With no puzzle to follow, the board would be left empty.
    if (isDecided() || (countsAsMiss && std::ssize(desk().results()) + 1 == Placement::positions)) {
        desk().round().showSolution();
        return;
    }
    if (countsAsMiss) {
        record(PuzzleResult::missed);
    }
    desk().deal(PuzzleWish{placement_.nextRating(), std::nullopt, triedPuzzlesOf(desk().learner())});
}

void PlacementSeries::record(PuzzleResult result) {
    desk().results().push_back(result);
    placement_.add(desk().round().task()->puzzle()->rating, result == PuzzleResult::solved);
    if (placement_.isOver()) {
        desk().learner().recordPlacement(placement_.estimate());
    }
}

QString PlacementSeries::status() const {
    return tr("%1 of %2 done").arg(desk().results().size()).arg(Placement::positions);
}

void PlacementSeries::complete(Notice& notice) {
    if (isSetOver()) {
        notice.aside = joined({notice.aside, describeStart()});
        if (notice.kind == Notice::Kind::right && solved() > missed()) {
            notice.kind = Notice::Kind::celebration;
        }
        notice.offers.push_back({"anotherSet", tr("See my plan"), [this] { next(); }, true});
    } else if (phase() == Phase::refuted && !desk().round().isUndecided()) {
        notice.offers = {nextPuzzle()};
    } else if (notice.kind == Notice::Kind::yourTurn) {
        notice.aside = tr("Some of these are meant to be too hard. Skip one if you do not see the answer.");
    } else if (phase() == Phase::finished) {
        notice.offers.push_back(nextPuzzle());
    }
}

QString PlacementSeries::describeStart() const {
    const QString opponent = opponentName(adviseLevel(desk().learner()).level);
    const Lesson* lesson = Schooling(desk().learner()).nextLesson();
    if (lesson == nullptr) {
        return tr("That was the last one. %1 is the right opponent for you.").arg(opponent);
    }
    return tr("That was the last one. Your next lesson is “%1”, and %2 is the right opponent for you.")
        .arg(lesson->title, opponent);
}

} // namespace classmate
