#pragma once

#include "core/course/drill.h"

// The exercises in which nothing moves.

namespace classmate::course {

std::unique_ptr<Drill> startFinding(const Exercise& exercise);
std::unique_ptr<Drill> startQuestion(const Exercise& exercise);

/// Says how a square gets its name, and shows its file and rank.
Explanation explainSquare(Square square);

Feedback askForSquare();

} // namespace classmate::course
