#pragma once

#include "core/activities/puzzles/puzzle_desk.h"

namespace classmate {

/// One way of doing puzzles: which come, what their results count towards, and when they end.
class PuzzleSeries : public QObject {
    Q_OBJECT

public:
    explicit PuzzleSeries(PuzzleDesk& desk) : desk_(desk) {}

    /// Brings the first puzzle or the next one, which skips any that is open. After the end, it starts again.
    virtual void next() = 0;
    virtual void record(PuzzleResult result) = 0;
    /// Adds its own words and ways on to the round's.
    virtual void complete(Notice& notice) = 0;

    /// A few words on how far it has come.
    [[nodiscard]] virtual QString status() const = 0;
    [[nodiscard]] virtual std::optional<std::chrono::seconds> clock() const { return std::nullopt; }
    /// Whether it has counted off a set of the kind that the day's plan asks for.
    [[nodiscard]] virtual bool isSetOver() const { return false; }
    /// Hints and the solution.
    [[nodiscard]] virtual bool allowsHelp() const { return true; }
    [[nodiscard]] virtual bool allowsSkip() const;

protected:
    using Phase = PuzzleRound::Phase;

    [[nodiscard]] PuzzleDesk& desk() const { return desk_; }
    [[nodiscard]] Phase phase() const { return desk_.round().phase(); }
    [[nodiscard]] int missed() const;
    [[nodiscard]] int solved() const;
    [[nodiscard]] Notice::Offer nextPuzzle();

private:
    PuzzleDesk& desk_;
};

} // namespace classmate
