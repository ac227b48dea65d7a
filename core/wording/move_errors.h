#pragma once

#include "core/notation/move_reading.h"
#include "core/rules/history.h"
#include "core/wording/explanation.h"

namespace classmate {

/// Why `text` is no legal move in the history's current position.
Explanation explainMoveError(const History& history, std::string_view text, const MoveError& error);

} // namespace classmate
