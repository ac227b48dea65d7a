#pragma once

#include "core/opponents/opponent.h"

namespace classmate {

/// Plays by the first of six rules that gives it a move, and never looks further ahead.
class Greedy : public Opponent {
public:
    /// Without a seed it takes no chances: it plays the first move that a rule gives.
    explicit Greedy(std::optional<std::uint64_t> seed) : seed_(seed) {}

    ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                        std::stop_token stop) override;

private:
    std::optional<std::uint64_t> seed_;
};

} // namespace classmate
