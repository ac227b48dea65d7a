#pragma once

#include "core/course/course_reader.h"

namespace classmate::test {

/// Four lines that open a unit and a lesson.
inline QString lessonHead() {
    return "unit: u\ntitle: U\nlesson: l\ntitle: L\n";
}

/// The faults name the file "file".
tl::expected<Course, LessonFaults> readLessonBytes(const QByteArray& bytes,
                                                   const QLocale& locale = QLocale::c());

/// The lines of one exercise, with semicolons between them. A fault ends the program.
Exercise exerciseOf(const QString& lines);

} // namespace classmate::test
