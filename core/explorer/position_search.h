#pragma once

#include "core/explorer/packed_games.h"
#include "core/explorer/result_counts.h"

namespace classmate {

/// The first time that a game has a position.
struct Visit {
    GameId game;
    /// How many half-moves of its main line lead there.
    int ply;
    int date;
};

struct PlayedMove {
    Move move;
    ResultCounts results;
};

/// What became of a position in the games that have it.
struct Exploration {
    /// The commonest first. A game that ends or passes there has none.
    std::vector<PlayedMove> moves;
    /// The newest first.
    std::vector<Visit> visits;
};

/// Which games count. Profiles and names are digests, as in `GameLabel`.
struct GameSieve {
    /// Other profiles' played games never count.
    std::int64_t profile = 0;
    /// Only the games in which the learner had that side, here or under one of the names.
    std::optional<Color> ownSide;
    std::vector<std::int64_t> ownNames;
    bool isInBin = false;
};

/// Plays through games to find a position, by whatever order of moves. It leaves a game as soon as that has
/// lost something which the position has, so most cost only a few moves.
class PositionSearch {
public:
    enum class Origin : std::uint8_t { played, imported };

    PositionSearch(const Position& target, GameSieve sieve);

    void scan(std::string_view block, Origin origin);
    [[nodiscard]] Exploration finish() &&;

private:
    [[nodiscard]] bool admits(const GameLabel& label, Origin origin) const;
    [[nodiscard]] std::optional<std::size_t> firstVisitIn(const PackedGame& game) const;
    void count(Move move, Result result);

    Position target_;
    Stock stock_;
    GameSieve sieve_;
    Position usualStart_ = Position::initial();
    Exploration found_;
};

} // namespace classmate
