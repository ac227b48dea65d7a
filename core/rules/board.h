#pragma once

#include "core/rules/attacks.h"

namespace classmate {

/// Where the pieces stand. Any placement will do, even one without kings.
class Board {
public:
    [[nodiscard]] Bitboard occupied() const { return byColor_[Color::white] | byColor_[Color::black]; }
    [[nodiscard]] Bitboard pieces(Color color) const { return byColor_[color]; }
    [[nodiscard]] Bitboard pieces(PieceType type) const { return byType_[type]; }
    [[nodiscard]] Bitboard pieces(Color color, PieceType type) const { return pieces(color) & pieces(type); }
    [[nodiscard]] Bitboard diagonalSliders() const {
        return pieces(PieceType::bishop) | pieces(PieceType::queen);
    }
    [[nodiscard]] Bitboard straightSliders() const {
        return pieces(PieceType::rook) | pieces(PieceType::queen);
    }

    /// That side must have a king.
    [[nodiscard]] Square king(Color color) const { return pieces(color, PieceType::king).first(); }

    /// That side must have a king.
    [[nodiscard]] bool hasOnlyKing(Color color) const { return !pieces(color).several(); }
    /// The square must be occupied.
    [[nodiscard]] PieceType typeOn(Square square) const { return types_[square]; }

    /// The square must be occupied.
    [[nodiscard]] Piece pieceOn(Square square) const {
        return {pieces(Color::white).contains(square) ? Color::white : Color::black, typeOn(square)};
    }

    [[nodiscard]] std::optional<Piece> at(Square square) const {
        return occupied().contains(square) ? std::optional(pieceOn(square)) : std::nullopt;
    }

    /// The square must be empty.
    void put(Square square, Piece piece) {
        toggle(square, piece);
        types_[square] = piece.type;
    }

    /// That piece must stand there.
    void remove(Square square, Piece piece) { toggle(square, piece); }

    /// What the piece on that square attacks.
    [[nodiscard]] Bitboard attacksFrom(Square square) const {
        return attacksOf(pieceOn(square), square, occupied());
    }

    /// From where each kind of piece would attack that side's king.
    [[nodiscard]] ByType<Bitboard> checkingSquares(Color defender) const {
        const Square target = king(defender);
        const Bitboard diagonal = bishopAttacks(target, occupied());
        const Bitboard straight = rookAttacks(target, occupied());
        return {{pawnAttacks(defender, target),
                 knightAttacks(target),
                 diagonal,
                 straight,
                 diagonal | straight,
                 {}}};
    }

    /// The pieces of both sides that attack a square, if only `blockers` stood in their way.
    [[nodiscard]] Bitboard attackers(Square target, Bitboard blockers) const {
        return attackers(target, Color::white, blockers) | attackers(target, Color::black, blockers);
    }

    [[nodiscard]] Bitboard attackers(Square target, Color by, Bitboard blockers) const {
        Bitboard found = (pawnAttacks(opposite(by), target) & pieces(PieceType::pawn)) |
                         (knightAttacks(target) & pieces(PieceType::knight)) |
                         (kingAttacks(target) & pieces(PieceType::king));
        // Most squares have no slider on their lines at all, which is quicker to see than its reach.
        if (bishopRays(target).intersects(diagonalSliders() & pieces(by))) {
            found |= bishopAttacks(target, blockers) & diagonalSliders();
        }
        if (rookRays(target).intersects(straightSliders() & pieces(by))) {
            found |= rookAttacks(target, blockers) & straightSliders();
        }
        return found & pieces(by);
    }

    [[nodiscard]] Bitboard attackers(Square target, Color by) const {
        return attackers(target, by, occupied());
    }

    /// The sliders of `by` that would attack a square on an empty board.
    [[nodiscard]] Bitboard slidersAimedAt(Square target, Color by) const {
        return pieces(by) &
               ((bishopRays(target) & diagonalSliders()) | (rookRays(target) & straightSliders()));
    }

    /// The pieces of either side that alone stand between that side's king and an enemy slider.
    [[nodiscard]] Bitboard kingShields(Color color) const {
        const Square ownKing = king(color);
        Bitboard shields;
        for (const Square slider : slidersAimedAt(ownKing, opposite(color))) {
            const Bitboard inTheWay = between(ownKing, slider) & occupied();
            if (!inTheWay.several()) {
                shields |= inTheWay;
            }
        }
        return shields;
    }
    [[nodiscard]] Bitboard pinned(Color color) const { return kingShields(color) & pieces(color); }
    /// That side's pieces that would uncover a check by stepping aside.
    [[nodiscard]] Bitboard batteryFronts(Color color) const {
        return kingShields(opposite(color)) & pieces(color);
    }

    bool operator==(const Board& other) const {
        return byColor_ == other.byColor_ && byType_ == other.byType_;
    }

private:
    void toggle(Square square, Piece piece) {
        byColor_[piece.color] ^= square;
        byType_[piece.type] ^= square;
    }

    ByColor<Bitboard> byColor_{};
    ByType<Bitboard> byType_{};
    BySquare<PieceType> types_{}; ///< Means nothing on an empty square.
};

} // namespace classmate
