#pragma once

#include "core/puzzles/puzzle.h"

namespace classmate {

/// What it takes to choose among puzzles, without their positions.
struct PuzzleOutline {
    static PuzzleOutline of(const Puzzle& puzzle);

    std::string id;
    int rating = 0;
    int plies = 0;
    ThemeSet themes;

    bool operator==(const PuzzleOutline&) const = default;
};

/// In no order of rating or theme. The first call skims them, which takes a few milliseconds.
std::span<const PuzzleOutline> builtInOutlines();
/// The one at that place among the outlines.
Puzzle builtInPuzzle(std::size_t place);
/// All of them, in the same order. This takes ten times as long as the outlines, and as much more memory.
std::span<const Puzzle> builtInPuzzles();
/// Those that a built-in puzzle has.
ThemeSet builtInThemes();

} // namespace classmate
