#include "core/course/tour.h"

#include "core/course/kingless.h"

#include <set>

namespace classmate::course {
namespace {

using TourKey = std::array<std::uint64_t, 5>;

TourKey keyOf(const Tour& tour) {
    using enum PieceType;
    const Board& board = tour.setup.board;
    return {tour.targets.bits(), board.pieces(tour.setup.sideToMove).bits(),
            (board.diagonalSliders() | board.pieces(pawn)).bits(),
            (board.straightSliders() | board.pieces(knight)).bits(),
            (board.pieces(pawn) | board.pieces(knight) | board.pieces(king)).bits()};
}

} // namespace

std::vector<Move> Tour::moves() const {
    std::vector<Move> all = kinglessMoves(setup);
    std::erase_if(all, [this](Move move) { return fixed.contains(move.from()); });
    return all;
}

Tour Tour::after(Move move) const {
    Tour next{afterKinglessMove(setup, move), targets & ~(move.to() | move.captureSquare()), fixed};
    next.setup.sideToMove = setup.sideToMove;
    next.setup.passedSquare.reset();
    return next;
}

std::optional<Move> Tour::punishment() const {
    for (const Square own : setup.board.pieces(setup.sideToMove)) {
        if (const Bitboard attackers = setup.board.attackers(own, opposite(setup.sideToMove));
            attackers.any()) {
            return Move(attackers.first(), own);
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Move>> shortestWay(const Tour& start) {
    struct Step {
        Tour tour;
        Move move;
        std::size_t parent;
    };
    std::vector<Step> steps{{start, Move::null(), 0}};
    std::set seen{keyOf(start)};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Tour tour = steps[index].tour;
        if (tour.targets.empty()) {
            std::vector<Move> way;
            for (std::size_t back = index; back != 0; back = steps[back].parent) {
                way.insert(way.begin(), steps[back].move);
            }
            return way;
        }
        if (steps.size() > mostTourPositions) {
            continue;
        }
        for (const Move move : tour.moves()) {
            if (const Tour next = tour.after(move); !next.punishment() && seen.insert(keyOf(next)).second) {
                steps.push_back({next, move, index});
            }
        }
    }
    return std::nullopt;
}

} // namespace classmate::course
