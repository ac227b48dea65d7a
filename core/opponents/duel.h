#pragma once

#include "core/opponents/opponent.h"
#include "core/rules/outcome.h"

namespace classmate {

struct DuelRules {
    /// What each side starts with.
    std::optional<ClockState> clock;
    /// Ends a game once both sides have long agreed that it is won, or dead level.
    bool adjudicates = false;
};

/// One finished game between two computers.
struct Duel {
    History history;
    /// A side that fails, or is adjudged lost, resigns. A game that is adjudged level is drawn by agreement.
    Outcome outcome;
    /// The loser's.
    std::optional<OpponentFailure> failure;
};

/// Plays on from `history`. Every draw that may be claimed is.
Duel playDuel(History history, ByColor<Opponent*> players, const DuelRules& rules);

} // namespace classmate
