#pragma once

#include "core/rules/board.h"

namespace classmate::solver {

/// What a man attacks on an empty board.
inline Bitboard raysOf(Piece piece, Square from) {
    switch (piece.type) {
    case PieceType::pawn: return pawnAttacks(piece.color, from);
    case PieceType::knight: return knightAttacks(from);
    case PieceType::bishop: return bishopRays(from);
    case PieceType::rook: return rookRays(from);
    case PieceType::queen: return bishopRays(from) | rookRays(from);
    case PieceType::king: return kingAttacks(from);
    }
    return {};
}

/// Where the man on that square can go by a move of the normal kind, if that leaves its king safe.
inline Bitboard plainTargets(const Board& board, Square from) {
    const Piece piece = board.pieceOn(from);
    const Bitboard attacks = attacksOf(piece, from, board.occupied()) & ~board.pieces(piece.color);
    if (piece.type != PieceType::pawn) {
        return attacks;
    }
    const auto step = [&](Bitboard pawn) { return pawn.shifted(pawnStep(piece.color)) & ~board.occupied(); };
    const Bitboard twoAhead = step(step(from) & Bitboard::of(relativeRank(piece.color, Rank::third)));
    return ((attacks & board.occupied()) | step(from) | twoAhead) & ~Bitboard::endRanks();
}

/// Where a move that is no check must land, to stop each of those men from stepping to any square that
/// `wanted` gives for it. Only a capture or a pin stops a piece, because it can take whatever is in its way.
template <typename Wanted>
Bitboard squaresThatStop(const Board& board, Color color, Bitboard men, Wanted wanted) {
    const Square king = board.king(color);
    const Bitboard own = board.pieces(color);
    const Bitboard pinnable = (bishopAttacks(king, own) | rookAttacks(king, own)) & own;
    for (const Square slider : board.slidersAimedAt(king, opposite(color))) {
        men &= ~(between(king, slider) & pinnable);
    }
    Bitboard landing = Bitboard::all();
    for (const Square from : men & ~Bitboard(king)) {
        const PieceType type = board.typeOn(from);
        const Bitboard steps = type == PieceType::pawn
                                   ? Bitboard(from).shifted(pawnStep(color)) & ~board.occupied()
                                   : attacksOf({color, type}, from, Bitboard::all()) & ~own;
        if (steps.intersects(wanted(type))) {
            landing &= (type == PieceType::pawn ? steps | from : from) |
                       (pinnable.contains(from) ? lineThrough(king, from) : Bitboard());
        }
        if (landing.empty()) {
            break;
        }
    }
    return landing;
}

} // namespace classmate::solver
