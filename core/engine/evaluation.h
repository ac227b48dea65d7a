#pragma once

#include "core/rules/position.h"
#include "core/rules/score.h"

#include <span>

namespace classmate::engine {

class Evaluator {
public:
    /// Of the last position, for its side to move. Each follows from the one before by a move.
    Score evaluate(std::span<const Position> path);
};

} // namespace classmate::engine
