#pragma once

#include "core/puzzles/theme.h"

#include <QString>

namespace classmate {

struct ThemeWords {
    /// "Forks"
    QString name;
    /// A few words that say what it is.
    QString meaning;
};

/// Without a theme, the words for a mix of all.
ThemeWords wordsFor(std::optional<PuzzleTheme> theme);

} // namespace classmate
