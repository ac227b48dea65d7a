#pragma once

#include "core/rules/bitboard.h"
#include "core/rules/piece.h"

namespace classmate {

namespace detail {

/// Sliders use "kindergarten" bitboards: a multiplication gathers the six inner squares of a line
/// into an index. The tables take 8 kB, so they stay in the cache, and the compiler fills them.
struct AttackTables {
    struct Lines {
        Bitboard rank, diagonal, antidiagonal;
    };
    using ByOccupancy = std::array<Bitboard, 64>;

    ByColor<BySquare<Bitboard>> pawn;
    BySquare<Bitboard> knight, king, bishopRays, rookRays;
    BySquare<Lines> lines;
    Table<File, ByOccupancy, 8> filesReached;
    Table<Rank, ByOccupancy, 8> fileAReached;
};

extern const AttackTables attackTables;
extern const BySquare<BySquare<Bitboard>> betweenTable;

/// For a line that has at most one square on each file.
constexpr std::size_t lineIndex(Bitboard occupiedOnLine) {
    return (occupiedOnLine.bits() * Bitboard::of(File::b).bits()) >> 58;
}

constexpr std::size_t fileAIndex(Bitboard occupied) {
    constexpr std::uint64_t diagonalC2H7 = 0x0080402010080400;
    return ((occupied & Bitboard::of(File::a)).bits() * diagonalC2H7) >> 58;
}

inline Bitboard slideAlong(Bitboard line, Square from, Bitboard occupied) {
    return attackTables.filesReached[from.file()][lineIndex(occupied & line)] & line;
}

} // namespace detail

inline Bitboard pawnAttacks(Color color, Square from) {
    return detail::attackTables.pawn[color][from];
}

/// All that a set of pawns attacks.
constexpr Bitboard pawnSetAttacks(Color color, Bitboard pawns) {
    return (pawns & ~Bitboard::of(File::a)).shifted(pawnStep(color) - 1) |
           (pawns & ~Bitboard::of(File::h)).shifted(pawnStep(color) + 1);
}

inline Bitboard knightAttacks(Square from) {
    return detail::attackTables.knight[from];
}

inline Bitboard kingAttacks(Square from) {
    return detail::attackTables.king[from];
}

/// What a bishop attacks on an empty board.
inline Bitboard bishopRays(Square from) {
    return detail::attackTables.bishopRays[from];
}

/// What a rook attacks on an empty board.
inline Bitboard rookRays(Square from) {
    return detail::attackTables.rookRays[from];
}

inline Bitboard bishopAttacks(Square from, Bitboard occupied) {
    const auto& lines = detail::attackTables.lines[from];
    return detail::slideAlong(lines.diagonal, from, occupied) |
           detail::slideAlong(lines.antidiagonal, from, occupied);
}

inline Bitboard rookAttacks(Square from, Bitboard occupied) {
    const int file = indexOf(from.file());
    const std::size_t index = detail::fileAIndex(occupied.shifted(-file));
    return detail::slideAlong(detail::attackTables.lines[from].rank, from, occupied) |
           detail::attackTables.fileAReached[from.rank()][index].shifted(file);
}

inline Bitboard attacksOf(Piece piece, Square from, Bitboard occupied) {
    switch (piece.type) {
    case PieceType::pawn: return pawnAttacks(piece.color, from);
    case PieceType::knight: return knightAttacks(from);
    case PieceType::bishop: return bishopAttacks(from, occupied);
    case PieceType::rook: return rookAttacks(from, occupied);
    case PieceType::queen: return bishopAttacks(from, occupied) | rookAttacks(from, occupied);
    case PieceType::king: return kingAttacks(from);
    }
    return {};
}

/// The squares strictly between two on a rank, file or diagonal. Empty if they share none.
inline Bitboard between(Square from, Square to) {
    return detail::betweenTable[from][to];
}

/// The whole rank, file or diagonal that two different squares share. Empty if there is none.
Bitboard lineThrough(Square one, Square other);

} // namespace classmate
