#pragma once

#include "core/course/course.h"

#include <QStringList>

namespace classmate {

/// The files of resources/course, in their order.
QStringList builtInLessonFiles();

/// Read at first use, in the language of the default locale.
const Course& builtInCourse();

} // namespace classmate
