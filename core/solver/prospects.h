#pragma once

#include "core/solver/crew.h"

#include <span>
#include <vector>

namespace classmate::solver {

/// The plans that a line of help play can still bring about. The side that is to be mated begins the line.
class Prospects {
public:
    /// The plans must outlive this, and all that is made from it.
    Prospects(const Position& start, int moves, std::span<const MatePlan> plans);

    /// Becomes what `before` is after that move. False if no plan is left.
    bool follow(const Prospects& before, const Position& position, Move move);

    [[nodiscard]] std::size_t count() const { return open_.size(); }
    /// The men of that side that some plan leaves free to move, where they stand now.
    [[nodiscard]] Bitboard movers(Color color) const;
    /// Whether the men of that side all stand where some plan wants them.
    [[nodiscard]] bool isReady(Color color) const;

private:
    struct Prospect {
        const MatePlan* plan;
        /// The moves that each side still needs, to castle and to place its men.
        ByColor<int> needed;
    };

    [[nodiscard]] bool isOpen(const Prospect& prospect) const;

    Crew crew_;
    ByColor<int> moves_;
    std::vector<Prospect> open_;
};

} // namespace classmate::solver
