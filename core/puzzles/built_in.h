#pragma once

#include "core/puzzles/puzzle.h"

namespace classmate {

/// In no order of rating or theme. The first call reads them, which takes some milliseconds.
std::span<const Puzzle> builtInPuzzles();
/// Those that a built-in puzzle has.
ThemeSet builtInThemes();

} // namespace classmate
