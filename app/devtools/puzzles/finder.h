#pragma once

#include "app/devtools/puzzles/hunts.h"
#include "core/puzzles/puzzle.h"

#include <functional>

namespace classmate::finding {

/// Plays the hunt's games until its wishes are met. The finds are the same with any number of threads.
/// `onProgress` hears how many games have been played, and how many puzzles found.
std::vector<Puzzle> findPuzzles(const Hunt& hunt, int threads,
                                const std::function<void(int, std::size_t)>& onProgress = {});

} // namespace classmate::finding
