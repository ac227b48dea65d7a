#pragma once

#include "app/solve/chest_moves.h"
#include "core/solver/solution.h"

namespace classmate::solve {

/// A column for each ply. In short notation, defences that are met alike are joined under a wildcard.
std::vector<std::string> treeLines(const Position& position, solver::Job job,
                                   const solver::SolutionTree& tree, const ChestNotation& notation);

} // namespace classmate::solve
