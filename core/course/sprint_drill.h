#pragma once

#include "core/course/drill.h"

namespace classmate::course {

std::unique_ptr<Drill> startSprint(const Board& board, Sprint goal, std::uint64_t seed);

} // namespace classmate::course
