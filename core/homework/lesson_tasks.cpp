#include "core/homework/lesson_tasks.h"

#include "core/course/built_in.h"
#include "core/course/course_reader.h"
#include "core/course/lesson_writer.h"
#include "core/course/solution.h"
#include "core/text/printable.h"
#include "core/text/words.h"

namespace classmate {

namespace {

QStringList exercisesOf(const Lesson& lesson) {
    QStringList ids;
    for (const ExerciseOutline& exercise : lesson.outline) {
        ids << exercise.id;
    }
    return ids;
}

/// In a unit of its own, under the same title.
QByteArray textOfLesson(const course::Sections& sections, const QString& lesson) {
    course::Sections kept;
    bool isInside = false;
    for (course::Section section : sections) {
        if (section.head.key == "lesson" || section.head.key == "unit") {
            isInside = section.head.key == "lesson" && section.head.value == lesson;
        }
        section.head.comments.clear();
        for (course::Field& field : section.fields) {
            field.comments.clear();
        }
        if (const course::Field* title = section.find("title");
            isInside && kept.empty() && title != nullptr) {
            kept.push_back({{0, "unit", "homework"}, {*title}});
        }
        if (isInside) {
            kept.push_back(std::move(section));
        }
    }
    return course::writeSections(kept);
}

Checked<void> playThrough(const Lesson& lesson, const std::stop_token& stop) {
    if (const auto demo = course::checkDemo(lesson); !demo) {
        return tl::make_unexpected(demo.error());
    }
    return storeEach(lesson.exercises(), [&stop](const Exercise& exercise) {
        return course::solve(exercise, 0, stop).map([](const auto& /*solution*/) {});
    });
}

bool hasAllOf(const HomeworkTask& task, const Course& course) {
    const Lesson* lesson = course.find(task.lesson);
    return lesson != nullptr &&
           std::ranges::all_of(task.exercises,
                               [ids = exercisesOf(*lesson)](const QString& id) { return ids.contains(id); });
}

} // namespace

HomeworkTask taskOfBuiltIn(const Lesson& lesson) {
    return {.lesson = lesson.id, .exercises = exercisesOf(lesson)};
}

Checked<HomeworkTask> taskOfOwnLesson(const QString& path, const QString& lesson,
                                      const std::stop_token& stop) {
    QByteArray text;
    const auto read = readLessonText(path).and_then([&](const course::Sections& sections) {
        text = textOfLesson(sections, lesson);
        return readCourseBytes(text, QFileInfo(path).fileName());
    });
    if (!read) {
        return tl::make_unexpected(read.error().front());
    }
    if (read->lessons().empty()) {
        return tl::make_unexpected(Words::tr("None of its exercises is finished."));
    }
    const Lesson& only = *read->lessons().front();
    return playThrough(only, stop).map([&] {
        return HomeworkTask{.kind = HomeworkTask::Kind::ownLesson,
                            .lesson = only.id,
                            .exercises = exercisesOf(only),
                            .title = printableLine(only.title),
                            .text = QString::fromUtf8(text)};
    });
}

Checked<Homework> withLessonsChecked(const Homework& homework) {
    for (const HomeworkTask& task : homework.tasks) {
        if (task.kind == HomeworkTask::Kind::lesson && !hasAllOf(task, builtInCourse())) {
            return tl::make_unexpected(Words::tr("it needs a lesson that this Classmate does not have"));
        }
        if (task.kind != HomeworkTask::Kind::ownLesson) {
            continue;
        }
        // The lesson reader would also take a study, or unpack an archive.
        const auto read = readCourseBytes(task.text.startsWith("unit:") ? task.text.toUtf8() : "", {});
        if (!read || !hasAllOf(task, *read)) {
            return tl::make_unexpected(
                Words::tr("its lesson “%1” cannot be read").arg(excerptOf(task.title.toStdString())));
        }
    }
    return homework;
}

QString lessonFileOf(const HomeworkTask& task, const DataFolder& folder) {
    return folder.path(homeworkFolder + ('/' + checksumOf(task.text.toUtf8())) + ".lessons");
}

} // namespace classmate
