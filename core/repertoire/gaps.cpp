#include "core/repertoire/gaps.h"

#include "core/rules/legal_moves.h"

namespace classmate {

namespace {

constexpr double smallestShare = 0.005;

} // namespace

std::vector<Gap> gapsIn(const Repertoire& repertoire, const MoveChance& chanceOf,
                        const IsUnsound& isUnsound) {
    // By the positions' hashes. Each stop is passed after the shorter lines that lead to it.
    std::unordered_map<std::uint64_t, double> shares{{Position::initial().hash(), 1}};
    std::vector<Gap> gaps;
    for (const NodeId stop : repertoire.stops()) {
        const Position& position = repertoire.tree().position(stop);
        const double share = shares[position.hash()];
        if (repertoire.isOwnTurn(position)) {
            const std::vector<Move> moves = repertoire.movesFrom(position);
            for (const Move move : moves) {
                if (!isUnsound(position, move)) {
                    shares[position.after(move).hash()] += share / static_cast<double>(moves.size());
                }
            }
            continue;
        }
        if (share < smallestShare) {
            continue;
        }
        const History line = repertoire.tree().historyAt(stop);
        for (const Move reply : legalMoves(position)) {
            const Position after = position.after(reply);
            const auto [reached, isFirstWay] = shares.try_emplace(after.hash());
            reached->second += share * chanceOf(line, reply);
            if (isFirstWay && repertoire.movesFrom(after).empty() && countLegalMoves(after) > 0) {
                gaps.push_back({line, 0});
                gaps.back().line.play(reply);
            }
        }
    }
    for (Gap& gap : gaps) {
        gap.share = shares[gap.line.current().hash()];
    }
    std::erase_if(gaps, [](const Gap& gap) { return gap.share < smallestShare; });
    std::ranges::sort(gaps, std::greater(), &Gap::share);
    return gaps;
}

} // namespace classmate
