#pragma once

#include "core/game/game.h"

namespace classmate {

/// The first line of each game in a move log.
inline constexpr std::string_view moveLogHeading = "Classmate move log";

/// The main line as plain text for a person to read, in UTF-8. It ends with a blank line, so games can
/// be joined. docs/formats.md describes it.
std::string toMoveLog(const Game& game);

} // namespace classmate
