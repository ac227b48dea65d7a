#pragma once

#include "core/engine/report.h"
#include "core/rules/history.h"
#include "core/text/explanation.h"

#include <stop_token>

namespace classmate {

/// Slow. The best move with the coach's reason, and the score. If the game is over, it says why.
Explanation engineVerdictOn(const History& game, const std::stop_token& stop);

/// Slow. The first move of that line, and why it is good. The marks are for the board before it.
Explanation explainBestLine(const History& game, const Line& best, const std::stop_token& stop);

} // namespace classmate
