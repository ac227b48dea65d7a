#include "core/activities/puzzles/puzzle_run.h"

#include "core/progress/puzzle_training.h"
#include "core/wording/phrases.h"

namespace classmate {

PuzzleRun::PuzzleRun(PuzzleDesk& desk, bool isTimed)
    : PuzzleSeries(desk), isTimed_(isTimed), pause_(desk.environment()) {
    ticker_.setInterval(std::chrono::milliseconds(100));
    ticker_.callOnTimeout(this, &PuzzleRun::tick);
}

void PuzzleRun::next() {
    if (stage_ == Stage::reviewing) {
        review(reviewed_ + 1);
    } else if (stage_ != Stage::running) {
        begin();
    } else if (!isOpen_) {
        deal();
    } else if (desk().round().isUndecided()) {
        record(PuzzleResult::missed);
        stage_ == Stage::running ? deal() : desk().round().hold();
    }
}

void PuzzleRun::begin() {
    stage_ = Stage::running;
    bestBefore_ = bestRunOf(desk().learner(), isTimed_);
    lastRating_ = 0;
    misses_.clear();
    desk().results().clear();
    timeLeft_ = desk().allowed(usualTime);
    deal();
}

void PuzzleRun::deal() {
    // The same ladder for everyone and every time, so that scores can be compared.
    constexpr int firstRung = 400;
    constexpr int rung = 45;
    PuzzleWish wish{firstRung + (rung * static_cast<int>(desk().results().size()))};
    wish.lowestRating = lastRating_;
    pause_.cancel();
    isOpen_ = true;
    desk().deal(wish, PuzzleRound::Rules::oneTry);
}

void PuzzleRun::record(PuzzleResult result) {
    if (stage_ != Stage::running) {
        return;
    }
    const Puzzle& puzzle = *desk().round().task()->puzzle();
    isOpen_ = false;
    lastRating_ = puzzle.rating;
    desk().results().push_back(result);
    // The first puzzle leaves time to read the rules.
    if (isTimed_ && desk().results().size() == 1) {
        desk().resetThinkingTime();
        ticker_.start();
    }
    if (result != PuzzleResult::missed) {
        recordRun(desk().learner(), isTimed_, solved());
        pause_.start(std::chrono::milliseconds(800), [this] { deal(); });
        return;
    }
    misses_.push_back(puzzle);
    if (missed() == mostMisses) {
        end();
    }
}

void PuzzleRun::tick() {
    const auto left =
        std::max(std::chrono::ceil<std::chrono::seconds>(desk().allowed(usualTime) - desk().thinkingTime()),
                 std::chrono::seconds(0));
    if (std::exchange(timeLeft_, left) != left) {
        emit ticked();
    }
    if (left.count() == 0) {
        end();
        desk().round().hold();
    }
}

void PuzzleRun::end() {
    stage_ = Stage::over;
    ticker_.stop();
    pause_.cancel();
    desk().cancel();
}

void PuzzleRun::review(std::size_t miss) {
    reviewed_ = miss;
    if (miss < misses_.size()) {
        stage_ = Stage::reviewing;
        desk().deal(misses_[miss]);
    } else {
        end();
        desk().round().hold();
    }
}

std::optional<std::chrono::seconds> PuzzleRun::clock() const {
    return isTimed_ && stage_ != Stage::reviewing ? std::optional(timeLeft_) : std::nullopt;
}

QString PuzzleRun::status() const {
    return stage_ == Stage::reviewing
               ? tr("Missed puzzle %1 of %2").arg(reviewed_ + 1).arg(misses_.size())
               : tr("Solved: %1. Missed: %2 of %3.").arg(solved()).arg(missed()).arg(mostMisses);
}

void PuzzleRun::complete(Notice& notice) {
    if (stage_ == Stage::over) {
        sumUp(notice);
    } else if (phase() == Phase::finished && stage_ == Stage::reviewing) {
        const bool isLast = reviewed_ + 1 == misses_.size();
        notice.offers.push_back(
            isLast ? Notice::Offer{"nextPuzzle", tr("Back to the result"), [this] { next(); }, true}
                   : nextPuzzle());
    } else if (stage_ == Stage::reviewing) {
        return;
    } else if (phase() == Phase::finished) {
        // The next one comes too soon for more words than these.
        notice = {Notice::Kind::right, {notice.explanation.title, tr("Solved. Here comes the next one.")}};
    } else if (phase() == Phase::refuted && !isOpen_) {
        notice.offers = {nextPuzzle()};
    } else if (desk().results().empty() && notice.kind == Notice::Kind::yourTurn) {
        notice.aside = joined({tr("The puzzles get harder, and three misses end the run."),
                               isTimed_ ? tr("The clock starts after this one.") : QString()});
    }
}

void PuzzleRun::sumUp(Notice& notice) {
    const bool isRecord = solved() > bestBefore_;
    const QString score =
        joined({tr("You solved %n puzzle(s).", nullptr, solved()),
                isRecord ? tr("That is your best so far.") : QString(),
                !isRecord && bestBefore_ > 0 ? tr("Your best is %1.").arg(bestBefore_) : QString()});
    if (phase() == Phase::refuted) {
        notice.aside = joined({tr("That was the third miss."), score});
    } else {
        notice = {isRecord ? Notice::Kind::celebration : Notice::Kind::coach,
                  {missed() == mostMisses ? tr("The run is over") : tr("The time is up"), score}};
    }
    notice.offers = {{"anotherRun", tr("Another run"), [this] { next(); }, true}};
    if (!misses_.empty()) {
        notice.offers.push_back({"seeMissed", tr("See the missed ones"), [this] { review(0); }});
    }
}

} // namespace classmate
