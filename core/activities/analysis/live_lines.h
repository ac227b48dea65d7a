#pragma once

#include "core/activities/worker.h"
#include "core/uci/analyst.h"

#include <QTimer>

namespace classmate {

/// The best lines of one position, deeper and deeper. It rests when more depth would hardly change them.
class LiveLines : public QObject {
    Q_OBJECT

public:
    struct Question {
        /// It must have a legal move.
        History history;
        int lines;
        /// With no path, our own.
        OutsideEngine engine;

        bool operator==(const Question& other) const;
    };

    LiveLines();

    /// In place of the usual ones, from the next search on.
    void setLimits(SearchLimits limits) { limits_ = std::move(limits); }

    /// Does nothing if that question is being answered, or has been.
    void ask(const Question& question);
    /// What it has found stays, and the same question takes the search up again.
    void pause();
    void clear();
    /// After a failure.
    void askAgain();

    [[nodiscard]] const std::optional<Question>& question() const { return question_; }
    /// Best first.
    [[nodiscard]] const std::vector<Line>& lines() const { return report_.lines; }
    [[nodiscard]] int depth() const { return report_.depth; }
    [[nodiscard]] bool isSearching() const { return state_ == State::loading || state_ == State::searching; }
    [[nodiscard]] bool isLoading() const { return state_ == State::loading; }
    [[nodiscard]] bool isFinished() const { return state_ == State::finished; }
    [[nodiscard]] const std::optional<OpponentFailure>& failure() const { return failure_; }

signals:
    void updated();

private:
    enum class State : std::uint8_t { paused, loading, searching, finished };

    void begin();
    void search(const Question& question, const SearchLimits& limits, const Worker::Job& job);
    void enter(State state);
    void receive(SearchReport report);
    void publish();

    /// The time is for engines that count few nodes, and tells a silent one from a slow one.
    SearchLimits limits_{.depth = 20, .time = std::chrono::seconds(10)};
    std::optional<Question> question_;
    State state_ = State::paused;
    SearchReport report_;
    std::optional<SearchReport> unpublished_;
    std::optional<OpponentFailure> failure_;
    QTimer throttle_;

    /// It belongs to the worker's thread.
    std::optional<Analyst> analyst_;
    Worker worker_{[this] { analyst_.reset(); }};
};

} // namespace classmate
