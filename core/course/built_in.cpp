#include "core/course/built_in.h"

#include "core/course/outline_reader.h"
#include "core/text/language.h"

#include <QDir>

#include <map>
#include <mutex>

namespace classmate {

QStringList builtInLessonFiles() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/course").entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

const Course& builtInCourse() {
    return builtInCourseIn(currentLanguage());
}

const Course& builtInCourseIn(const QString& language) {
    static std::mutex mutex;
    static std::map<QString, Course> byLanguage;
    const std::scoped_lock lock(mutex);
    if (!byLanguage.contains(language)) {
        byLanguage.emplace(language, readOutline(builtInLessonFiles(), language));
    }
    return byLanguage.at(language);
}

} // namespace classmate
