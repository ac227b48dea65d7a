#pragma once

#include "core/rules/position.h"

#include <QString>

#include <span>
#include <vector>

namespace classmate {

/// "e2e4 e7e5"
QString storedMoves(std::span<const Move> moves);

/// As many of them as are legal in turn.
std::vector<Move> movesIn(const QString& stored, Position start);

} // namespace classmate
