#pragma once

#include "core/rules/position.h"

#include <span>
#include <string>
#include <vector>

namespace classmate {

/// Such as "e2e4 e7e5".
std::string toUciList(std::span<const Move> moves);

/// Moves in any notation, with spaces between them and no numbers: as many as are legal in turn.
std::vector<Move> readMoveList(std::string_view text, Position start = Position::initial());

} // namespace classmate
