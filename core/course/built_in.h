#pragma once

#include "core/course/course.h"

#include <QStringList>

namespace classmate {

/// The files of resources/course, in their order.
QStringList builtInLessonFiles();

/// In the language of the default locale. Its outline is read at first use, and so is each lesson's body.
const Course& builtInCourse();
/// Any thread may ask.
const Course& builtInCourseIn(const QString& language);

} // namespace classmate
