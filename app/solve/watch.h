#pragma once

#include "core/solver/solver.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace classmate::solve {

/// Stands by for the length of one job: it stops the job at its time or at Ctrl+C, and shows its progress.
class Watch {
public:
    explicit Watch(std::optional<double> seconds);
    ~Watch();
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;

    [[nodiscard]] std::stop_token token() const { return job_.get_token(); }
    [[nodiscard]] double seconds() const;

    void note(solver::Progress progress);
    /// Wipes the progress line for good, so that results can be printed.
    void endProgress();

    static bool wasInterrupted();

private:
    void run(const std::stop_token& over);

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<double> limit_;
    std::stop_source job_;
    std::mutex lock_;
    std::condition_variable_any waker_;
    solver::Progress progress_;
    bool showsProgress_ = true;
    int shownSecond_ = 0;
    void (*earlierHandler_)(int);
    std::jthread thread_;
};

} // namespace classmate::solve
