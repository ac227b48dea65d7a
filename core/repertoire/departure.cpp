#include "core/repertoire/departure.h"

#include <unordered_set>

namespace classmate {

std::optional<Departure> departureOf(const Repertoire& repertoire, const History& game,
                                     std::size_t givenPlies) {
    std::unordered_set<std::uint64_t> known;
    for (const NodeId stop : repertoire.stops()) {
        known.insert(repertoire.tree().position(stop).hash());
    }
    History before = game;
    std::optional<Move> move;
    while (!known.contains(before.current().hash()) && !before.moves().empty()) {
        move = before.lastMove();
        before.takeBack();
    }
    if (!move || before.moves().size() < givenPlies || repertoire.isEmpty() ||
        !known.contains(before.current().hash())) {
        return std::nullopt;
    }
    using enum Departure::Kind;
    const std::vector<Move> expected = repertoire.movesFrom(before.current());
    if (expected.empty()) {
        return Departure{ranOut, before, *move};
    }
    return Departure{repertoire.isOwnTurn(before.current()) ? byLearner : byOpponent, before, *move,
                     expected.front()};
}

void LineBook::add(const Game& lines) {
    for (std::vector open{NodeId::start}; !open.empty();) {
        const NodeId from = open.back();
        open.pop_back();
        for (auto node = lines.next(from); node; node = lines.alternative(*node)) {
            open.push_back(*node);
            if (const Move move = lines.move(*node); !move.isNull()) {
                std::vector<Move>& given = moves_[lines.position(from).hash()];
                if (std::ranges::count(given, move) == 0) {
                    given.push_back(move);
                }
            }
        }
    }
}

std::optional<std::size_t> LineBook::firstOtherMove(const History& game) const {
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        if (const auto given = moves_.find(game.positions()[index].hash());
            given != moves_.end() && std::ranges::count(given->second, game.moves()[index]) == 0) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace classmate
