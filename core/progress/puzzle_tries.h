#pragma once

#include "core/progress/progress.h"
#include "core/puzzles/glicko.h"
#include "core/puzzles/puzzle.h"

#include <QDate>
#include <QSet>

// The current profile's puzzles. Only the first try at each counts.
namespace classmate {

/// The numbers are stored.
enum class PuzzleResult : std::uint8_t {
    missed = 0,
    solved = 1,
    /// With a hint, which leaves the rating as it is.
    helped = 2,
};

Glicko puzzleRatingOf(const Progress& progress, QDate today);
QSet<QString> triedPuzzlesOf(const Progress& progress);
ByPuzzleTheme<int> solvedByThemeOf(const Progress& progress);

Stored recordPuzzleTry(Progress& progress, const Puzzle& puzzle, PuzzleResult result, QDate today);

} // namespace classmate
