#pragma once

#include "core/solver/job.h"

// Problems in one move, where a search spends nearly all its time. Each function rules moves out only
// for a reason that always holds, and lets the move generator decide on those that are left.
namespace classmate::solver {

/// Whether the side to move has a move that mates, or stalemates.
bool canReach(Job::Goal goal, const Position& position);

/// Whether the side to move has a move after which every reply mates it, or stalemates it.
bool canCompel(Job::Goal goal, const Position& position);

} // namespace classmate::solver
