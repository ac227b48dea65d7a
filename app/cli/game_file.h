#pragma once

#include "app/cli/commands.h"
#include "core/game/game.h"

#include <QIODevice>

namespace classmate::cli {

/// Adds FILE to a command, and gives an action that opens it for `body`.
Action withGameFile(CLI::App& command, std::function<ExitCode(QIODevice&, const QString& path)> body);

/// A bad game is reported as "FILE:LINE: cause", and the others are still read. `onBadGame` runs in its turn.
ExitCode readEachGame(QIODevice& file, const QString& path, const QByteArray& encoding,
                      const std::function<void(const Game&)>& body,
                      const std::function<void()>& onBadGame = {});

/// Adds FILE and --encoding to a command, and gives an action that reads each game for `body`.
Action withEachGame(CLI::App& command, std::function<void(const Game&)> body);

} // namespace classmate::cli
