#include "core/rules/material.h"

namespace classmate {

int materialLead(const Board& board, Color color) {
    int lead = 0;
    for (const PieceType type : allPieceTypes) {
        lead += pointsOf(type) *
                (board.pieces(color, type).count() - board.pieces(opposite(color), type).count());
    }
    return lead;
}

bool hasMatingMaterial(const Board& board, Color color) {
    const Bitboard pawns = board.pieces(PieceType::pawn);
    const Bitboard knights = board.pieces(PieceType::knight);
    const Bitboard bishops = board.pieces(PieceType::bishop);
    const Bitboard army = board.pieces(color) & ~board.pieces(PieceType::king);
    if (army.empty()) {
        return false;
    }
    if (army.intersects(pawns | board.straightSliders())) {
        return true;
    }
    if (army.intersects(knights)) {
        // A lone knight needs an enemy piece to wall the king in. A queen there could take the knight.
        const Bitboard useless = board.pieces(PieceType::king) | board.pieces(PieceType::queen);
        return army.several() || board.pieces(opposite(color)).intersects(~useless);
    }
    // Bishops of one colour need a wall on the other colour. A rook or queen there could block the check.
    return bishops.hasLightAndDark() || (pawns | knights).any();
}

bool isInsufficientMaterial(const Board& board) {
    return !hasMatingMaterial(board, Color::white) && !hasMatingMaterial(board, Color::black);
}

} // namespace classmate
