#pragma once

#include "core/course/course.h"
#include "core/homework/envelope.h"
#include "core/homework/homework.h"
#include "core/storage/data_folder.h"

#include <stop_token>

namespace classmate {

/// In the data folder.
inline constexpr QLatin1StringView homeworkFolder("homework");

HomeworkTask taskOfBuiltIn(const Lesson& lesson);
/// With the text of that lesson, and neither the file's other lessons nor its author's comments. Each
/// exercise is played through, so it belongs in a job. The error is the first fault.
Checked<HomeworkTask> taskOfOwnLesson(const QString& path, const QString& lesson,
                                      const std::stop_token& stop = {});

/// Whether this Classmate has, or can read, each of its lessons with the exercises that it names.
Checked<Homework> withLessonsChecked(const Homework& homework);

/// Where an own lesson's text is put to be opened. The name is a checksum of the text.
QString lessonFileOf(const HomeworkTask& task, const DataFolder& folder);

} // namespace classmate
