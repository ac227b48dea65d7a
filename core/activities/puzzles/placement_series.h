#pragma once

#include "core/activities/puzzles/puzzle_series.h"
#include "core/progress/placement.h"

namespace classmate {

/// The few puzzles that find out where a learner should start. A skipped one counts as missed.
class PlacementSeries : public PuzzleSeries {
    Q_OBJECT

public:
    using PuzzleSeries::PuzzleSeries;

    void next() override;
    void record(PuzzleResult result) override;
    void complete(Notice& notice) override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] bool isSetOver() const override { return isDecided() && phase() == Phase::finished; }
    [[nodiscard]] bool allowsHelp() const override { return false; }
    [[nodiscard]] bool isDecided() const { return placement_.isOver(); }

signals:
    /// The learner has seen the result, and wants to go on.
    void placed();

private:
    [[nodiscard]] QString describeStart() const;

    Placement placement_;
    bool hasBegun_ = false;
};

} // namespace classmate
