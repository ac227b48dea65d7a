#pragma once

#include "core/course/course.h"

#include <QLocale>
#include <QStringList>

#include <tl/expected.hpp>

namespace classmate {

/// Each is "FILE:LINE: cause".
using LessonFaults = QStringList;

inline bool isLessonFile(const QString& path) {
    return path.endsWith(".lessons", Qt::CaseInsensitive);
}

/// Reads the format of docs/lesson-files.md. "-" is standard input. Whether the exercises can be solved is
/// for `solve` to say.
tl::expected<Course, LessonFaults> readCourse(const QStringList& paths, const QLocale& locale = {});

} // namespace classmate
