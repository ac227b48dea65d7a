#include "core/tactics/settling.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/exchange.h"

namespace classmate {
namespace {

int pointsTakenBy(const Position& position, Move move) {
    return pointsOf(position.capturedBy(move).value_or(PieceType::king)) +
           pointsOf(move.promotion().value_or(PieceType::pawn)) - pointsOf(PieceType::pawn);
}

class CaptureSearch {
public:
    Settlement search(const Position& position, int alpha, int beta, int ply) {
        ++nodes_;
        Settlement best{.points = position.inCheck() ? ply - Settlement::mate : 0};
        if (best.points >= beta) {
            return best;
        }
        for (const Move move : candidates(position, ply)) {
            const int taken = pointsTakenBy(position, move);
            Settlement reply =
                search(position.after(move), taken - beta, taken - std::max(alpha, best.points), ply + 1);
            if (taken - reply.points > best.points) {
                best = {taken - reply.points, std::move(reply.moves)};
                best.moves.insert(best.moves.begin(), move);
            }
            if (best.points >= beta) {
                break;
            }
        }
        return best;
    }

private:
    /// The greatest prize first, taken by the cheapest piece.
    [[nodiscard]] std::vector<Move> candidates(const Position& position, int ply) const {
        const MoveList all = position.inCheck() ? legalMoves(position) : noisyMoves(position);
        std::vector<Move> moves(all.begin(), all.end());
        if (!position.inCheck() && ply >= thoroughPlies) {
            std::erase_if(moves, [&](Move move) { return !exchangeReaches(position, move, 0); });
        }
        std::ranges::stable_sort(moves, {}, [&](Move move) {
            return std::pair(-pointsTakenBy(position, move), position.board().typeOn(move.from()));
        });
        if (nodes_ > nodeBudget || ply > longestLine) {
            moves.resize(
                std::min<std::size_t>(moves.size(), position.inCheck() || ply <= longestLine ? 1 : 0));
        }
        return moves;
    }

    /// Later on, a capture that loses the exchange on its square is not tried.
    static constexpr int thoroughPlies = 2;
    /// Only a board crowded with queens comes near these.
    static constexpr int nodeBudget = 20'000;
    static constexpr int longestLine = 32;

    int nodes_ = 0;
};

} // namespace

Settlement settle(const Position& position) {
    for (const Move move : legalMoves(position)) {
        if (isCheckmate(position.after(move))) {
            return {Settlement::mate, {move}};
        }
    }
    Settlement best = CaptureSearch().search(position, -2 * Settlement::mate, 2 * Settlement::mate, 0);
    if (best.points == 0) {
        best.moves.clear();
    }
    return best;
}

} // namespace classmate
