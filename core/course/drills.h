#pragma once

#include "core/course/drill.h"

// The exercises in which nothing moves.

namespace classmate::course {

std::unique_ptr<Drill> startFinding(const Exercise& exercise);
std::unique_ptr<Drill> startQuestion(const Exercise& exercise);

/// Says how a square gets its name, and shows its file and rank.
Explanation explainSquare(Square square);

Feedback askForSquare();

std::unique_ptr<Drill> startCollecting(const Exercise& exercise, Collect goal);

/// For the goals under which all the rules hold.
std::unique_ptr<Drill> startMoveDrill(const Exercise& exercise, std::uint64_t seed,
                                      const std::stop_token& stop);

std::unique_ptr<Drill> startGuessing(const Exercise& exercise);

std::unique_ptr<Drill> startRace(const Setup& setup, Race goal, std::uint64_t seed);

std::unique_ptr<Drill> startSprint(const Board& board, Sprint goal, std::uint64_t seed);

} // namespace classmate::course
