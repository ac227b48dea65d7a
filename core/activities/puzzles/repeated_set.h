#pragma once

#include "core/activities/puzzles/puzzle_series.h"
#include "core/progress/puzzle_training.h"

namespace classmate {

/// The learner's own set of puzzles, round after round until they are quick. It goes on where it was left.
class RepeatedSet : public PuzzleSeries {
    Q_OBJECT

public:
    static constexpr int usualSize = 10;
    /// For each puzzle, on average, in a round with no miss.
    static constexpr std::chrono::seconds quickTime{15};

    using PuzzleSeries::PuzzleSeries;

    /// It takes the place of the set before it.
    void makeAnew(std::optional<PuzzleTheme> theme, PuzzleLevel level, int size);

    void next() override;
    void record(PuzzleResult result) override;
    void complete(Notice& notice) override;
    [[nodiscard]] QString status() const override;

signals:
    /// The learner wants to see all rounds, or to make a new set.
    void overviewWanted();

private:
    [[nodiscard]] bool isRoundOver() const {
        return !isOpen_ && set_ && !set_->rounds.empty() && set_->isBetweenRounds();
    }
    void deal();
    void sumUp(Notice& notice);

    std::optional<PuzzleSet> set_;
    /// A puzzle has been asked for, and has no result yet.
    bool isOpen_ = false;
};

/// "Round 2: 8 of 10 solved in 3:05."
QString describeRound(const PuzzleSet& set, std::size_t index);

} // namespace classmate
