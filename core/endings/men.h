#pragma once

#include "core/rules/board.h"

#include <span>
#include <string>

namespace classmate::endings {

struct Man {
    Piece piece;
    Square square;
};

/// All of an ending but Black's king. A table asks only whether White wins, so Black's wins are found with
/// the colours changed.
class Men {
public:
    /// Beside the kings.
    static constexpr int most = 2;
    static constexpr int materials = 13 * 13;

    Men() = default;
    /// With that side as White.
    Men(const Board& board, Color side) : king(board.king(side).relativeTo(side)) {
        for (const Square square : board.occupied() & ~board.pieces(PieceType::king)) {
            const auto [color, type] = board.pieceOn(square);
            add({{color == side ? Color::white : Color::black, type}, square.relativeTo(side)});
        }
    }

    /// White's first, and of one side the stronger.
    [[nodiscard]] std::span<const Man> others() const { return std::span(others_).first(count_); }
    [[nodiscard]] std::span<Man> others() { return std::span(others_).first(count_); }

    [[nodiscard]] Bitboard squaresOf(Color color) const {
        Bitboard squares = color == Color::white ? Bitboard(king) : Bitboard();
        for (const Man& man : others()) {
            squares |= man.piece.color == color ? Bitboard(man.square) : Bitboard();
        }
        return squares;
    }
    [[nodiscard]] Bitboard occupied() const { return squaresOf(Color::white) | squaresOf(Color::black); }
    [[nodiscard]] bool whiteHasOnlyKing() const {
        return count_ == 0 || others_[0].piece.color == Color::black;
    }

    /// The same for the same pieces wherever they stand, and less than `materials`.
    [[nodiscard]] int material() const {
        int key = 0;
        for (const Man& man : others()) {
            key = (key * 13) + indexOf(man.piece) + 1;
        }
        return key;
    }

    /// Such as "KRvKP".
    [[nodiscard]] std::string name() const {
        ByColor<std::string> sides{{"K", "K"}};
        for (const Man& man : others()) {
            sides[man.piece.color] += "PNBRQ"[indexOf(man.piece.type)];
        }
        return sides[Color::white] + 'v' + sides[Color::black];
    }

    [[nodiscard]] Men without(Bitboard squares) const {
        Men rest;
        rest.king = king;
        for (const Man& man : others()) {
            if (!squares.contains(man.square)) {
                rest.add(man);
            }
        }
        return rest;
    }

    [[nodiscard]] Men with(Man man) const {
        Men more = *this;
        more.add(man);
        return more;
    }

    Square king;

private:
    void add(Man man) {
        const auto order = [](Piece piece) { return std::pair(piece.color, -indexOf(piece.type)); };
        others_[count_ == 0 ? 0 : 1] = man;
        if (++count_ == most && order(others_[1].piece) < order(others_[0].piece)) {
            std::swap(others_[0], others_[1]);
        }
    }

    std::array<Man, most> others_{};
    std::uint8_t count_ = 0;
};

} // namespace classmate::endings
