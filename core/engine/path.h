#pragma once

#include "core/rules/history.h"

namespace classmate::engine {

/// No line is followed further from the root.
inline constexpr int maxPly = 120;

/// The positions from the root to the one being searched, after those of the game that could recur.
class Path {
public:
    explicit Path(const History& history);

    [[nodiscard]] const Position& position() const { return positions_.back(); }
    /// Not at the root.
    [[nodiscard]] const Position& previous() const { return *(positions_.end() - 2); }
    [[nodiscard]] std::span<const Position> fromRoot() const { return std::span(positions_).subspan(root_); }
    [[nodiscard]] int ply() const { return ply_; }

    /// By repetition, fifty moves or lack of material.
    [[nodiscard]] bool isDrawn() const;

    /// Wrong where the move castles, promotes or changes a right, but known before it is made.
    [[nodiscard]] std::uint64_t likelyHashAfter(Move move) const;

    void play(Move move);
    void takeBack();

private:
    [[nodiscard]] bool isRepetition() const;

    std::vector<Position> positions_;
    /// For each position, how many of those before it could be the same.
    std::vector<int> reach_;
    std::size_t root_;
    int ply_ = 0;
};

} // namespace classmate::engine
