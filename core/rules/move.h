#pragma once

#include "core/rules/castling.h"
#include "core/rules/piece.h"

namespace classmate {

/// A move as the generator makes it, in 16 bits. Castling is the king's step of two squares.
class Move {
public:
    enum class Kind : std::uint8_t { normal, promotion, enPassant, castling };

    /// Leaves the move unset, so that a list of them costs nothing to create. `Move{}` is the null move.
    Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::normal)
        : bits_(static_cast<std::uint16_t>(from.index() | (to.index() << 6) | (indexOf(kind) << 12))) {}

    static constexpr Move promoting(Square from, Square to, PieceType type) {
        const int choice = indexOf(type) - indexOf(PieceType::knight);
        return fromBits(static_cast<std::uint16_t>(Move(from, to, Kind::promotion).bits_ | (choice << 14)));
    }

    static constexpr Move castle(Castling castling) {
        return {castling.kingFrom(), castling.kingTo(), Kind::castling};
    }

    /// Passes the turn. It is never legal, but searches and annotators use it.
    static constexpr Move null() { return {Square(), Square()}; }

    static constexpr Move fromBits(std::uint16_t bits) {
        Move move = null();
        move.bits_ = bits;
        return move;
    }

    [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }
    [[nodiscard]] constexpr Square from() const { return Square::fromIndex(bits_ & 63); }
    [[nodiscard]] constexpr Square to() const { return Square::fromIndex((bits_ >> 6) & 63); }
    [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>((bits_ >> 12) & 3); }
    [[nodiscard]] constexpr bool isNull() const { return bits_ == 0; }

    [[nodiscard]] constexpr std::optional<PieceType> promotion() const {
        if (kind() != Kind::promotion) {
            return std::nullopt;
        }
        return static_cast<PieceType>((bits_ >> 14) + indexOf(PieceType::knight));
    }

    [[nodiscard]] constexpr std::optional<Castling> castling() const {
        if (kind() != Kind::castling) {
            return std::nullopt;
        }
        return Castling{from().rank() == Rank::first ? Color::white : Color::black,
                        to().file() == File::g ? Wing::kingside : Wing::queenside};
    }

    /// Where a captured piece stands. Only en passant takes one beside the target.
    [[nodiscard]] constexpr Square captureSquare() const {
        return kind() == Kind::enPassant ? Square(to().file(), from().rank()) : to();
    }

    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_;
};

} // namespace classmate
