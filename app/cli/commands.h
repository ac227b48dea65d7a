#pragma once

#include "app/console/console.h"
#include "core/rules/position.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace classmate::cli {

/// What a command does once its options have been parsed.
using Action = std::function<ExitCode()>;

/// Adds --fen to a command, and gives an action that runs `body` on that position or refuses it.
Action withPosition(CLI::App& command, std::function<ExitCode(const Position&)> body);

/// Each declares the options of one command.
Action setUpPerft(CLI::App& command);
Action setUpBench(CLI::App& command);
Action setUpReview(CLI::App& command);
Action setUpAnalyse(CLI::App& command);
Action setUpStatus(CLI::App& command);
Action setUpWhy(CLI::App& command);
Action setUpPlay(CLI::App& command);
Action setUpLessons(CLI::App& command);
Action setUpMatch(CLI::App& command);
Action setUpReplay(CLI::App& command);
Action setUpCoach(CLI::App& command);
Action setUpConvert(CLI::App& command);
Action setUpImport(CLI::App& command);
Action setUpExport(CLI::App& command);
Action setUpExplore(CLI::App& command);
Action setUpReport(CLI::App& command);
Action setUpClass(CLI::App& command);
Action setUpRepertoire(CLI::App& command);
Action setUpEnding(CLI::App& command);
Action setUpExplain(CLI::App& command);
Action setUpPuzzles(CLI::App& command);

} // namespace classmate::cli
