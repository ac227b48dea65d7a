#pragma once

#include "core/rules/move.h"

namespace classmate {

/// The moves of one position, without a heap allocation.
class MoveList {
public:
    /// No position has more: a king's 8 moves, and 27 for each of 15 queens.
    static constexpr std::size_t capacity = 8 + (15 * 27);

    void add(Move move) { moves_[size_++] = move; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(Move move) const { return std::ranges::find(*this, move) != end(); }

    Move operator[](std::size_t index) const { return moves_[index]; }
    Move& operator[](std::size_t index) { return moves_[index]; }

    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<Move, capacity> moves_;
};

} // namespace classmate
