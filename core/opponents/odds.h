#pragma once

#include "core/rules/position.h"

namespace classmate {

/// The piece that the stronger player starts without.
enum class Odds : std::uint8_t { none, knight, rook, queen };

/// By custom, the knight or rook is the one on the queen's side.
Position oddsPosition(Color giver, Odds odds);

} // namespace classmate
