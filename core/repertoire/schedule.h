#pragma once

#include "core/puzzles/repetition.h"
#include "core/repertoire/repertoires.h"

// When each position of a repertoire comes back to be drilled.
namespace classmate {

/// A position in which the learner is to move, and has a move.
struct OpeningCard {
    Position position;
    /// None until it has been drilled, and again once the move that was drilled has left the repertoire.
    std::optional<Repetition> repetition;

    [[nodiscard]] bool isDueOn(QDate day) const { return !repetition || repetition->due <= day; }
};

/// In the order in which they should be asked: those that are due, then the new ones, then the rest, each by
/// its day and then by how early it comes in a game.
std::vector<OpeningCard> cardsOf(const Repertoire& repertoire, const LearnerRecord& learner);
/// With both colours, and with the new ones.
int openingsDueFor(const LearnerRecord& learner, Repertoires& repertoires);

/// `answer` is the repertoire's move, whether it was found or had to be shown.
void recordAnswer(const LearnerRecord& learner, const OpeningCard& card, Move answer, bool wasFound);

} // namespace classmate
