#pragma once

#include "core/activities/games/review_activity.h"
#include "ui/board/board_widget.h"

namespace classmate {

/// Has the board show the arrows and rings of the move that is on show, and stores those that are drawn on
/// it.
void keepDrawings(BoardWidget& board, ReviewActivity& review);

} // namespace classmate
