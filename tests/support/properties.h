#pragma once

#include "core/rules/history.h"

#include <rapidcheck.h>

#include <functional>

namespace classmate::test {

/// Checks RC_ASSERTs on seeded random games, and reports the shortest game that it finds to break one.
/// The games start from several positions and favour the rare moves.
bool holdsForGames(const std::function<void(const History&)>& property, int games = 100);

/// The same for every position of those games.
bool holdsForPositions(const std::function<void(const Position&)>& property, int games = 100);

} // namespace classmate::test
