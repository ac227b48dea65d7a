#pragma once

#include "app/cli/commands.h"
#include "core/game/game.h"

namespace classmate::cli {

/// Adds FILE to a command, and gives an action that runs `body` on each of its games. A bad game is
/// reported as "FILE:LINE: cause", and the others are still read.
Action withEachGame(CLI::App& command, std::function<void(const Game&)> body);

} // namespace classmate::cli
