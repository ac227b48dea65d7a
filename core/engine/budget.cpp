#include "core/engine/budget.h"

namespace classmate::engine {

TimePlan planTime(const ClockState& clock) {
    using std::chrono::milliseconds;
    // The move still has to reach the clock after the search ends.
    constexpr milliseconds delay{20};
    constexpr milliseconds longest = std::chrono::hours(24 * 365);
    const milliseconds remaining = std::clamp(clock.remaining, delay, longest) - delay;
    const milliseconds increment = std::clamp(clock.increment, milliseconds(0), longest);
    const int moves = std::clamp(clock.movesToGo.value_or(25), 1, 25);
    const milliseconds share = (remaining / moves) + (increment * 3 / 4);
    const milliseconds most = std::min(share * 4, remaining * 3 / 4);
    return {std::min(share * 2 / 3, most), most};
}

Budget::Budget(const SearchLimits& limits, std::stop_token stop)
    : stop_(std::move(stop)), maxNodes_(limits.nodes), maxTime_(limits.time) {
    if (limits.clock) {
        const TimePlan plan = planTime(*limits.clock);
        usualTime_ = plan.usual;
        maxTime_ = std::min(plan.most, limits.time.value_or(plan.most));
    }
}

std::chrono::milliseconds Budget::elapsed() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start_);
}

bool Budget::isInterrupted() const {
    return cancelled_ || stop_.stop_requested() || (maxTime_ && elapsed() >= *maxTime_);
}

bool Budget::hasUsed(int percent) const {
    return usualTime_ && elapsed() * 100 >= *usualTime_ * percent;
}

} // namespace classmate::engine
