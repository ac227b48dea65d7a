#include "core/activities/puzzles/repeated_set.h"

#include "core/activities/puzzles/puzzle_words.h"
#include "core/wording/phrases.h"

namespace classmate {

QString describeRound(const PuzzleSet& set, std::size_t index) {
    const SetRound& round = set.rounds[index];
    //: %4 is a time, such as 3:05.
    return (set.isComplete(round) ? RepeatedSet::tr("Round %1: %2 of %3 solved in %4.")
                                  : RepeatedSet::tr("Round %1 so far: %2 of %3 solved in %4."))
        .arg(index + 1)
        .arg(round.solved())
        .arg(round.results.size())
        .arg(minutesAndSeconds(std::chrono::round<std::chrono::seconds>(round.time)));
}

void RepeatedSet::makeAnew(std::optional<PuzzleTheme> theme, PuzzleLevel level, int size) {
    set_.reset();
    isOpen_ = true;
    desk().results().clear();
    desk().pick(desk().wishFor({theme}, isBeginner(desk().learner()), level), size,
                [this](std::vector<Puzzle> puzzles) {
                    std::ranges::sort(puzzles, {}, &Puzzle::rating);
                    recordNewSet(desk().learner(), puzzles);
                    deal();
                });
}

void RepeatedSet::next() {
    PuzzleRound& round = desk().round();
    // A skipped puzzle counts as missed. The round's last one stays, for the words that end the round.
    if (isOpen_ && round.isUndecided() && set_->nextPlace() + 1 < set_->puzzles.size()) {
        record(PuzzleResult::missed);
        deal();
    } else if (isOpen_ || (isRoundOver() && phase() != Phase::finished)) {
        round.showSolution();
    } else {
        deal();
    }
}

void RepeatedSet::deal() {
    set_ = puzzleSetOf(desk().learner());
    if (!set_) {
        makeAnew(std::nullopt, PuzzleLevel::usual, usualSize);
        return;
    }
    isOpen_ = true;
    desk().results() = set_->isBetweenRounds() ? std::vector<PuzzleResult>() : set_->rounds.back().results;
    desk().deal(set_->puzzles[set_->nextPlace()]);
    desk().resetThinkingTime();
}

void RepeatedSet::record(PuzzleResult result) {
    // Whoever takes longer has probably left the room.
    constexpr Clock::Duration longest = std::chrono::minutes(5);
    recordSetTry(desk().learner(), *set_, result, std::min(desk().thinkingTime(), longest));
    set_ = puzzleSetOf(desk().learner());
    isOpen_ = false;
    desk().results().push_back(result);
}

QString RepeatedSet::status() const {
    return set_ ? tr("Round %1: %2 of %3 done")
                      .arg(set_->nextRound() - (isRoundOver() ? 1 : 0))
                      .arg(desk().results().size())
                      .arg(set_->puzzles.size())
                : QString();
}

void RepeatedSet::complete(Notice& notice) {
    if (phase() == Phase::finished) {
        isRoundOver() ? sumUp(notice) : notice.offers.push_back(nextPuzzle());
    }
}

void RepeatedSet::sumUp(Notice& notice) {
    const std::size_t last = set_->rounds.size() - 1;
    const SetRound& round = set_->rounds[last];
    const auto size = static_cast<int>(set_->puzzles.size());
    const bool isQuick = round.solved() == size && round.time <= size * desk().allowed(quickTime);
    notice.aside =
        joined({last > 0 && !isQuick ? describeRound(*set_, last - 1) : QString(), describeRound(*set_, last),
                isQuick ? tr("That is quick. You are ready for a new set.") : QString()});
    notice.kind = isQuick ? Notice::Kind::celebration : notice.kind;
    notice.offers.push_back({"nextRound", tr("Next round"), [this] { next(); }, !isQuick});
    notice.offers.push_back({"allRounds", isQuick ? tr("A new set") : tr("All rounds"),
                             [this] { emit overviewWanted(); }, isQuick});
}

} // namespace classmate
