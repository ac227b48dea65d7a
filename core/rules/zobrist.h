#pragma once

#include "core/rules/piece.h"
#include "core/rules/random.h"
#include "core/rules/square.h"

namespace classmate {

/// A position's hash is the exclusive or of the keys of all that is true of it.
struct ZobristKeys {
    ByPiece<BySquare<std::uint64_t>> piece;
    std::array<std::uint64_t, 16> castling;
    Table<File, std::uint64_t, 8> enPassant;
    std::uint64_t blackToMove;
};

inline constexpr ZobristKeys zobrist = [] {
    Random random(1);
    const auto fill = [&random](auto& keys) {
        for (std::uint64_t& key : keys) {
            key = random.next();
        }
    };
    ZobristKeys keys{};
    for (auto& squares : keys.piece.values) {
        fill(squares.values);
    }
    fill(keys.castling);
    fill(keys.enPassant.values);
    keys.blackToMove = random.next();
    return keys;
}();

} // namespace classmate
