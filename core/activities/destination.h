#pragma once

#include "core/puzzles/theme.h"
#include "core/rules/position.h"

#include <QString>

#include <variant>
#include <vector>

namespace classmate {

/// In the order of their keys, from Ctrl+0.
enum class Page : std::uint8_t {
    today,
    learn,
    play,
    puzzles,
    games,
    solve,
    progress,
    settings,
    openings,
    analyse,
    classroom,
    help
};

/// As `--page` and the settings name them.
inline constexpr Table<Page, const char*, 12> pageNames{{"today", "learn", "play", "puzzles", "games",
                                                         "solve", "progress", "settings", "openings",
                                                         "analyse", "class", "help"}};

inline std::optional<Page> pageNamed(const QString& name) {
    const auto found = std::ranges::find(pageNames.values, name);
    return found == pageNames.values.end()
               ? std::nullopt
               : std::optional(static_cast<Page>(found - pageNames.values.begin()));
}

/// Today, or where the person left off if they have practised today already.
struct ToLastPlace {};

/// A lesson of the built-in course.
struct ToLesson {
    QString id;
};

inline constexpr int puzzlesInASet = 5;

/// A mix, if there is no theme.
struct ToPuzzles {
    std::optional<PuzzleTheme> theme;
    /// A set of so many. With none, they go on for as long as the learner likes.
    int count = 0;
};

/// Puzzles on a skill, or its lesson if it is untaught or has none.
struct ToSkill {
    Skill skill;
};

/// The key moments of the learner's own games that are due.
struct ToOwnMistakes {
    int count = 0;
};

/// The positions of the learner's repertoires that are due, up to so many.
struct ToOpeningDrill {
    int count;
};

/// The positions that find out where a learner should start.
struct ToPlacement {};

/// A game against that level, unless one is under way.
struct ToGameAtLevel {
    int level;
};

/// A game in which the person moves first.
struct ToGameFrom {
    Position position;
};

/// The form for a new game, ready for one that starts after these moves and keeps to the learner's
/// repertoire.
struct ToSparring {
    Color side;
    /// From the usual position.
    std::vector<Move> moves;
};

/// The review of one of the learner's own games, by its key in their record, at a move of it.
struct ToOwnGame {
    QString key;
    int ply;
};

/// A new free analysis, at the end of those moves, which must be legal.
struct ToAnalysis {
    Position start = Position::initial();
    std::vector<Move> moves;
    /// At the bottom of the board. By default, the side that moves first.
    std::optional<Color> side;
};

/// The parts of the Class page.
enum class ClassView : std::uint8_t { table, roster, homework, lessons, learner, mistakes };

/// The list of a learner's games, or the review of one at a move, for someone who is not that learner.
struct ToGamesOf {
    /// In place of a move.
    static constexpr int start = -1;

    QString profile;
    /// Its key in their record. Empty for the list.
    QString game;
    int ply = 0;
};

/// A task of the learner's homework.
struct ToHomework {
    QString id;
    int task = 0;
};

/// The lesson editor, with a new exercise at the end of those moves.
struct ToNewExercise {
    Position start;
    std::vector<Move> moves;
    /// How the game went on, as a first idea of the solution.
    std::vector<Move> onward;
};

/// Games, lessons, homework or its results.
struct ToFile {
    QString path;
};

/// Games or a position that have been pasted.
struct ToText {
    QString text;
};

/// Every place that a link, a button, a dropped file or the command line can lead to.
using Destination =
    std::variant<Page, ToLastPlace, ToLesson, ToPuzzles, ToSkill, ToOwnMistakes, ToOpeningDrill, ToPlacement,
                 ToGameAtLevel, ToGameFrom, ToSparring, ToOwnGame, ToAnalysis, ClassView, ToGamesOf,
                 ToHomework, ToNewExercise, ToFile, ToText>;

} // namespace classmate
