#pragma once

#include "core/repertoire/repertoire.h"

namespace classmate {

/// Where a game went out of a repertoire for good.
struct Departure {
    enum class Kind : std::uint8_t {
        byLearner,
        byOpponent,
        /// Both sides followed a line to its end.
        ranOut,
    };

    Kind kind;
    /// The game up to its last position that is in the repertoire.
    History before;
    Move move;
    /// The repertoire's main move there, unless it has run out.
    std::optional<Move> expected;
};

/// Another order of moves that comes back to the repertoire is no departure. None for an empty repertoire,
/// and for a game that never was in it or has ended in it, or left it in the moves that it was given.
std::optional<Departure> departureOf(const Repertoire& repertoire, const History& game,
                                     std::size_t givenPlies = 0);

/// The moves that some games and their variations give for each position, for both sides alike.
class LineBook {
public:
    void add(const Game& lines);

    /// The index of the game's first move from a position for which there are other moves only.
    [[nodiscard]] std::optional<std::size_t> firstOtherMove(const History& game) const;

private:
    std::unordered_map<std::uint64_t, std::vector<Move>> moves_;
};

} // namespace classmate
