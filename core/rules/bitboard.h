#pragma once

#include "core/rules/square.h"

#include <bit>
#include <iterator>

namespace classmate {

/// A set of squares. It iterates from a1 to h8.
class Bitboard {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Square;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Square;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}

        constexpr Square operator*() const { return Square::fromIndex(std::countr_zero(rest_)); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_ = 0;
    };

    constexpr Bitboard() = default;
    constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
    /// Not explicit, so that a square can be added to a set, or taken from one, as it is.
    constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << square.index()) {}

    static constexpr Bitboard all() { return Bitboard(~std::uint64_t{0}); }
    static constexpr Bitboard lightSquares() { return Bitboard(0x55AA55AA55AA55AA); }
    static constexpr Bitboard endRanks() { return Bitboard(0xFF000000000000FF); }
    static constexpr Bitboard of(File file) { return Bitboard(0x0101010101010101ULL << indexOf(file)); }
    static constexpr Bitboard of(Rank rank) { return Bitboard(0xFFULL << (8 * indexOf(rank))); }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool contains(Square square) const { return intersects(square); }
    [[nodiscard]] constexpr bool intersects(Bitboard other) const { return (bits_ & other.bits_) != 0; }

    [[nodiscard]] constexpr bool hasLightAndDark() const {
        return (bits_ & lightSquares().bits_) != 0 && (bits_ & ~lightSquares().bits_) != 0;
    }

    /// The set must not be empty.
    [[nodiscard]] constexpr Square first() const { return *begin(); }

    /// Adds `steps` to the index of every square. The caller keeps them from wrapping round the edge.
    [[nodiscard]] constexpr Bitboard shifted(int steps) const {
        return Bitboard(steps >= 0 ? bits_ << steps : bits_ >> -steps);
    }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const { return {}; }

    constexpr bool operator==(const Bitboard&) const = default;

private:
    std::uint64_t bits_ = 0;
};

constexpr Bitboard operator~(Bitboard set) {
    return Bitboard(~set.bits());
}
constexpr Bitboard operator&(Bitboard left, Bitboard right) {
    return Bitboard(left.bits() & right.bits());
}
constexpr Bitboard operator|(Bitboard left, Bitboard right) {
    return Bitboard(left.bits() | right.bits());
}
constexpr Bitboard operator^(Bitboard left, Bitboard right) {
    return Bitboard(left.bits() ^ right.bits());
}
constexpr Bitboard& operator&=(Bitboard& left, Bitboard right) {
    return left = left & right;
}
constexpr Bitboard& operator|=(Bitboard& left, Bitboard right) {
    return left = left | right;
}
constexpr Bitboard& operator^=(Bitboard& left, Bitboard right) {
    return left = left ^ right;
}

} // namespace classmate
