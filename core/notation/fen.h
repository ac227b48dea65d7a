#pragma once

#include "core/rules/position.h"

#include <variant>

namespace classmate {

struct FenSyntaxError {
    enum class Kind : std::uint8_t {
        empty,
        rankCount,
        rankLength,
        unknownPiece,
        noSideToMove,
        sideToMove,
        castling,
        enPassant,
        counter,
        trailingText,
    };

    Kind kind;
    /// The part that is wrong.
    std::string text;

    bool operator==(const FenSyntaxError&) const = default;
};

using FenError = std::variant<FenSyntaxError, SetupFault>;

inline constexpr int maxFenCounter = 99'999;

/// The placement and the side to move are needed. The other fields default to "- - 0 1".
tl::expected<Setup, FenSyntaxError> parseSetup(std::string_view fen);

tl::expected<Position, FenError> parseFen(std::string_view fen, Scrutiny scrutiny = Scrutiny::reachable);

/// Names an en passant square only if the capture is legal.
std::string toFen(const Position& position);
std::string toFen(const Setup& setup);

} // namespace classmate
