#pragma once

#include "core/rules/bitboard.h"

namespace classmate::endings {

/// The reflections that take a king to the queen's side, or where there are no pawns to the triangle
/// a1-d1-d4. They change no result, so a table holds only those positions.
class Symmetry {
public:
    constexpr Symmetry(Square king, bool hasPawns)
        : flips_((king.file() > File::d ? files : 0) |
                 (!hasPawns && king.rank() > Rank::fourth ? ranks : 0)) {
        const Square flipped = (*this)(king);
        transposes_ = !hasPawns && indexOf(flipped.rank()) > indexOf(flipped.file());
    }

    constexpr Square operator()(Square square) const {
        const int index = square.index() ^ flips_;
        return Square::fromIndex(transposes_ ? ((index & files) << 3) | (index >> 3) : index);
    }

    /// The squares that it takes to these.
    [[nodiscard]] constexpr Bitboard undo(Bitboard squares) const {
        std::uint64_t bits = squares.bits();
        // Changes each bit of the mask with the one that is so far above it.
        const auto exchange = [&bits](std::uint64_t mask, int steps) {
            const std::uint64_t differences = (bits ^ (bits >> steps)) & mask;
            bits ^= differences | (differences << steps);
        };
        if (transposes_) {
            exchange(0x00AA00AA00AA00AA, 7);
            exchange(0x0000CCCC0000CCCC, 14);
            exchange(0x00000000F0F0F0F0, 28);
        }
        if ((flips_ & files) != 0) {
            exchange(0x5555555555555555, 1);
            exchange(0x3333333333333333, 2);
            exchange(0x0F0F0F0F0F0F0F0F, 4);
        }
        if ((flips_ & ranks) != 0) {
            exchange(0x00FF00FF00FF00FF, 8);
            exchange(0x0000FFFF0000FFFF, 16);
            exchange(0x00000000FFFFFFFF, 32);
        }
        return Bitboard(bits);
    }

private:
    /// The bits of a square's index.
    static constexpr int files = 7;
    static constexpr int ranks = 56;

    int flips_;
    bool transposes_ = false;
};

} // namespace classmate::endings
