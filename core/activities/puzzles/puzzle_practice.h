#pragma once

#include "core/activities/puzzles/puzzle_series.h"

namespace classmate {

/// Puzzles of a theme, a mix, the learner's own mistakes or puzzles in the head, without end or as a set.
class PuzzlePractice : public PuzzleSeries {
    Q_OBJECT

public:
    PuzzlePractice(PuzzleDesk& desk, PuzzleSource source) : PuzzleSeries(desk), source_(std::move(source)) {}

    void next() override;
    void record(PuzzleResult result) override;
    void complete(Notice& notice) override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] bool isSetOver() const override;

private:
    [[nodiscard]] bool isSetFull() const;
    [[nodiscard]] bool hasNoMistakeDue() const;
    [[nodiscard]] Notice::Offer otherPuzzles() const;
    void deal();
    void advise(Notice& notice) const;
    void recallPattern(Notice& notice, const OwnMistake& mistake) const;
    void endSet(Notice& notice);

    PuzzleSource source_;
};

} // namespace classmate
