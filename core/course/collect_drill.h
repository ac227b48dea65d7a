#pragma once

#include "core/course/drill.h"

namespace classmate::course {

std::unique_ptr<Drill> startCollecting(const Exercise& exercise, Collect goal);

} // namespace classmate::course
