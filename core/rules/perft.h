#pragma once

#include "core/rules/position.h"

namespace classmate {

/// Counts the lines of exactly `depth` legal moves: the usual test of a move generator.
std::uint64_t perft(const Position& position, int depth);

} // namespace classmate
