#pragma once

#include "core/course/drill.h"

namespace classmate::course {

std::unique_ptr<Drill> startRace(const Setup& setup, Race goal, std::uint64_t seed);

} // namespace classmate::course
