#pragma once

#include "core/puzzles/puzzle.h"

#include <QVariantList>

namespace classmate {

/// Its id, FEN, moves, rating and tags, as the columns of a table.
QVariantList storedPuzzle(const Puzzle& puzzle);
/// From the first five columns. None if damage has spoilt them.
std::optional<Puzzle> puzzleIn(const QVariantList& row);

} // namespace classmate
