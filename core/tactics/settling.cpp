#include "core/tactics/settling.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/exchange.h"

namespace classmate {
namespace {

/// Alpha-beta on material alone.
class MaterialSearch {
public:
    MaterialSearch(int quietPlies, int nodeBudget) : quietPlies_(quietPlies), nodesLeft_(nodeBudget) {}

    Settlement run(const Position& position) {
        Settlement best = search(position, -2 * Settlement::mate, 2 * Settlement::mate, 0);
        if (best.points == 0) {
            best.moves.clear();
        }
        return best;
    }

    [[nodiscard]] bool ranOut() const { return nodesLeft_ < 0; }

private:
    Settlement search(const Position& position, int alpha, int beta, int ply) {
        --nodesLeft_;
        const bool mustMove = position.inCheck() || (ply < quietPlies_ && !isStalemate(position));
        Settlement best{.points = mustMove ? ply - Settlement::mate : 0};
        if (best.points >= beta) {
            return best;
        }
        if (const auto move = mateInOne(position)) {
            return {Settlement::mate - ply, {*move}};
        }
        for (const Move move : candidates(position, mustMove, ply)) {
            const int taken = pointsTakenBy(position, move);
            Settlement reply =
                search(position.after(move), taken - beta, taken - std::max(alpha, best.points), ply + 1);
            if (taken - reply.points > best.points || (mustMove && best.moves.empty())) {
                best = {taken - reply.points, std::move(reply.moves)};
                best.moves.insert(best.moves.begin(), move);
            }
            if (best.points >= beta || ranOut()) {
                break;
            }
        }
        return best;
    }

    /// The greatest prize first, taken by the cheapest piece.
    [[nodiscard]] std::vector<Move> candidates(const Position& position, bool mustMove, int ply) const {
        if (ply > longestLine) {
            return {};
        }
        const MoveList all = mustMove ? legalMoves(position) : noisyMoves(position);
        std::vector<Move> moves(all.begin(), all.end());
        if (!mustMove && ply >= thoroughPlies) {
            std::erase_if(moves, [&](Move move) { return !exchangeReaches(position, move, 0); });
        }
        std::ranges::sort(moves, {}, [&](Move move) {
            return std::tuple(-pointsTakenBy(position, move), position.board().typeOn(move.from()),
                              move.bits());
        });
        return moves;
    }

    /// Later on, a capture that loses the exchange on its square is not tried.
    static constexpr int thoroughPlies = 2;
    /// Only checks that answer checks for ever could go further.
    static constexpr int longestLine = 64;

    int quietPlies_;
    int nodesLeft_;
};

} // namespace

Settlement settle(const Position& position) {
    // Only a board crowded with queens comes near this budget.
    return MaterialSearch(0, 20'000).run(position);
}

std::optional<Settlement> settleAfterQuietPlies(const Position& position, int plies) {
    MaterialSearch search(plies, 200'000);
    Settlement best = search.run(position);
    return search.ranOut() ? std::nullopt : std::optional(std::move(best));
}

} // namespace classmate
