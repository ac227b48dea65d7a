#pragma once

#include "core/engine/network.h"

namespace classmate::engine {

/// The two loops in which the network spends its time. Every set of them gives the same numbers.
struct Kernels {
    using Row = Network::Row;

    /// `result` may be `start`.
    void (*accumulate)(Row& result, const Row& start, const Row& added, const Row& removed);
    /// The weighted sum of the clamped and squared hidden values.
    std::int32_t (*activate)(const Row& hidden, const Row& weights);

    static Kernels portable();
    /// With the widest vector instructions that this processor has, of those that the build knows.
    static Kernels fastest();
};

} // namespace classmate::engine
