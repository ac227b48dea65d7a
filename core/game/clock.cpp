#include "core/game/clock.h"

#include <algorithm>
#include <charconv>

namespace classmate {
namespace {

std::optional<std::chrono::seconds> parseSeconds(std::string_view text) {
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && count >= 0 ? std::optional(std::chrono::seconds(count)) : std::nullopt;
}

} // namespace

std::optional<TimeControl> TimeControl::parse(std::string_view text) {
    const std::size_t plus = text.find('+');
    const auto base = parseSeconds(text.substr(0, plus));
    const auto increment = parseSeconds(plus == std::string_view::npos ? "0" : text.substr(plus + 1));
    if (!base || !increment || base->count() == 0) {
        return std::nullopt;
    }
    return TimeControl{*base, *increment};
}

std::string TimeControl::text() const {
    return std::to_string(base.count()) + '+' + std::to_string(increment.count());
}

Clock::Duration Clock::remaining(Color color, Instant now) const {
    const Duration spent = running_ == color ? now - since_ : Duration::zero();
    return std::max(Duration::zero(), remaining_[color] - spent);
}

void Clock::run(std::optional<Color> color, Instant now) {
    if (running_) {
        remaining_[*running_] = remaining(*running_, now);
    }
    running_ = color;
    since_ = now;
}

void Clock::finishMove(Color mover, Instant now) {
    run(std::nullopt, now);
    remaining_[mover] += increment_;
}

} // namespace classmate
