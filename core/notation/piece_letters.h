#pragma once

#include "core/rules/piece.h"

#include <optional>
#include <string_view>

namespace classmate {

/// As in a FEN: White's in capitals.
inline constexpr std::string_view pieceLetters = "PNBRQKpnbrqk";

constexpr char letterOf(Piece piece) {
    return pieceLetters[indexOf(piece)];
}

/// The English capital.
constexpr char letterOf(PieceType type) {
    return letterOf(Piece{Color::white, type});
}

constexpr std::optional<Piece> parsePiece(char letter) {
    const std::size_t index = pieceLetters.find(letter);
    if (index == std::string_view::npos) {
        return std::nullopt;
    }
    return Piece{bothColors[index / 6], allPieceTypes[index % 6]};
}

} // namespace classmate
