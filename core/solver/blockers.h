#pragma once

#include "core/solver/job.h"
#include "core/solver/travel.h"

namespace classmate::solver {

/// The side that is to be mated or stalemated, whose men may fill the squares around their own king.
class Blockers {
public:
    Blockers(const Position& position, Color color, Job::Goal goal, int moves);

    /// What is left of its moves once its king has walked there. It may be negative.
    [[nodiscard]] int movesAfterWalkTo(Square square) const { return moves_ - distance(king_, square); }

    /// False only if that many moves cannot bring a different man to each of the squares.
    [[nodiscard]] bool mayFill(Bitboard squares, int moves) const {
        int effort = maxEffort;
        return (squares & ~men_).count() <= moves && squares.count() <= men_.count() &&
               mayFill(squares, men_, moves, effort);
    }

private:
    /// Past this many tries, the answer is "perhaps".
    static constexpr int maxEffort = 300;

    bool mayFill(Bitboard squares, Bitboard men, int moves, int& effort) const;

    const Travel& travel_ = Travel::tables();
    const Board& board_;
    Color color_;
    Square king_;
    Bitboard men_;
    Captures captures_;
    int moves_;
};

} // namespace classmate::solver
