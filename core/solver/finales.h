#pragma once

#include "core/solver/blockers.h"
#include "core/solver/posts.h"

#include <span>

namespace classmate::solver {

/// The outline of a last position: where the king stands, and which squares its own men must fill.
struct Finale {
    Square king;
    Bitboard blocks;
};

/// Lists how help play could end, supposing that no man is ever in another's way. Every real ending has
/// its king and at least the blocks of one of these, so a move that leads to none of them is useless.
class FinaleFinder {
public:
    FinaleFinder(Job::Goal goal, PostAtlas& atlas) : goal_(goal), atlas_(atlas) {}

    /// The side to move suffers the goal on one of `kingSquares`, and each side has `moves` moves.
    void list(const Position& position, int moves, Bitboard kingSquares, std::vector<Finale>& finales);

private:
    Job::Goal goal_;
    PostAtlas& atlas_;
};

/// The kings' squares of those finales that the blockers can still bring about.
Bitboard kingSquaresInReach(std::span<const Finale> finales, const Blockers& blockers);

} // namespace classmate::solver
