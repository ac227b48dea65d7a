#pragma once

#include "core/wording/faults.h"

namespace classmate {

// A fault beside the better move: what the one gives up, and what the other achieves.

Color learnerOf(const Assessment& move, Voice voice);

/// Whether the biggest piece that the fault loses falls after the better move too.
bool losesTheSamePiece(const Assessment& fault);

/// What the move gives up, as the answer shows it. Empty where that is plain from the answer itself.
QString describeCause(const Assessment& fault, const History& answer);

/// The two weightiest things that the move spoils.
QString describeFlaws(const Comment& fault);

/// Empty if the comment has no story of it.
QString describeBetterMove(const Comment& fault, Voice voice);

/// For a fault with no proof.
Explanation explainQuietFault(const Comment& fault, Voice voice);

} // namespace classmate
