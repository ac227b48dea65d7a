#pragma once

#include "core/activities/worker.h"
#include "core/uci/analyst.h"

#include <QTimer>

namespace classmate {

/// Gives every legal move of a position a score, deeper and deeper, and then rests.
class CandidateScores : public QObject {
    Q_OBJECT

public:
    CandidateScores();

    /// Does nothing if that position is being scored already. An engine with no path means our own engine.
    void score(const History& history, const OutsideEngine& outside);
    void clear();
    /// Until it is resumed, or given another position.
    void setPaused(bool paused);

    /// The position that the report is about.
    [[nodiscard]] std::optional<Position> position() const;
    [[nodiscard]] const SearchReport& report() const { return report_; }
    /// A few words on one of the report's lines.
    [[nodiscard]] QString remarkOn(const Line& line) const;
    [[nodiscard]] const std::optional<OpponentFailure>& failure() const { return failure_; }
    [[nodiscard]] bool isLoading() const { return loading_; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    [[nodiscard]] bool isFinished() const { return finished_; }

signals:
    void updated();

private:
    void search(const History& history, const OutsideEngine& outside, const Worker::Job& job);
    Readiness load(const OutsideEngine& outside, const Worker::Job& job);
    void setLoading(bool loading);
    void waitWhilePaused(const std::stop_token& stop);
    void receive(const SearchReport& report);

    std::optional<History> history_;
    OutsideEngine outside_;
    SearchReport report_;
    std::optional<SearchReport> arrivedInPause_;
    std::optional<OpponentFailure> failure_;
    bool loading_ = false;
    bool finished_ = false;
    QTimer throttle_;

    std::mutex pauseMutex_;
    std::condition_variable_any resumed_;
    bool paused_ = false;

    /// It belongs to the worker's thread.
    std::optional<Analyst> analyst_;
    Worker worker_{[this] { analyst_.reset(); }};
};

} // namespace classmate
