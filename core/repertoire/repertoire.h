#pragma once

#include "core/game/game.h"

#include <memory>
#include <unordered_map>

namespace classmate {

/// What a learner means to play with one colour, and the replies that they are ready for.
///
/// A position is one, whatever moves lead to it. In the tree it goes on from its home, which the fewest moves
/// reach, and any other line to it ends there. A change numbers the nodes anew, so hold on to a `History`.
class Repertoire {
public:
    /// Both keep its file well within what the reader takes.
    static constexpr std::size_t mostMoves = 20'000;
    static constexpr std::size_t longestLine = 240;

    explicit Repertoire(Color side);

    [[nodiscard]] Color side() const { return side_; }
    [[nodiscard]] const Game& tree() const { return tree_; }
    /// In moves of either side.
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool isEmpty() const { return size_ == 0; }
    [[nodiscard]] bool isOwnTurn(const Position& position) const { return position.sideToMove() == side_; }

    [[nodiscard]] std::optional<NodeId> homeOf(const Position& position) const;
    [[nodiscard]] std::optional<NodeId> nodeOf(const Position& before, Move move) const;
    /// The node of the line's last move, if the repertoire has that move.
    [[nodiscard]] std::optional<NodeId> nodeOf(const History& line) const;
    /// One of the learner's own moves with a "?" or "??", as a study shows what not to play.
    [[nodiscard]] bool isWarning(NodeId node) const;
    /// The main one first, and without the warnings.
    [[nodiscard]] std::vector<Move> movesFrom(const Position& position) const;
    /// The home of each position that those moves lead to, the nearest first.
    [[nodiscard]] std::vector<NodeId> stops() const;

    struct Merge {
        /// How many of the moves are new.
        std::size_t added = 0;
        /// Games that start from a position which no line leads to.
        int unconnected = 0;
        /// Something came after a pass, or after the longest line.
        bool isCut = false;
    };
    /// Adds the games' moves and notes, after those that are there. It does not mind `mostMoves`.
    Merge merge(std::span<const Game> games);
    /// With all that only this move leads to.
    void remove(NodeId node);
    void setComment(NodeId node, std::string comment) { tree_.notes(node).comment = std::move(comment); }

private:
    void graft(const Game& game, Merge& merge);
    /// Lays the tree out anew, which moves each position to its home and drops those that are cut off.
    void regrow();

    Color side_;
    Game tree_;
    std::unordered_map<std::uint64_t, NodeId> homes_;
    std::size_t size_ = 0;
};

/// It never changes, so jobs and the undo can hold it.
using SharedRepertoire = std::shared_ptr<const Repertoire>;

} // namespace classmate
