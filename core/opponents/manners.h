#pragma once

#include "core/engine/search_limits.h"
#include "core/rules/history.h"
#include "core/rules/score.h"

#include <span>

namespace classmate {

/// How long a person might seem to take over that move, the time spent on choosing it included. It is
/// never long, and with little time on the clock it is next to nothing.
std::chrono::milliseconds pauseBefore(const History& history, Move move, std::optional<ClockState> clock,
                                      std::uint64_t seed);

/// For an opponent that is allowed to resign: whether its own scores, oldest first, have long been hopeless.
bool isHopeless(std::span<const Score> ownScores);

} // namespace classmate
