#pragma once

#include "core/puzzles/theme.h"

namespace classmate {

/// By how many points of winning chances a move must beat the second best to be the only solution.
inline constexpr double uniquenessMargin = 35;

/// As Lichess has them: the opponent moves first, and the learner finds every second move from there.
struct Puzzle {
    std::string id;
    Position before = Position::initial();
    /// Legal in turn, even in number, and at least two.
    std::vector<Move> moves;
    int rating = 0;
    /// Lichess's names, sorted. An imported puzzle may have some that are no `PuzzleTheme`.
    std::vector<std::string> tags;

    /// Where the learner takes over.
    [[nodiscard]] Position start() const { return before.after(moves.front()); }
    [[nodiscard]] std::span<const Move> solution() const { return std::span(moves).subspan(1); }
    [[nodiscard]] bool hasTag(std::string_view tag) const;
    [[nodiscard]] bool has(PuzzleTheme theme) const { return themes().has(theme); }
    [[nodiscard]] ThemeSet themes() const;

    bool operator==(const Puzzle&) const = default;
};

/// Seven characters, so that it is never one of Lichess's five, and a spreadsheet never reads it as a number.
std::string puzzleIdFor(const Position& start);

/// The moves that mate at once.
std::vector<Move> matingMoves(const Position& position);

} // namespace classmate
