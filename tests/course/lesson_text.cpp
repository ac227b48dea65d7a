#include "tests/course/lesson_text.h"

#include <QTemporaryFile>

namespace classmate::test {

tl::expected<Course, LessonFaults> readLessonBytes(const QByteArray& bytes, const QLocale& locale) {
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush()) {
        qFatal("A temporary file cannot be written.");
    }
    return readCourse({file.fileName()}, locale).map_error([&file](LessonFaults faults) {
        faults.replaceInStrings(file.fileName(), "file");
        return faults;
    });
}

Exercise exerciseOf(const QString& lines) {
    const auto read = readLessonBytes(
        (lessonHead() + "exercise: 1\nsay: Go.\n" + QString(lines).replace(';', '\n')).toUtf8());
    if (!read) {
        qFatal("%s", qPrintable(read.error().front()));
    }
    return read->lessons().front()->exercises().front();
}

} // namespace classmate::test
