#pragma once

#include "core/progress/imported_puzzles.h"
#include "core/rules/random.h"

#include <QSet>

namespace classmate {

struct PuzzleWish {
    int rating;
    /// Any, if there is none.
    std::optional<PuzzleTheme> theme;
    /// Ids that come again only when nothing else is near.
    QSet<QString> seen;
};

/// Different puzzles near a rating, built in or imported. Fewer only if there are no more of the theme.
std::vector<Puzzle> pickPuzzles(const PuzzleWish& wish, int count, ImportedPuzzles& imported, Random dice);

} // namespace classmate
