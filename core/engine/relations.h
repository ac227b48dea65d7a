#pragma once

#include "core/rules/board.h"

#include <span>

namespace classmate::engine {

/// What one side's men do to the other's: where they reach, what they attack, how they stand to the king.
/// A network could work these out from the squares alone, but only a far larger one.
class Relations {
public:
    /// How many different ones there are.
    static constexpr std::size_t kinds = 2788;

    static ByColor<Relations> on(const Board& board);

    /// Each is below `kinds`.
    [[nodiscard]] std::span<const std::uint16_t> inputs() const { return std::span(inputs_).first(count_); }

private:
    class Finder;

    /// At most one for each man on the board, and three for the whole side.
    std::array<std::uint16_t, 64 + 3> inputs_;
    std::size_t count_ = 0;
};

} // namespace classmate::engine
