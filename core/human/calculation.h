#pragma once

#include "core/engine/engine.h"

namespace classmate::human {

/// What looking ahead says of one move.
struct Calculation {
    /// Once the captures that follow it are over.
    Score glance;
    /// For a move that was not examined, this assumes that it is as far behind the best as at a glance.
    Score deep;
    bool isExamined = false;
};

struct Effort {
    int depth = 5;
    /// For each of two searches.
    std::uint64_t nodes = 8'000;
};

/// Looks at every move briefly, and deeply at those that appeal most and at the engine's choice.
/// The result is in the order of `moves`, which must be all the legal ones, and depends on no earlier call.
std::vector<Calculation> calculate(Engine& engine, const History& history, std::span<const Move> moves,
                                   std::span<const float> appeals, Effort effort,
                                   const std::stop_token& stop = {});

} // namespace classmate::human
