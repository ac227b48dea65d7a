#pragma once

#include "core/opponents/opponent.h"

namespace classmate {

/// Searches every move to a fixed depth, and a little further after a capture, as early programs did.
class Classic : public Opponent {
public:
    /// The depth is from 1 to 7. The seed decides between moves of equal value.
    Classic(int depth, std::optional<std::uint64_t> seed) : depth_(depth), seed_(seed) {}

    ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                        std::stop_token stop) override;

    /// When it is stopped or short of time, it settles for a lower depth. It heeds no other limit.
    [[nodiscard]] Choice search(const History& history, const SearchLimits& limits,
                                std::stop_token stop) const;

private:
    int depth_;
    std::optional<std::uint64_t> seed_;
};

} // namespace classmate
