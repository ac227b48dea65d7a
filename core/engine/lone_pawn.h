#pragma once

#include "core/rules/position.h"

namespace classmate::engine {

/// Whether the pawn wins, with best play. The board must hold one pawn and the two kings.
bool lonePawnWins(const Position& position);

} // namespace classmate::engine
