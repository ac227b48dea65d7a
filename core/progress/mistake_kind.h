#pragma once

#include "core/coach/assessment.h"
#include "core/wording/topic.h"

namespace classmate {

/// Mistakes as a teacher would group them. The numbers are stored.
enum class MistakeKind : std::uint8_t {
    positional,
    leftUnprotected,
    missedFreePiece,
    fork,
    pin,
    skewer,
    discoveredAttack,
    trappedPiece,
    defenderRemoved,
    lostMaterial,
    missedMaterial,
    backRank,
    allowedMate,
    missedMate,
    allowedDraw,
};

MistakeKind mistakeKindOf(const Assessment& mistake);

/// "Leaving pieces unprotected"
QString nameOf(MistakeKind kind);
/// The lesson that helps against it.
Topic topicOf(MistakeKind kind);

} // namespace classmate
