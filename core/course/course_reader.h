#pragma once

#include "core/course/course.h"
#include "core/course/fields.h"

#include <QLocale>
#include <QStringList>

#include <tl/expected.hpp>

namespace classmate {

/// Each is "FILE:LINE: cause".
using LessonFaults = QStringList;

inline bool isLessonFile(const QString& path) {
    return path.endsWith(".lessons", Qt::CaseInsensitive);
}

/// For files that are not Unicode.
struct LessonEncoding {
    /// If it is empty, one is assumed.
    QByteArray chosen;
    std::function<void(const QString& path, const QByteArray& assumed)> whenAssumed;
};

/// Reads the format of docs/lesson-files.md, or a PGN study. "-" is standard input. Whether the exercises can
/// be solved is for `solve` to say.
tl::expected<Course, LessonFaults> readCourse(const QStringList& paths, const QLocale& locale = {},
                                              const LessonEncoding& encoding = {});
/// `name` stands for the file in faults.
tl::expected<Course, LessonFaults> readCourseBytes(const QByteArray& bytes, const QString& name,
                                                   const QLocale& locale = {});

// The two halves of reading, for the editor: what the file says, and what that means.
tl::expected<course::Sections, LessonFaults> readLessonText(const QString& path,
                                                            const LessonEncoding& encoding = {});
tl::expected<course::Sections, LessonFaults> readLessonText(QIODevice& device, const QString& name,
                                                            const LessonEncoding& encoding = {});
tl::expected<Course, LessonFaults> courseOf(const course::Sections& sections, const QString& name,
                                            const QLocale& locale = {});

} // namespace classmate
