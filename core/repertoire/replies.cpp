#include "core/repertoire/replies.h"

#include "core/coach/people.h"
#include "core/human/chances.h"

#include <numeric>

namespace classmate {

Move drawAsPeopleDo(const History& history, std::span<const Move> moves, int rating, Random& random) {
    if (moves.size() == 1) {
        return moves.front();
    }
    const People people(history, rating);
    std::vector<float> chances(moves.size());
    std::ranges::transform(moves, chances.begin(),
                           [&people](Move move) { return static_cast<float>(people.chanceOf(move)); });
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    return moves[human::indexAt(chances, random.fraction() * total)];
}

std::optional<Move> drawReply(const Repertoire& repertoire, const History& history, int rating,
                              Random& random) {
    const std::vector<Move> moves = repertoire.movesFrom(history.current());
    return moves.empty() ? std::nullopt : std::optional(drawAsPeopleDo(history, moves, rating, random));
}

} // namespace classmate
