#pragma once

#include "app/cli/commands.h"
#include "core/rules/position.h"

namespace classmate::cli {

/// Adds --fen to a command, and gives an action that runs `body` on that position or refuses it.
Action withPosition(CLI::App& command, std::function<ExitCode(const Position&)> body);

} // namespace classmate::cli
