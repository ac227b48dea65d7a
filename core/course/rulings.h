#pragma once

#include "core/course/referee.h"
#include "core/solver/solver.h"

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

/// The legal move that was typed or tried, or else why there is none.
tl::expected<Move, Feedback> moveIn(const Input& input, const History& history);

/// Shows a wrong move on the board, and then the ruling's sequel.
Feedback refutationOf(History history, Move move, const Ruling& ruling);

/// If the game is over, or a draw can be claimed.
std::optional<Explanation> explainGameEnd(const History& history);

/// If the outcome's first move loses material or allows mate, and that is quickly shown.
std::optional<Ruling> punished(const std::optional<LineOutcome>& outcome);

/// The reason is followed by the reply in words, and shown by it.
Ruling answered(const QString& title, const QString& reason, const Position& position, Move reply);

/// For a move that was to give checkmate, with the position after it and an answer to it.
Ruling notCheckmate(const Position& after, Move reply);

/// Limited, so that a monstrous position in a teacher's file does not take minutes.
inline solver::Resources proverResources(const std::stop_token& stop) {
    return {.tableBytes = std::size_t{8} << 20, .stop = stop, .maxNodes = 20'000'000};
}

} // namespace classmate::course
