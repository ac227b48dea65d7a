#include "core/course/built_in.h"

#include "core/course/course_reader.h"

#include <QDir>

namespace classmate {

QStringList builtInLessonFiles() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/course").entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

const Course& builtInCourse() {
    static const Course course = readCourse(builtInLessonFiles()).value();
    return course;
}

} // namespace classmate
