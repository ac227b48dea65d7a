#pragma once

#include "core/engine/tally.h"
#include "core/rules/position.h"

namespace classmate::engine {

/// A capture or a promotion.
inline bool isNoisy(const Position& position, Move move) {
    return position.board().occupied().contains(move.to()) || move.kind() == Move::Kind::promotion ||
           move.kind() == Move::Kind::enPassant;
}

/// How often each move has refuted the one before. What worked elsewhere in the tree is tried first.
class MoveStatistics {
public:
    using Merit = Tally<16'384>;
    using ByArrival = ByPiece<BySquare<Merit>>;

    /// What the merit of a quiet move depends on, beside the move.
    struct Context {
        /// The sequels of the last two moves. Missing at the root and after a null move.
        std::array<ByArrival*, 2> sequels{};
        /// The squares that the other side attacks.
        Bitboard attacked;
        /// For each kind of piece, those that a cheaper one attacks.
        ByType<Bitboard> perilous{};
        /// From where each kind of piece would attack the other king.
        ByType<Bitboard> checking{};

        [[nodiscard]] bool checksDirectly(const Position& position, Move move) const {
            return checking[position.board().typeOn(move.from())].contains(move.to());
        }
        /// 1 if it flees from a cheaper piece, -1 if it walks into one's reach, and else 0.
        [[nodiscard]] int safetyGained(const Position& position, Move move) const {
            const Bitboard peril = perilous[position.board().typeOn(move.from())];
            return (peril.contains(move.from()) ? 1 : 0) - (peril.contains(move.to()) ? 1 : 0);
        }
    };

    /// The merits of the moves that follow this one.
    ByArrival& sequelsOf(const Position& position, Move move) {
        return sequels_[position.board().pieceOn(move.from())][move.to()];
    }

    [[nodiscard]] int ofQuiet(const Position& position, Move move, const Context& context) const;
    [[nodiscard]] int ofNoisy(const Position& position, Move move) const;

    /// A negative amount counts against the move.
    void reward(const Position& position, Move move, const Context& context, int amount);
    /// The same for a quiet move, whatever came before it.
    void rewardAnywhere(const Position& position, Move move, const Context& context, int amount);
    void clear();

private:
    /// By whether the move leaves an attacked square, and whether it lands on one.
    std::array<ByColor<BySquare<BySquare<Merit>>>, 4> quiet_{};
    ByType<ByArrival> noisy_{};
    ByPiece<BySquare<ByArrival>> sequels_{};
};

} // namespace classmate::engine
