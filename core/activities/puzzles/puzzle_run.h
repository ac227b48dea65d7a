#pragma once

#include "core/activities/puzzles/puzzle_series.h"

#include <QTimer>

namespace classmate {

/// Harder and harder puzzles until three are missed or the time is up, and then another look at the missed
/// ones.
class PuzzleRun : public PuzzleSeries {
    Q_OBJECT

public:
    static constexpr int mostMisses = 3;
    static constexpr std::chrono::seconds usualTime = std::chrono::minutes(3);

    PuzzleRun(PuzzleDesk& desk, bool isTimed);

    void next() override;
    void record(PuzzleResult result) override;
    void complete(Notice& notice) override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] std::optional<std::chrono::seconds> clock() const override;
    [[nodiscard]] bool allowsHelp() const override { return stage_ == Stage::reviewing; }
    [[nodiscard]] bool allowsSkip() const override {
        return stage_ != Stage::over && PuzzleSeries::allowsSkip();
    }

signals:
    void ticked();

private:
    enum class Stage : std::uint8_t { unbegun, running, over, reviewing };

    void begin();
    void deal();
    void review(std::size_t miss);
    void tick();
    void end();
    void sumUp(Notice& notice);

    bool isTimed_;
    Stage stage_ = Stage::unbegun;
    /// A puzzle has been asked for, and has no result yet.
    bool isOpen_ = false;
    int bestBefore_ = 0;
    int lastRating_ = 0;
    std::vector<Puzzle> misses_;
    std::size_t reviewed_ = 0;
    /// It stays as it was when the run ended.
    std::chrono::seconds timeLeft_{};
    QTimer ticker_;
    Pause pause_;
};

} // namespace classmate
