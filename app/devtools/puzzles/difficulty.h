#pragma once

#include "core/puzzles/puzzle.h"

namespace classmate::finding {

/// Numbers that make a puzzle hard or easy. They come from its moves alone, never from its tags or rating.
std::vector<double> difficultySignsOf(Puzzle puzzle);

} // namespace classmate::finding
