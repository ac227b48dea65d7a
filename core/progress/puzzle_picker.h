#pragma once

#include "core/progress/imported_puzzles.h"
#include "core/progress/schooling.h"
#include "core/rules/random.h"

#include <QSet>

namespace classmate {

struct PuzzleWish {
    int rating;
    /// Any, if there is none.
    std::optional<PuzzleTheme> theme;
    /// Ids that come again only when nothing else is near.
    QSet<QString> seen;
    /// One that needs any other theme comes only when there is nothing else.
    std::optional<ThemeSet> taught;
    /// In place of a theme: an imported one that is no `PuzzleTheme`.
    std::string tag;
    /// These, too, give way when there is nothing else.
    int lowestRating = 0;
    bool isForTheHead = false;
};

/// For a set that builds confidence: puzzles on what has been taught, of which the learner should solve about
/// three in four. Each recent miss on the theme makes them easier. The theme itself is always allowed, and
/// with nothing taught it is free pieces, which need only captures.
PuzzleWish gentleWish(const LearnerRecord& learner, const Schooling& schooling,
                      std::optional<PuzzleTheme> theme);
/// How far above the wish the easiest few unseen built-in puzzles are rated. None if there are too few.
std::optional<int> shortfallOf(const PuzzleWish& wish);

/// The themes that have puzzles, built in or imported.
struct PuzzleStock {
    ThemeSet themes;
    /// Those that have no name but their code.
    std::vector<std::string> tags;

    bool operator==(const PuzzleStock&) const = default;
};

PuzzleStock stockWith(ImportedPuzzles& imported);

/// Different puzzles near a rating, built in or imported. Fewer only if there are no more of the theme.
std::vector<Puzzle> pickPuzzles(const PuzzleWish& wish, int count, ImportedPuzzles& imported, Random dice);

} // namespace classmate
