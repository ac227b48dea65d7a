// Direct and self play, in which the other side resists.

#include "core/endings/tables.h"
#include "core/solver/last_move.h"
#include "core/solver/reach.h"
#include "core/solver/search.h"

namespace classmate::solver {

namespace {

/// Making a table of three men takes as long as a search of about this depth. One of four can take seconds.
bool isForTables(Job job, const Position& position, int depth) {
    constexpr int leastDepth = 4;
    const Board& board = position.board();
    return job == Job() && depth >= leastDepth && board.occupied().count() == 3 &&
           !position.castling().any() && !board.pieces(PieceType::pawn).intersects(Bitboard::endRanks());
}

/// As `isLegal`, but quicker for the usual move.
bool isPlayable(const Position& position, Move move) {
    if (move.kind() != Move::Kind::normal) {
        return isLegal(position, move);
    }
    const Board& board = position.board();
    return board.pieces(position.sideToMove()).contains(move.from()) &&
           plainTargets(board, move.from()).contains(move.to()) && position.kingAttackersAfter(move).empty();
}

} // namespace

bool Search::forcesInOne(const Position& position) {
    countNode();
    return job_.play == Job::Play::direct ? canReach(job_.goal, position) : canCompel(job_.goal, position);
}

bool Search::forces(const Position& position, int depth) {
    if (depth == 1) {
        return forcesInOne(position);
    }
    countNode();
    const Color winner =
        job_.play == Job::Play::direct ? position.sideToMove() : opposite(position.sideToMove());
    if (job_.goal == Job::Goal::mate && position.board().hasOnlyKing(winner)) {
        return false;
    }
    if (const auto score = isForTables(job_, position, depth) ? tableScore(position) : std::nullopt) {
        return score->isMating() && score->mateMoves() <= depth;
    }
    const ProofTable::Key key(position);
    const Bounds known = table_.find(key);
    if (const auto isSolved = known.verdict(depth)) {
        return *isSolved;
    }
    // A poor defence loses early, and the short proof of that is far smaller than a long one.
    for (int moves = known.failsIn + 1; moves <= depth; ++moves) {
        if (moves == 1 ? forcesInOne(position) : hasForcingMove(position, moves)) {
            remember(key, moves - 1, moves);
            return true;
        }
    }
    remember(key, depth);
    return false;
}

bool Search::hasForcingMove(const Position& position, int depth) {
    MoveList moves = legalMoves(position);
    order_.sortAttacks(position, depth, moves);
    const auto found =
        findMove(position, moves, depth, 0, [&](Move move) { return holds(position, move, depth); });
    if (found) {
        order_.noteSolution(depth, *found);
    }
    return found.has_value();
}

bool Search::holds(const Position& position, Move move, int depth) {
    const Position afterMove = position.after(move);
    const bool isDirect = job_.play == Job::Play::direct;
    if (isDirect && depth == 1) {
        countNode();
        return isReached(job_.goal, afterMove);
    }
    if (refute(afterMove, move, depth)) {
        return false;
    }
    // With no reply at all the play is over, and in the right way or not.
    return countLegalMoves(afterMove) > 0 || (isDirect && isReached(job_.goal, afterMove));
}

/// Whether the reply has spoilt the solution.
bool Search::withstands(const Position& afterReply, int depth) {
    if (job_.play == Job::Play::self && isReached(job_.goal, afterReply)) {
        return false;
    }
    return depth == 0 || !forces(afterReply, depth);
}

std::optional<Move> Search::refute(const Position& afterMove, Move move, int depth) {
    countNode();
    const int left = depth - 1;
    // At the very end any refutation is as good as another.
    if (left <= 1) {
        for (const Move guess : order_.guesses(afterMove, move, left)) {
            if (isPlayable(afterMove, guess) && withstands(afterMove.after(guess), left)) {
                return guess;
            }
        }
    }
    MoveList replies = legalMoves(afterMove);
    order_.sortDefences(afterMove, left, replies);
    const auto found = findMove(afterMove, replies, left, 1,
                                [&](Move reply) { return withstands(afterMove.after(reply), left); });
    if (found) {
        order_.noteRefutation(afterMove, move, left, *found);
    }
    return found;
}

} // namespace classmate::solver
