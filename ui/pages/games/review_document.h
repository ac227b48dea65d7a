#pragma once

#include "core/activities/games/game_exports.h"

namespace classmate {

/// The review as a PDF to print: the figures, the key moments with their diagrams, and the moves with their
/// notes.
QByteArray pdfOf(const ReviewSnapshot& review);

} // namespace classmate
