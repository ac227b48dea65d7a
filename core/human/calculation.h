#pragma once

#include "core/human/sight.h"

namespace classmate::human {

/// What looking ahead says of one move.
struct Calculation {
    /// From the sight.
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

/// Looks deeply at the moves that appeal most and at the engine's choice. The result is in the order of the
/// sight's moves, and depends on no earlier call.
std::vector<Calculation> calculate(Engine& engine, const History& history, const Sight& sight,
                                   std::span<const float> appeals, Effort effort,
                                   const std::stop_token& stop = {});

} // namespace classmate::human
