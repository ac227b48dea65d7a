#pragma once

#include "core/rules/move.h"
#include "core/rules/random.h"
#include "core/rules/setup.h"

#include <stop_token>

namespace classmate::course {

/// The best move of a `Race` for so many half-moves, and by chance among equals. There must be a move.
Move bestRaceMove(const Setup& setup, int depth, Random& random, const std::stop_token& stop);

} // namespace classmate::course
