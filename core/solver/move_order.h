#pragma once

#include "core/solver/job.h"
#include "core/solver/proof_table.h"

namespace classmate::solver {

/// Guesses which move will decide a position. It changes how long a search takes, and never its answer.
class MoveOrder {
public:
    MoveOrder(Job job, const ProofTable& table) : job_(job), table_(table) {}

    /// `depth` is how many moves the side that began has left, here and in all that follows.
    void sortAttacks(const Position& position, int depth, MoveList& moves);
    void sortDefences(const Position& position, int depth, MoveList& moves);

    /// Defences that have refuted before, which may save listing the others. They need not be legal.
    [[nodiscard]] std::array<Move, 2> guesses(const Position& afterAttack, Move attack, int depth) const {
        const Move answer = answers_[attack.from()][attack.to()];
        return {afterAttack.inCheck() ? Move::null() : refutations_[depth], answer};
    }

    void noteSolution(int depth, Move move) { solutions_[depth] = move; }
    void noteRefutation(const Position& afterAttack, Move attack, int depth, Move move);

private:
    template <typename Rate>
    void sort(MoveList& moves, Rate rate);
    [[nodiscard]] int rateByLooking(const Position& after, int depth) const;

    Job job_;
    const ProofTable& table_;
    std::array<Move, maxDepth + 1> solutions_{};
    std::array<Move, maxDepth + 1> refutations_{};
    /// What last refuted each attack, with at most one move to follow.
    BySquare<BySquare<Move>> answers_{};
    /// Kept here, and not on the stack of a deep search.
    std::array<int, MoveList::capacity> ratings_{};
};

} // namespace classmate::solver
