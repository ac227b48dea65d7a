#pragma once

#include "core/rules/position.h"

namespace classmate::solver {

/// How the side to move hems in the other king. It judges a move without making it, which is where the
/// last ply gets its speed. En passant and castling move two men, and must not be asked about.
class KingNet {
public:
    explicit KingNet(const Position& position)
        : board_(position.board()), us_(position.sideToMove()), king_(board_.king(opposite(us_))),
          blockers_(board_.occupied() ^ king_) {
        const Bitboard ours = board_.pieces(us_);
        for (const Square from : (ours & board_.diagonalSliders())) {
            reach_[from] = bishopAttacks(from, blockers_).bits();
            sliderReach_ |= reach(from);
        }
        for (const Square from : (ours & board_.straightSliders())) {
            const Bitboard straight = rookAttacks(from, blockers_);
            reach_[from] =
                (board_.diagonalSliders().contains(from) ? reach(from) | straight : straight).bits();
            sliderReach_ |= straight;
        }
        Bitboard guarded = sliderReach_ | kingAttacks(board_.king(us_)) |
                           pawnSetAttacks(us_, ours & board_.pieces(PieceType::pawn));
        for (const Square from : (ours & board_.pieces(PieceType::knight))) {
            guarded |= knightAttacks(from);
        }
        ring_ = kingAttacks(king_) & ~board_.pieces(opposite(us_));
        flights_ = ring_ & ~guarded;
    }

    [[nodiscard]] Square king() const { return king_; }
    /// Where the king could step if it were its turn.
    [[nodiscard]] Bitboard flights() const { return flights_; }
    /// What the slider of the side to move on that square attacks.
    [[nodiscard]] Bitboard reach(Square slider) const { return Bitboard(reach_[slider]); }
    /// Whether moving that man may open a line for another.
    [[nodiscard]] bool mayOpenLine(Square from) const { return sliderReach_.contains(from); }

    [[nodiscard]] bool givesCheck(Move move) const {
        return attacksAfter(move).contains(king_) ||
               (mayOpenLine(move.from()) && isGuardedByOthers(king_, move));
    }

    [[nodiscard]] bool leavesFlight(Move move) const {
        const Bitboard covered = attacksAfter(move);
        const Bitboard open = flights_ & ~covered;
        if (open.any() && !mayOpenLine(move.from())) {
            return true;
        }
        const Bitboard others = (ring_ | (kingAttacks(king_) & move.to())) & ~(covered | open);
        return hasUnguarded(open, move) || hasUnguarded(others, move);
    }

    /// Whether a man other than the king can take the one that moved, and be out of check.
    [[nodiscard]] bool isAnsweredByCapture(Move move) const {
        const Bitboard after = blockersAfter(move) | king_;
        const Bitboard takers = board_.attackers(move.to(), opposite(us_), after) & ~Bitboard(king_);
        return std::ranges::any_of(takers, [&](Square taker) {
            return (board_.attackers(king_, us_, after ^ taker) & ~Bitboard(move.from())).empty();
        });
    }

private:
    [[nodiscard]] Bitboard blockersAfter(Move move) const { return (blockers_ ^ move.from()) | move.to(); }

    [[nodiscard]] Bitboard attacksAfter(Move move) const {
        const PieceType type = move.promotion().value_or(board_.typeOn(move.from()));
        return attacksOf({us_, type}, move.to(), blockersAfter(move));
    }

    [[nodiscard]] bool isGuardedByOthers(Square square, Move move) const {
        return (board_.attackers(square, us_, blockersAfter(move)) & ~Bitboard(move.from())).any();
    }

    [[nodiscard]] bool hasUnguarded(Bitboard squares, Move move) const {
        return std::ranges::any_of(squares, [&](Square square) { return !isGuardedByOthers(square, move); });
    }

    const Board& board_;
    Color us_;
    Square king_;
    /// Without the king, which cannot hide behind itself.
    Bitboard blockers_;
    Bitboard sliderReach_;
    Bitboard ring_;
    Bitboard flights_;
    /// Raw bits, so that the squares with no slider cost nothing to set up.
    BySquare<std::uint64_t> reach_;
};

} // namespace classmate::solver
