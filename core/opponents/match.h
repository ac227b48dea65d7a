#pragma once

#include "core/opponents/duel.h"
#include "core/opponents/match_score.h"

#include <functional>
#include <memory>

namespace classmate {

/// Makes a player for one game, on the thread that plays it.
using Entrant = std::function<std::unique_ptr<Opponent>(std::uint64_t seed)>;

struct MatchRules {
    /// Each opening is played twice, with the colours swapped.
    int games = 100;
    std::uint64_t seed = 1;
    Position start = Position::initial();
    int openingPlies = 8;
    DuelRules duel;
    /// How many games are played at once. It changes no game that is limited by nodes.
    int concurrency = 1;
};

/// The colour of the first entrant in a game, counted from 0.
constexpr Color firstEntrantsColor(int game) {
    return game % 2 == 0 ? Color::white : Color::black;
}

/// Is told of one game at a time, with the score so far.
using MatchListener = std::function<void(int game, const Duel&, const MatchScore&)>;

/// Fails if an entrant cannot be prepared. One that fails during a game only loses that game.
tl::expected<MatchScore, OpponentFailure> playMatch(const Entrant& first, const Entrant& second,
                                                    const MatchRules& rules,
                                                    const MatchListener& onGame = {});

} // namespace classmate
