#pragma once

#include "core/engine/engine.h"
#include "core/opponents/opponent.h"

namespace classmate {

/// The highest level: the engine's best move, after one of several sound openings.
class FullStrength : public Opponent {
public:
    explicit FullStrength(std::uint64_t seed) : seed_(seed) {}

    ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                        std::stop_token stop) override;

private:
    std::uint64_t seed_;
    Engine engine_;
};

} // namespace classmate
