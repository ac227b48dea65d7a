#pragma once

#include "core/activities/authoring/printed_exercise.h"

namespace classmate {

/// A worksheet as a PDF, with the author's tasks. For any thread.
QByteArray lessonSheetOf(std::span<const PrintedExercise> exercises, const QString& title);

} // namespace classmate
