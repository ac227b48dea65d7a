// Help play, in which both sides work towards the goal.

#include "core/solver/last_move.h"
#include "core/solver/search.h"
#include "core/solver/standstill.h"

namespace classmate::solver {

bool Search::helps(const Position& position, int depth, Bitboard kingSquares) {
    countNode();
    if (depth == 1) {
        return helpsInOne(position, kingSquares);
    }
    const ProofTable::Key key(position);
    const Bounds known = table_.find(key);
    if (const auto isSolved = known.verdict(depth)) {
        return *isSolved;
    }
    const bool isSolved = listFinales(position, depth, kingSquares) && hasHelpingMove(position, depth);
    remember(key, isSolved ? 0 : depth, isSolved ? depth : Bounds::unknown);
    return isSolved;
}

/// Too quick to be worth a look in the table. A move must complete a finale, which shows without making it.
bool Search::helpsInOne(const Position& position, Bitboard kingSquares) {
    if (!listFinales(position, 1, kingSquares)) {
        return false;
    }
    const Square king = position.board().king(position.sideToMove());
    const Bitboard men = position.board().pieces(position.sideToMove());
    Bitboard movers = king;
    if (std::ranges::find(finales_[1], king, &Finale::king) != finales_[1].end()) {
        movers = men;
    }
    return std::ranges::any_of(legalMoves(position, movers), [&](Move move) {
        const auto isCompleted = [&](const Finale& finale) {
            return finale.king == (move.from() == king ? move.to() : king) &&
                   (finale.blocks & ~((men ^ move.from()) | move.to())).empty();
        };
        return (move.castling() || std::ranges::any_of(finales_[1], isCompleted)) &&
               helpsBack(position.after(move), 1, Bitboard::all());
    });
}

bool Search::listFinales(const Position& position, int depth, Bitboard kingSquares) {
    std::vector<Finale>& finales = finales_[depth];
    FinaleFinder(job_.goal, *atlas_).list(position, depth, kingSquares, finales);
    if (job_.goal == Job::Goal::stalemate && depth > 1 && !finales.empty()) {
        // This test does the work of many nodes, so a stop should not wait for their count.
        poll();
        return mayComeToStandstill(position, position.sideToMove(), {depth, depth}, finales, *atlas_);
    }
    return !finales.empty();
}

bool Search::hasHelpingMove(const Position& position, int depth) {
    const Color loser = position.sideToMove();
    const std::vector<Finale>& finales = finales_[depth];
    const auto leadsOn = [&](Move move) {
        const Position next = position.after(move);
        const Bitboard inReach = kingSquaresInReach(finales, Blockers(next, loser, job_.goal, depth - 1));
        return inReach.any() &&
               (job_.goal == Job::Goal::mate ||
                mayComeToStandstill(next, loser, {depth - 1, depth}, finales, *atlas_)) &&
               helpsBack(next, depth, inReach);
    };
    MoveList moves = legalMoves(position);
    return findMove(position, moves, depth, 0, leadsOn).has_value();
}

bool Search::helpsBack(const Position& afterMove, int depth, Bitboard kingSquares) {
    countNode();
    const Square king = afterMove.board().king(opposite(afterMove.sideToMove()));
    const auto endsAtOnce = [&] { return kingSquares.contains(king) && canReach(job_.goal, afterMove); };
    if (depth == 1) {
        return endsAtOnce();
    }
    // The same moves come in many orders, so most of these positions have been seen.
    const ProofTable::Key key(afterMove);
    if (const auto isSolved = table_.find(key).verdict(depth)) {
        return *isSolved;
    }
    MoveList replies = legalMoves(afterMove);
    const auto leadsOn = [&](Move reply) { return helps(afterMove.after(reply), depth - 1, kingSquares); };
    const bool isSolved = endsAtOnce() || findMove(afterMove, replies, depth, 0, leadsOn);
    remember(key, isSolved ? 0 : depth, isSolved ? depth : Bounds::unknown);
    return isSolved;
}

} // namespace classmate::solver
