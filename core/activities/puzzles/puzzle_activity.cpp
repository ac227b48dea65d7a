#include "core/activities/puzzles/puzzle_activity.h"

#include "core/activities/adviser.h"
#include "core/activities/destination.h"
#include "core/activities/puzzles/puzzle_words.h"
#include "core/players/player_words.h"
#include "core/progress/puzzle_picker.h"
#include "core/puzzles/built_in.h"
#include "core/wording/topics.h"

namespace classmate {
namespace {

QString describeStart(const LearnerRecord& learner) {
    const QString opponent = opponentName(adviseLevel(learner).level);
    const Lesson* lesson = Schooling(learner).nextLesson();
    if (lesson == nullptr) {
        return PuzzleActivity::tr("That was the last one. %1 is the right opponent for you.").arg(opponent);
    }
    return PuzzleActivity::tr(
               "That was the last one. Your next lesson is “%1”, and %2 is the right opponent for you.")
        .arg(lesson->title, opponent);
}

} // namespace

PuzzleActivity::PuzzleActivity(Profiles& profiles, const QString& dataFolder, const Environment& environment)
    : profiles_(profiles), dataFolder_(dataFolder), dice_(environment.seed), round_(environment),
      importer_(dataFolder), worksheet_(dataFolder, environment.seed + 1) {
    connect(&round_, &PuzzleRound::changed, this, [this] {
        if (isSetOver()) {
            emit setFinished();
        }
        emit changed();
    });
    connect(&round_, &PuzzleRound::decided, this, &PuzzleActivity::record);
    connect(&profiles_, &Profiles::switched, this, [this] {
        picker_.cancel();
        source_ = {};
        placement_.reset();
        ratingChange_ = 0;
        results_.clear();
        offered_.clear();
        round_.clear();
        setInView(isInView_);
    });
}

void PuzzleActivity::choose(PuzzleSource source) {
    if (source.count == 0 && !source.ownMistakes && isBeginner(profiles_.record())) {
        source.count = puzzlesInASet;
    }
    if (source.theme && !builtInThemes().has(*source.theme)) {
        source.theme.reset();
    }
    if (source.count > 0 || source_.count > 0) {
        results_.clear();
    }
    source_ = source;
    placement_.reset();
    pick();
}

void PuzzleActivity::startPlacement() {
    if (placement_ && !placement_->isOver()) {
        return;
    }
    source_ = {.count = Placement::positions};
    results_.clear();
    placement_.emplace();
    pick();
}

void PuzzleActivity::setInView(bool isInView) {
    isInView_ = isInView;
    if (isInView && round_.phase() == PuzzleRound::Phase::idle && !isSetOver()) {
        choose(source_);
    }
}

void PuzzleActivity::next() {
    if (isSetOver()) {
        placement_ ? emit placed() : choose(source_);
        return;
    }
    const bool countsAsMiss = placement_ && round_.isUndecided();
    // With no puzzle to follow, the board would be left empty.
    if (isSetFull() || (countsAsMiss && std::ssize(results_) + 1 == source_.count)) {
        round_.showSolution();
        return;
    }
    if (countsAsMiss) {
        record(PuzzleResult::missed);
    }
    pick();
}

bool PuzzleActivity::isSetFull() const {
    return source_.count > 0 &&
           (std::ssize(results_) >= source_.count || (source_.ownMistakes && mistakesDue() == 0));
}

bool PuzzleActivity::isSetOver() const {
    using enum PuzzleRound::Phase;
    return (round_.phase() == idle || round_.phase() == finished) && isSetFull();
}

bool PuzzleActivity::showsRating() const {
    return !source_.ownMistakes && !placement_ && !isBeginner(profiles_.record());
}

PuzzleWish PuzzleActivity::wish() const {
    const LearnerRecord learner = profiles_.record();
    PuzzleWish wish = source_.count > 0 && !placement_
                          ? gentleWish(learner, Schooling(learner), source_.theme)
                          : PuzzleWish{placement_ ? placement_->nextRating() : rating(), source_.theme,
                                       triedPuzzlesOf(learner)};
    wish.seen += offered_;
    return wish;
}

void PuzzleActivity::pick() {
    const auto answer = [this](const Worker::Job& job, const PuzzleTask& task) {
        job.reply([this, task] {
            if (const Puzzle* puzzle = task.puzzle()) {
                offered_.insert(QString::fromStdString(puzzle->id));
            }
            round_.start(task);
        });
    };
    const auto left = round_.task() ? std::optional(round_.task()->start()) : std::nullopt;
    ratingChange_ = 0;
    if (!source_.ownMistakes) {
        picker_.start(
            [answer, wish = wish(), folder = dataFolder_, seed = dice_.next()](const Worker::Job& job) {
                ImportedPuzzles imported(folder);
                answer(job, taskFor(pickPuzzles(wish, 1, imported, Random(seed)).at(0)));
            });
        round_.hold();
    } else if (const auto mistake = nextDueMistake(profiles_.record(), left)) {
        picker_.start([answer, mistake](const Worker::Job& job) { answer(job, taskFor(*mistake)); });
        round_.hold();
    } else {
        picker_.cancel();
        round_.clear();
    }
}

void PuzzleActivity::record(PuzzleResult result) {
    results_.push_back(result);
    const int before = rating();
    const PuzzleTask& task = *round_.task();
    if (placement_) {
        placement_->add(task.puzzle()->rating, result == PuzzleResult::solved);
        if (placement_->isOver()) {
            profiles_.record().recordPlacement(placement_->estimate());
        }
        return;
    }
    task.puzzle() ? recordPuzzleTry(profiles_.record(), *task.puzzle(), result)
                  : recordPractice(profiles_.record(), *task.mistake(), result == PuzzleResult::solved);
    ratingChange_ = rating() - before;
}

void PuzzleActivity::endSet(Notice& notice) {
    const auto solved = std::ssize(results_) - std::ranges::count(results_, PuzzleResult::missed);
    const QString tally =
        placement_ ? describeStart(profiles_.record())
                   : tr("That was the last one. You solved %1 of %2.").arg(solved).arg(results_.size());
    if (round_.phase() == PuzzleRound::Phase::idle) {
        notice = {Notice::Kind::coach, {tr("All done"), tally}};
    } else {
        notice.aside = (notice.aside + ' ' + tally).trimmed();
    }
    if (notice.kind == Notice::Kind::right && solved * 2 > std::ssize(results_)) {
        notice.kind = Notice::Kind::celebration;
    }
    if (source_.ownMistakes && mistakesDue() == 0) {
        notice.offers.push_back({"otherPuzzles", tr("Other puzzles"), [this] { choose({}); }, true});
    } else {
        notice.offers.push_back(
            {"anotherSet", placement_ ? tr("See my plan") : tr("Another set"), [this] { next(); }, true});
    }
}

Notice PuzzleActivity::notice() {
    Notice notice = round_.notice();
    if (isSetOver() && !results_.empty()) {
        endSet(notice);
    } else if (placement_ && round_.phase() == PuzzleRound::Phase::refuted && !round_.isUndecided()) {
        notice.offers = {{"nextPuzzle", tr("Next puzzle"), [this] { next(); }, true}};
    } else if (placement_ && notice.kind == Notice::Kind::yourTurn) {
        notice.aside = tr("Some of these are meant to be too hard. Skip one if you do not see the answer.");
    } else if (source_.theme && notice.kind == Notice::Kind::yourTurn && source_.count > 0 &&
               skillOf(*source_.theme) && !Schooling(profiles_.record()).knows(*skillOf(*source_.theme))) {
        notice.aside = tr("You have not had the lesson on this yet.");
        notice.topic = topicOfTheme(codeOf(*source_.theme));
    } else if (round_.phase() == PuzzleRound::Phase::idle && source_.ownMistakes) {
        notice = {.kind = Notice::Kind::coach,
                  .explanation =
                      explainNoneDue(mistakesWaiting(profiles_.record()), profiles_.record().today()),
                  .offers = {{"otherPuzzles", tr("Other puzzles"), [this] { choose({}); }, true}}};
    } else if (round_.phase() == PuzzleRound::Phase::finished) {
        notice.offers.push_back({"nextPuzzle", tr("Next puzzle"), [this] { next(); }, true});
        if (const OwnMistake* mistake = round_.task()->mistake()) {
            const Fault fault = faultIn(mistake->assessment);
            const std::vector<Skill>& skills = fault.allowed.empty() ? fault.missed : fault.allowed;
            for (const MistakeCount& common : commonMistakes(profiles_.record())) {
                if (!skills.empty() && common.skill == skills.front() && common.recurs()) {
                    notice.aside += ' ' + tr("This kind of mistake has come up in %n game(s) of yours.",
                                             nullptr, common.games);
                    notice.topic = topicOfTheme(codeOf(common.skill));
                }
            }
        }
    }
    return notice;
}

} // namespace classmate
