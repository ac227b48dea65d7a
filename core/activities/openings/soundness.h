#pragma once

#include "core/coach/comment.h"

namespace classmate {

/// What the coach says of a move in an opening. It looks longer before it faults one, since a gambit seems
/// worse than it is at a first look. None if the job has been stopped.
std::optional<Comment> commentOnOpeningMove(const History& before, Move move, const std::stop_token& stop);

/// The same, but only if the move is unsound. A quick look spares most moves the longer one.
std::optional<Comment> objectionTo(const History& before, Move move, const std::stop_token& stop);

/// An inaccuracy is a matter of taste this early in a game.
inline bool isUnsound(const Comment& comment) {
    return comment.assessment.grade >= Grade::mistake;
}

} // namespace classmate
