#pragma once

#include "app/devtools/puzzles/starts.h"

#include <span>

namespace classmate::finding {

/// So many puzzles that have all of these tags. Two more tags say how likely a person is to play the whole
/// solution at first sight: `hidden` and `obvious`.
struct Wish {
    std::vector<std::string> tags;
    int count = 10'000;
};

/// Games of one kind, and what to look for in them. Each hunt's finds depend on that hunt alone.
struct Hunt {
    std::string name;
    /// Of the first game. Each game has the next.
    std::uint64_t seed;
    std::vector<Wish> wishes;
    Armies armies;
    /// It stops after so many, or when its wishes are met.
    int games = 0;

    int plies = 80;
    /// How many of a person's likely moves are looked at in each position.
    int scoutedMoves = 5;
    /// In the solver's moves, as far as the scout looks.
    int longestMate = 4;
    int longestGain = 3;
    /// In points.
    int leastPrize = 4;
    /// Whether the engine looks at every position of a slow ending, where the scout sees too little.
    bool searchesEndings = false;
};

/// The hunts that make the built-in puzzles.
std::span<const Hunt> builtInHunts();

} // namespace classmate::finding
