#pragma once

#include "core/puzzles/puzzle.h"
#include "core/rules/history.h"

namespace classmate::finding {

struct LikelyMove {
    Move move;
    float chance;
};

/// The legal moves, each with the chance that a person of that rating plays it at first sight, likeliest
/// first.
std::vector<LikelyMove> firstSightOf(const History& game, int rating);

/// That chance for each of the solver's moves. Any mate counts as the solution.
std::vector<double> solvingChancesOf(const Puzzle& puzzle, int rating);

} // namespace classmate::finding
