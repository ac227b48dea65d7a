#include "core/rules/history.h"

namespace classmate {

std::optional<Move> History::lastMove() const {
    return moves_.empty() ? std::nullopt : std::optional(moves_.back());
}

int History::occurrences() const {
    // Nothing from before the last capture or pawn move can come back.
    const auto reach = std::min<std::size_t>(positions_.size(), current().halfmoveClock() + 1);
    return static_cast<int>(std::ranges::count_if(
        positions().last(reach), [this](const Position& earlier) { return earlier.repeats(current()); }));
}

void History::play(Move move) {
    positions_.push_back(current().after(move));
    moves_.push_back(move);
}

void History::takeBack() {
    positions_.pop_back();
    moves_.pop_back();
}

} // namespace classmate
