#pragma once

#include "core/coach/assessment.h"
#include "core/wording/topic.h"

namespace classmate {

/// Mistakes as a teacher would group them. The numbers are stored.
enum class MistakeKind : std::uint8_t {
    positional = 0,
    leftUnprotected = 1,
    missedFreePiece = 2,
    fork = 3,
    pin = 4,
    skewer = 5,
    discoveredAttack = 6,
    trappedPiece = 7,
    defenderRemoved = 8,
    lostMaterial = 9,
    missedMaterial = 10,
    backRank = 11,
    allowedMate = 12,
    missedMate = 13,
    allowedDraw = 14,
};

MistakeKind mistakeKindOf(const Assessment& mistake);

/// "Leaving pieces unprotected"
QString nameOf(MistakeKind kind);
/// The lesson that helps against it.
Topic topicOf(MistakeKind kind);

} // namespace classmate
