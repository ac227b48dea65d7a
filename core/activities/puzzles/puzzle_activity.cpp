#include "core/activities/puzzles/puzzle_activity.h"

#include "core/activities/destination.h"
#include "core/activities/puzzles/placement_series.h"
#include "core/activities/puzzles/puzzle_practice.h"
#include "core/activities/puzzles/puzzle_run.h"
#include "core/activities/puzzles/repeated_set.h"

namespace classmate {

PuzzleActivity::PuzzleActivity(Settings& settings, Profiles& profiles, const QString& dataFolder,
                               const Environment& environment)
    : settings_(settings), dataFolder_(dataFolder), desk_(settings, profiles, dataFolder, environment),
      importer_(dataFolder), worksheet_(dataFolder, environment.seed + 1) {
    connect(&round(), &PuzzleRound::changed, this, [this] {
        ratingChange_ = round().isDecided() ? ratingChange_ : 0;
        if (isSetOver()) {
            emit setFinished();
        }
        emit changed();
    });
    connect(&round(), &PuzzleRound::decided, this, [this](PuzzleResult result) {
        const int before = rating();
        series_->record(result);
        ratingChange_ = rating() - before;
    });
    connect(&desk_, &PuzzleDesk::sourceWanted, this, &PuzzleActivity::choose);
    connect(&profiles, &Profiles::switched, this, [this] {
        turnTo({});
        desk_.clear();
        setInView(desk_.isInView());
    });
    connect(&importer_, &PuzzleImporter::changed, this, [this] {
        if (!importer_.fraction()) {
            takeStock();
        }
    });
    turnTo({});
    takeStock();
}

void PuzzleActivity::takeStock() {
    stockTaker_.start([this, folder = dataFolder_](const Worker::Job& job) {
        ImportedPuzzles imported(folder);
        job.reply([this, stock = stockWith(imported)] {
            stock_ = stock;
            emit changed();
        });
    });
}

void PuzzleActivity::turnTo(PuzzleSource source) {
    const auto isCounted = [](const PuzzleSource& each) {
        return each.count > 0 || each.training != Training::none;
    };
    if (isCounted(source) || isCounted(source_)) {
        desk_.results().clear();
    }
    desk_.cancel();
    source_ = std::move(source);
    if (source_.training == Training::run || source_.training == Training::timedRun) {
        auto run = std::make_unique<PuzzleRun>(desk_, source_.training == Training::timedRun);
        connect(run.get(), &PuzzleRun::ticked, this, &PuzzleActivity::ticked);
        series_ = std::move(run);
    } else if (source_.training == Training::repeatedSet) {
        auto set = std::make_unique<RepeatedSet>(desk_);
        connect(set.get(), &RepeatedSet::overviewWanted, this, &PuzzleActivity::roundsWanted);
        series_ = std::move(set);
    } else {
        series_ = std::make_unique<PuzzlePractice>(desk_, source_);
    }
}

void PuzzleActivity::choose(PuzzleSource source) {
    if (source.count == 0 && !source.ownMistakes && source.training == Training::none &&
        isBeginner(desk_.learner())) {
        source.count = puzzlesInASet;
    }
    turnTo(std::move(source));
    next();
}

void PuzzleActivity::startPlacement() {
    if (const auto* begun = qobject_cast<PlacementSeries*>(series_.get());
        begun != nullptr && !begun->isDecided()) {
        return;
    }
    turnTo({.count = Placement::positions});
    auto placement = std::make_unique<PlacementSeries>(desk_);
    connect(placement.get(), &PlacementSeries::placed, this, &PuzzleActivity::placed);
    series_ = std::move(placement);
    next();
}

void PuzzleActivity::makeSet(std::optional<PuzzleTheme> theme, PuzzleLevel level, int size) {
    turnTo({.training = Training::repeatedSet});
    qobject_cast<RepeatedSet*>(series_.get())->makeAnew(theme, level, size);
}

void PuzzleActivity::setLevel(PuzzleLevel level) {
    if (level == this->level()) {
        return;
    }
    settings_.set(&Preferences::puzzleLevel, level);
    followsLevel() && !round().isDecided() ? next() : emit changed();
}

void PuzzleActivity::setInView(bool isInView) {
    desk_.setInView(isInView);
    if (isInView && round().phase() == PuzzleRound::Phase::idle && !isSetOver()) {
        choose(source_);
    }
}

bool PuzzleActivity::isPlacing() const {
    return qobject_cast<PlacementSeries*>(series_.get()) != nullptr;
}

bool PuzzleActivity::followsLevel() const {
    return !source_.ownMistakes && qobject_cast<PuzzlePractice*>(series_.get()) != nullptr;
}

bool PuzzleActivity::showsRating() const {
    return followsLevel() && source_.training == Training::none && !isBeginner(desk_.learner());
}

PuzzleTallies PuzzleActivity::tallies() const {
    const LearnerRecord learner = desk_.learner();
    return {solvedByThemeOf(learner), mistakesWaiting(learner).due, bestRunOf(learner, false),
            bestRunOf(learner, true)};
}

Notice PuzzleActivity::notice() {
    Notice notice = round().notice();
    series_->complete(notice);
    if (notice.kind == Notice::Kind::yourTurn && !isPlacing() && !source_.ownMistakes &&
        !round().isInTheHead() && isBeginner(desk_.learner())) {
        const Schooling schooling(desk_.learner());
        if (const Lesson* lesson =
                schooling.knows(Skill::pieces) ? nullptr : schooling.lessonFor(Skill::pieces)) {
            notice.aside =
                tr("These puzzles use all the pieces. It helps to learn first how each one moves.");
            notice.topic = Topic{lesson->id, tr("Learn how the pieces move")};
        }
    }
    return notice;
}

} // namespace classmate
