#pragma once

#include "core/rules/position.h"

#include <span>
#include <vector>

namespace classmate {

/// A position with the moves that led to it, which the repetition rules need.
class History {
public:
    explicit History(const Position& start = Position::initial()) : positions_{start} {}

    [[nodiscard]] const Position& start() const { return positions_.front(); }
    [[nodiscard]] const Position& current() const { return positions_.back(); }
    /// From the start to the current one: one more than there are moves.
    [[nodiscard]] std::span<const Position> positions() const { return positions_; }
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }
    [[nodiscard]] std::optional<Move> lastMove() const;

    /// How often the current position has been on the board, this time included.
    [[nodiscard]] int occurrences() const;

    /// The move must be legal.
    void play(Move move);
    /// There must be a move to take back.
    void takeBack();

private:
    std::vector<Position> positions_;
    std::vector<Move> moves_;
};

} // namespace classmate
