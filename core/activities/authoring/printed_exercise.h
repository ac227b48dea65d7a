#pragma once

#include "core/course/course.h"

#include <stop_token>

namespace classmate {

/// An exercise as a worksheet has it.
struct PrintedExercise {
    course::View view;
    /// Nothing if the exercise asks for no move.
    std::optional<Color> mover;
    /// With the choices, if it is a question.
    QString task;
    /// "1. Nc7+ Kd7 2. Nxa8"
    QString answer;
    /// The author's words on it, and on the other moves, each on a line of its own.
    QString remarks;
};

/// Slow. Those of the lesson that can be done on paper, and pass the check.
std::vector<PrintedExercise> printedExercisesOf(const Lesson& lesson, const std::stop_token& stop = {});

} // namespace classmate
