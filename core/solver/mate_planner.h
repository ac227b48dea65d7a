#pragma once

#include "core/solver/crew.h"

#include <functional>
#include <vector>

namespace classmate::solver {

/// Lists the ways in which the side to move could be mated in help play, with `moves` moves for each side.
/// Every real solution ends in a position that meets one of the plans. No route is supposed to be blocked.
/// `goesOn` is asked at each step with the number of plans so far. If it says no, there is no list.
std::optional<std::vector<MatePlan>> planMates(const Position& position, int moves,
                                               const std::function<bool(std::size_t)>& goesOn);

} // namespace classmate::solver
