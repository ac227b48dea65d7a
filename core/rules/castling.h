#pragma once

#include "core/rules/square.h"

namespace classmate {

enum class Wing : std::uint8_t { kingside, queenside };

inline constexpr std::array bothWings{Wing::kingside, Wing::queenside};

/// One of the four ways to castle, and its squares.
struct Castling {
    Color color;
    Wing wing;

    [[nodiscard]] constexpr Square kingFrom() const { return onHomeRank(File::e, File::e); }
    [[nodiscard]] constexpr Square kingTo() const { return onHomeRank(File::g, File::c); }
    [[nodiscard]] constexpr Square rookFrom() const { return onHomeRank(File::h, File::a); }
    /// Also the square that the king crosses.
    [[nodiscard]] constexpr Square rookTo() const { return onHomeRank(File::f, File::d); }

    constexpr bool operator==(const Castling&) const = default;

private:
    [[nodiscard]] constexpr Square onHomeRank(File kingside, File queenside) const {
        return {wing == Wing::kingside ? kingside : queenside, relativeRank(color, Rank::first)};
    }
};

/// In the order of a FEN.
inline constexpr std::array allCastlings{
    Castling{Color::white, Wing::kingside}, Castling{Color::white, Wing::queenside},
    Castling{Color::black, Wing::kingside}, Castling{Color::black, Wing::queenside}};

class CastlingRights {
public:
    [[nodiscard]] constexpr bool has(Castling castling) const { return (bits_ & bitOf(castling)) != 0; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr bool anyFor(Color color) const {
        return has({color, Wing::kingside}) || has({color, Wing::queenside});
    }
    /// From 0 to 15.
    [[nodiscard]] constexpr int index() const { return bits_; }

    constexpr void grant(Castling castling) { bits_ |= bitOf(castling); }
    constexpr void revoke(Castling castling) { bits_ &= static_cast<std::uint8_t>(~bitOf(castling)); }

    constexpr bool operator==(const CastlingRights&) const = default;

private:
    static constexpr std::uint8_t bitOf(Castling castling) {
        return static_cast<std::uint8_t>(1U << ((indexOf(castling.color) * 2) + indexOf(castling.wing)));
    }

    std::uint8_t bits_ = 0;
};

} // namespace classmate
