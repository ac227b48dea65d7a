#include "app/devtools/puzzles/first_sight.h"

#include "core/human/chances.h"
#include "core/human/intuition.h"
#include "core/rules/status.h"

#include <algorithm>

namespace classmate::finding {

std::vector<LikelyMove> firstSightOf(const History& game, int rating) {
    Engine engine({.hashMegabytes = 1});
    const human::Sight sight(game, engine);
    const std::vector<float> chances = human::chancesOf(human::Intuition::fitted().appeals(sight, {rating}));
    std::vector<LikelyMove> moves;
    moves.reserve(chances.size());
    for (std::size_t index = 0; index < chances.size(); ++index) {
        moves.push_back({sight.moves()[index], chances[index]});
    }
    std::ranges::sort(moves, {},
                      [](const LikelyMove& each) { return std::pair(-each.chance, each.move.bits()); });
    return moves;
}

std::vector<double> solvingChancesOf(const Puzzle& puzzle, int rating) {
    std::vector<double> chances;
    History line(puzzle.before);
    for (const Move solution : puzzle.moves) {
        if (line.moves().size() % 2 == 1) {
            double& sum = chances.emplace_back();
            for (const auto [move, chance] : firstSightOf(line, rating)) {
                sum += move == solution || isCheckmate(line.current().after(move)) ? chance : 0;
            }
        }
        line.play(solution);
    }
    return chances;
}

} // namespace classmate::finding
