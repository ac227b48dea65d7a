#pragma once

#include "core/rules/position.h"
#include "core/rules/score.h"

namespace classmate::devtools {

/// A position at rest and its score, turned so that White is to move. A sample file is a run of these, in
/// the machine's own byte order.
class Sample {
public:
    Sample() = default;
    Sample(const Position& position, Score score) : centipawns_(score.value()) {
        const Color us = position.sideToMove();
        for (const Square square : position.board().occupied()) {
            occupied_ |= square.relativeTo(us);
        }
        std::size_t index = 0;
        for (const Square square : occupied_) {
            const Piece piece = position.board().pieceOn(square.relativeTo(us));
            const int code = indexOf(piece.type) | (piece.color == us ? 0 : 8);
            pieces_[index / 2] |= static_cast<std::uint8_t>(code << (4 * (index % 2)));
            ++index;
        }
    }

    [[nodiscard]] Score score() const { return Score::centipawns(centipawns_); }

    /// Whether bytes from a file can be trusted to be one.
    [[nodiscard]] bool isValid() const {
        const auto namesPieces = [](std::uint8_t pair) { return (pair & 7) < 6 && ((pair >> 4) & 7) < 6; };
        if (occupied_.count() > 32 || !std::ranges::all_of(pieces_, namesPieces)) {
            return false;
        }
        const Board placed = board();
        return std::ranges::all_of(
            bothColors, [&placed](Color side) { return placed.pieces(side, PieceType::king).count() == 1; });
    }

    [[nodiscard]] Board board() const {
        Board board;
        std::size_t index = 0;
        for (const Square square : occupied_) {
            const int code = pieces_[index / 2] >> (4 * (index % 2));
            board.put(square, {static_cast<Color>((code >> 3) & 1), static_cast<PieceType>(code & 7)});
            ++index;
        }
        return board;
    }

private:
    Bitboard occupied_;
    /// Four bits for each occupied square.
    std::array<std::uint8_t, 16> pieces_{};
    int centipawns_ = 0;
};

} // namespace classmate::devtools
