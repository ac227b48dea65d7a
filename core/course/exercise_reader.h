#pragma once

#include "core/course/course.h"
#include "core/course/fields.h"

namespace classmate::course {

/// All but its id and place. It takes the lesson's heading and hint if it has none of its own.
Parsed<Exercise> readExercise(const Section& section, const Section& lesson);

} // namespace classmate::course
