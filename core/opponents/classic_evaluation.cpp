#include "core/opponents/classic_evaluation.h"

#include "core/rules/material.h"

namespace classmate {
namespace {

constexpr Bitboard wideCentre(0x00003C3C3C3C0000);

int activityOf(const Board& board, Piece piece, Square square) {
    constexpr ByType<int> bonusPerRank{{0, 3, 2, 1, 1, 0}};
    constexpr Table<Rank, int, 8> pawnAdvance{{0, 0, 3, 8, 14, 28, 50, 0}};
    const Rank rank = relativeRank(piece.color, square.rank());
    const int advancement =
        piece.type == PieceType::pawn ? pawnAdvance[rank] : bonusPerRank[piece.type] * indexOf(rank);
    const Bitboard reach = attacksOf(piece, square, board.occupied()) & ~board.pieces(piece.color);
    return advancement + reach.count() + (reach & wideCentre).count();
}

int classicValueOf(const Board& board, Color color) {
    int value = 0;
    for (const PieceType type : allPieceTypes) {
        for (const Square square : board.pieces(color, type)) {
            value += (100 * pointsOf(type)) + activityOf(board, {color, type}, square);
        }
    }
    return value;
}

} // namespace

Score classicValue(const Position& position) {
    const Color mover = position.sideToMove();
    return Score::centipawns(classicValueOf(position.board(), mover) -
                             classicValueOf(position.board(), opposite(mover)));
}

int earlyMovePenalty(const Position& position, Move move) {
    constexpr int penalty = 30;
    const PieceType type = position.board().typeOn(move.from());
    const bool isEarly = (type == PieceType::queen && position.moveNumber() <= 8) ||
                         (type == PieceType::king && position.moveNumber() <= 20 && !move.castling());
    // A position that was set up starts at move 1, however few pieces it has.
    return isEarly && position.board().occupied().count() > 16 ? penalty : 0;
}

} // namespace classmate
