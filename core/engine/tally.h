#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace classmate::engine {

/// A running total in which old amounts fade, so that it stays within plus or minus `Limit`.
template <int Limit>
class Tally {
public:
    [[nodiscard]] int value() const { return value_; }

    void add(int amount) {
        amount = std::clamp(amount, -Limit / 4, Limit / 4);
        value_ = static_cast<std::int16_t>(value_ + amount - (value_ * std::abs(amount) / Limit));
    }

private:
    std::int16_t value_ = 0;
};

} // namespace classmate::engine
