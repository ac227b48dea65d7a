#include "core/course/own_lessons.h"

#include "core/course/course_reader.h"

#include <QCollator>
#include <QDir>

namespace classmate {

namespace {

/// Never empty.
std::vector<OwnLesson> lessonsOfFile(const QString& path) {
    const auto sections = readLessonText(path);
    std::vector<OwnLesson> lessons;
    for (const course::Section& section : sections.value_or(course::Sections())) {
        if (section.head.key == "lesson") {
            lessons.push_back({path, section.head.value, section.in({}).text("title")});
        } else if (section.head.key == "exercise" && !lessons.empty()) {
            ++(section.text("draft") == "yes" ? lessons.back().unfinished : lessons.back().finished);
        }
    }
    if (lessons.empty()) {
        const QString name = QFileInfo(path).fileName();
        QString fault = (sections ? courseOf(*sections, path).error() : sections.error()).front();
        lessons.push_back({.path = path, .title = name, .fault = fault.replace(path, name)});
    }
    return lessons;
}

} // namespace

QStringList ownLessonFilesIn(const QString& dataFolder) {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(dataFolder + '/' + lessonsFolder).entryInfoList({"*.lessons"}, QDir::Files)) {
        paths << file.absoluteFilePath();
    }
    return paths;
}

std::vector<OwnLesson> ownLessonsIn(const QString& dataFolder) {
    std::vector<std::vector<OwnLesson>> files;
    for (const QString& path : ownLessonFilesIn(dataFolder)) {
        files.push_back(lessonsOfFile(path));
    }
    QCollator order;
    order.setNumericMode(true);
    std::ranges::sort(files, [&order](const auto& one, const auto& other) {
        const int byTitle = order.compare(one.front().title, other.front().title);
        return byTitle == 0 ? one.front().path < other.front().path : byTitle < 0;
    });
    std::vector<OwnLesson> lessons;
    for (const auto& file : files) {
        lessons.insert(lessons.end(), file.begin(), file.end());
    }
    return lessons;
}

QString starsKeyOf(const QString& file, const QString& exercise) {
    return file.isEmpty() ? exercise : QString("file:" + QFileInfo(file).completeBaseName() + '/' + exercise);
}

} // namespace classmate
