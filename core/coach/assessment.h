#pragma once

#include "core/coach/grade.h"
#include "core/coach/searches.h"
#include "core/tactics/tactic.h"

namespace classmate {

enum class Reason : std::uint8_t {
    allowsMate,
    losesMaterial,
    allowsDraw,
    missedMate,
    missedMaterial,
    positional
};

/// The word that scripts read, such as "allows-mate".
std::string_view codeOf(Reason reason);

constexpr bool isMiss(Reason reason) {
    return reason == Reason::missedMate || reason == Reason::missedMaterial;
}

/// How good a move was, and the proof.
struct Assessment {
    Position before;
    /// Both start before the move, and are scored for the mover.
    Line played;
    Line best;
    Grade grade;
    /// What was wrong with the move, if its grade is a fault.
    std::optional<Reason> reason;
    /// From before the move. It starts with the better move for a miss, and else with the played one.
    /// For a move with no reason it is what the move wins, if anything.
    std::optional<LineOutcome> proof;
    /// How the winner of the proof does it. It starts after the move if that is the other side.
    std::optional<Tactic> tactic;
    /// The proof's gain does no more than make up for what has just been captured.
    bool takesBack = false;
    /// The last moves that led to `before`, if they are known.
    std::optional<History> recent;
    /// The game was set up with this move, so it counts neither for the mover nor against.
    bool isGiven = false;

    [[nodiscard]] History history() const { return recent.value_or(History(before)); }
    [[nodiscard]] Move move() const { return played.moves.front(); }
    /// An annotator's pass is not judged: it has no reason and no drop, and its grade is not to be shown.
    [[nodiscard]] bool isPass() const { return move().isNull(); }
    [[nodiscard]] Move bestMove() const { return best.moves.front(); }
    /// Turns the mover's score into White's, or back.
    [[nodiscard]] Score forWhite(Score score) const {
        return before.sideToMove() == Color::white ? score : -score;
    }
    /// The played line's score, with a mate counted from after the move.
    [[nodiscard]] Score scoreAfter() const;
    [[nodiscard]] double drop() const { return dropOf(best.score, played.score); }
};

Assessment assess(const History& before, const Line& best, const Line& played);

/// Analyses the move first.
Assessment assess(const Searches& searches, const History& before, Move move);

} // namespace classmate
