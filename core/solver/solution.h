#pragma once

#include "core/solver/solver.h"

// The play of a solution, and why the other moves fail. A stopped solver leaves these lists incomplete.
namespace classmate::solver {

/// A move in a solution, by either side.
struct Branch {
    Move move;
    /// How many more moves the side that began needs after it. 0 once only the goal is left to come, or has.
    int movesLeft = 0;
    std::vector<Branch> next;

    bool operator==(const Branch&) const = default;
};

/// The other side's moves after one that solves it in `depth`: all of them if it resists, the longest
/// defence first, and in help play those that help.
std::vector<Branch> repliesTo(Solver& solver, const Position& afterMove, int depth);

/// Every move of the side that began that solves it in `depth`, which is the shortest.
std::vector<Branch> continuations(Solver& solver, const Position& position, int depth);

/// One line from a key to the goal, with the longest defence at each turn.
std::vector<Move> mainLine(Solver& solver, const Position& position, Move key, int depth);

/// For a solver of direct play: whether the side to move suffers the goal within `depth` of the other side's
/// moves, whatever it does. The keys are the moves that hold out longest. One thread.
Answer proveLoss(Solver& solver, const Position& position, int depth);

/// Like `mainLine`, from one of those moves.
std::vector<Move> lineOfLoss(Solver& solver, const Position& position, Move defence, int depth);

struct TreeShape {
    /// How many full moves of each line to show.
    int moves = maxDepth;
    /// Where no more than this many moves are left, show one way on and not its duals.
    int dualsHiddenWithin = 0;
    /// The tree is cut back to as many full moves as fit in this many branches, but is never under one.
    std::size_t maxBranches = std::numeric_limits<std::size_t>::max();
};

struct SolutionTree {
    std::vector<Branch> keys;
    /// False if a line ends early, because of its shape or a stop.
    bool isWhole = true;
};

/// `depth` is the shortest, and the keys solve it in that.
SolutionTree growTree(Solver& solver, const Position& position, int depth, const std::vector<Move>& keys,
                      const TreeShape& shape = {});

/// A first move that fails.
struct Try {
    Move move;
    /// None in help play, or if the move leaves no reply.
    std::optional<Move> refutation;
};

/// Every legal move but the keys, which must be all that solve it in `depth`.
std::vector<Try> failedTries(Solver& solver, const Position& position, int depth,
                             const std::vector<Move>& keys);

} // namespace classmate::solver
