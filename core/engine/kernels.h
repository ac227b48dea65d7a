#pragma once

#include "core/engine/network.h"
#include "core/rules/position.h"

#include <vector>

namespace classmate::engine {

/// The two steps in which the network spends its time. Every set of them gives the same numbers.
struct Kernels {
    using Row = Network::Row;

    /// `result` may be `start`.
    void (*accumulate)(Row& result, const Row& start, const Row& added, const Row& removed);
    /// From the sums of the pieces' rows to the centipawns, for the side to move.
    int (*propagate)(const Network& network, const Position& position, const Row& ours, const Row& theirs);

    /// Those that this processor can run, from the portable ones to the fastest.
    static std::vector<Kernels> available();
};

} // namespace classmate::engine
