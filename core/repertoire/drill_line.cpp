#include "core/repertoire/drill_line.h"

#include "core/repertoire/replies.h"

namespace classmate {

std::optional<History> lineToOneOf(std::span<const Position> wanted, const Repertoire& repertoire,
                                   History line, int rating, Random& random) {
    // The moves that lead on from each position, and none from one that is wanted. They are found from the
    // deepest position up, so no way runs in a circle.
    std::unordered_map<std::uint64_t, std::vector<Move>> ways;
    for (const Position& position : wanted) {
        ways.try_emplace(position.hash());
    }
    std::vector<NodeId> stops = repertoire.stops();
    std::ranges::reverse(stops);
    for (const NodeId stop : stops) {
        const Position& position = repertoire.tree().position(stop);
        std::vector<Move> moves = repertoire.movesFrom(position);
        std::erase_if(moves, [&](Move move) { return !ways.contains(position.after(move).hash()); });
        if (!moves.empty()) {
            ways.try_emplace(position.hash(), std::move(moves));
        }
    }
    for (auto way = ways.find(line.current().hash()); way != ways.end();
         way = ways.find(line.current().hash())) {
        const std::vector<Move>& moves = way->second;
        if (moves.empty()) {
            return line;
        }
        line.play(repertoire.isOwnTurn(line.current()) ? moves.front()
                                                       : drawAsPeopleDo(line, moves, rating, random));
    }
    return std::nullopt;
}

} // namespace classmate
