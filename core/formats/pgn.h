#pragma once

#include "core/game/game.h"

namespace classmate {

/// The game in PGN's export format, in UTF-8. It ends with a blank line, so games can be joined.
std::string toPgn(const Game& game);

} // namespace classmate
