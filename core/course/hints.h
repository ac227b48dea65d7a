#pragma once

#include "core/course/drill.h"

namespace classmate::course {

struct HintStep {
    Explanation explanation;
    /// In stars. The idea is free, the piece costs one and the move two.
    int cost;
};

/// Slow. What would have been right, for after a miss in a test.
std::optional<Explanation> answerOf(const Drill& drill, const std::stop_token& stop);

/// Slow. Each gives away more than the one before.
std::vector<HintStep> hintsFor(const Exercise& exercise, const Drill& drill, const std::stop_token& stop);

} // namespace classmate::course
