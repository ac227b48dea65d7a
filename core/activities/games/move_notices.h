#pragma once

#include "core/activities/demonstration.h"
#include "core/coach/comment.h"

// What a review says about one move. Each has "Show me" if there is a proof to play.
namespace classmate {

/// To the player of `side`, who may be the mover or the opponent. The marks are for the board after the move.
Notice moveNotice(const Comment& comment, Color side, Demonstration& demonstration);

/// The same in words and marks alone.
Explanation explainReviewedMove(const Assessment& move, Color side);
/// The same for its mover, while others are still to find the better move.
Explanation explainWithoutBetterMove(const Assessment& move);

/// What is wrong with a new try, without giving the answer away.
Notice refutationNotice(const Assessment& retry, Demonstration& demonstration);

/// What the arrows of the played and the better move mean. Empty for a move with no fault.
QString arrowLegendOf(const Assessment& move);

/// Such as "5. Nxf7".
QString numberedMoveOf(const Assessment& move);

} // namespace classmate
