#pragma once

#include "core/course/referee.h"

// What several referees say.

namespace classmate::course {

inline Ruling wrong(Explanation reason, std::vector<Move> refutation = {}) {
    return {Feedback::Kind::wrong, std::move(reason), std::move(refutation)};
}

inline Ruling solved(Explanation praise) {
    return {Feedback::Kind::solved, std::move(praise)};
}

inline Ruling goesOn(Move reply, Explanation comment = {}) {
    return {Feedback::Kind::goesOn, std::move(comment), {reply}};
}

/// If the game is over, or a draw can be claimed.
std::optional<Explanation> explainGameEnd(const History& history);

/// If the outcome's first move loses material or allows mate, and that is quickly shown.
std::optional<Ruling> punished(const std::optional<LineOutcome>& outcome);

/// The reason is followed by the reply in words, and shown by it.
Ruling answered(const QString& title, const QString& reason, const Position& position, Move reply);

QString sanOf(const Position& position, Move move);

} // namespace classmate::course
