#pragma once

#include "core/engine/engine.h"
#include "core/opponents/opponent.h"
#include "core/rules/random.h"

namespace classmate {

/// Plays as a person of some rating would.
class RatedPlayer : public Opponent {
public:
    /// Without a seed it always plays its likeliest move.
    RatedPlayer(int rating, std::optional<std::uint64_t> seed) : rating_(rating), seed_(seed) {}

    ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                        std::stop_token stop) override;

private:
    Choice deliberate(const History& history, Random& dice, const std::stop_token& stop);
    Choice finishOff(const History& history, const std::stop_token& stop);

    int rating_;
    std::optional<std::uint64_t> seed_;
    Engine engine_{{1}};
};

} // namespace classmate
