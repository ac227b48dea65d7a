#pragma once

#include "core/course/referee.h"

namespace classmate::course {

/// Why the move does not meet the condition, or nothing if it does.
std::optional<Ruling> objectionTo(const Condition& condition, const Play& play, Move move,
                                  const Means& means);

} // namespace classmate::course
