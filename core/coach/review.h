#pragma once

#include "core/coach/analysis.h"
#include "core/coach/assessment.h"

namespace classmate {

struct ReviewOptions {
    /// For a doubtful move. The others get a quarter, and one on the edge of a mistake more.
    std::uint64_t nodes = 30'000;
    int threads = 1;
    /// Called after each move, on any of the threads, but on one at a time.
    std::function<void(std::size_t pliesDone)> onProgress;
};

/// One entry for each move, the same on any number of threads. Nothing if it was stopped.
std::optional<std::vector<MoveAnalysis>> analyseGame(const History& game, const ReviewOptions& options,
                                                     const std::stop_token& stop = {});

/// The moves count as given for as long as they follow `given`.
std::vector<Assessment> assessGame(const History& game, std::span<const MoveAnalysis> analysis,
                                   std::span<const Move> given = {});

} // namespace classmate
