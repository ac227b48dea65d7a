#pragma once

#include "core/engine/search_limits.h"

#include <atomic>
#include <stop_token>

namespace classmate::engine {

/// How long to think about one move.
struct TimePlan {
    /// No new depth is begun after about this long.
    std::chrono::milliseconds usual;
    std::chrono::milliseconds most;
};

TimePlan planTime(const ClockState& clock);

/// Says when a search must end. All its threads share it.
class Budget {
public:
    Budget(const SearchLimits& limits, std::stop_token stop);

    void spend(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }
    void cancel() { cancelled_ = true; }

    [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    [[nodiscard]] std::chrono::milliseconds elapsed() const;
    [[nodiscard]] bool isOutOfNodes() const { return maxNodes_ && nodes() >= *maxNodes_; }
    /// Stopped, cancelled or out of time.
    [[nodiscard]] bool isInterrupted() const;
    /// Whether that share of the usual time for a move has gone. Never, without a clock.
    [[nodiscard]] bool hasUsed(int percent) const;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::stop_token stop_;
    std::optional<std::uint64_t> maxNodes_;
    std::optional<std::chrono::milliseconds> maxTime_;
    std::optional<std::chrono::milliseconds> usualTime_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace classmate::engine
