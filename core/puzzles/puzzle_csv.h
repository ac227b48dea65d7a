#pragma once

#include "core/puzzles/puzzle.h"

namespace classmate {

inline constexpr std::string_view puzzleCsvHeader =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

/// A row of Lichess's puzzle file, for a puzzle of ours: its rating is an estimate, and nobody has played it.
std::string toCsvRow(const Puzzle& puzzle);

} // namespace classmate
