#pragma once

#include "core/rules/board.h"

namespace classmate {

/// What beginners are taught that a piece is worth, in pawns. The king is never traded.
constexpr int pointsOf(PieceType type) {
    constexpr ByType<int> points{{1, 3, 3, 5, 9, 0}};
    return points[type];
}

/// By how many points that side is ahead.
int materialLead(const Board& board, Color color);

/// Whether that side's pieces could ever give mate, even with the other side's help.
bool hasMatingMaterial(const Board& board, Color color);

/// Whether neither side has.
bool isInsufficientMaterial(const Board& board);

} // namespace classmate
