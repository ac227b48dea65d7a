#pragma once

#include "core/engine/engine.h"
#include "core/opponents/opponent.h"

namespace classmate {

/// The highest level: the engine's best move, after one of several sound openings.
class FullStrength : public Opponent {
public:
    /// It starts each search afresh and with a fixed number of nodes, so that a game can be repeated.
    explicit FullStrength(std::uint64_t seed) : seed_(seed) {}
    /// For a match: it keeps to those limits and the clock, and remembers its earlier searches.
    FullStrength(std::uint64_t seed, const SearchLimits& limits) : seed_(seed), limits_(limits) {}

    ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                        std::stop_token stop) override;

private:
    std::uint64_t seed_;
    std::optional<SearchLimits> limits_;
    Engine engine_;
};

/// Whether the game is within three moves of the usual start.
bool isEarlyOpening(const History& history);

/// One of the moves that are as good as the best, or very nearly.
Choice chooseOpeningMove(Engine& engine, const History& history, SearchLimits limits, std::uint64_t seed,
                         std::stop_token stop);

} // namespace classmate
