#pragma once

#include "core/course/drill.h"

namespace classmate::course {

/// For the goals under which all the rules hold.
std::unique_ptr<Drill> startMoveDrill(const Exercise& exercise, std::uint64_t seed);

} // namespace classmate::course
