#pragma once

#include "core/coach/searches.h"
#include "core/tactics/tactic.h"

namespace classmate {

/// What the other side would win if it could move again, provided that it can still be stopped.
/// `best` is the best line of the side to move. The tactic starts with the other side's move.
std::optional<Tactic> findThreat(const Searches& searches, const History& history, const Line& best);

} // namespace classmate
