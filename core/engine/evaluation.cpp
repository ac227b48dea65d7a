#include "core/engine/evaluation.h"

#include "core/engine/endings.h"
#include "core/rules/material.h"

namespace classmate::engine {

Score Evaluator::evaluate(std::span<const Position> path) {
    const Position& position = path.back();
    if (const auto known = scoreKnownEnding(position)) {
        return *known;
    }
    const Board& board = position.board();
    int total = 10 + (100 * materialLead(board, position.sideToMove()));
    for (const Square square : board.occupied() & ~board.pieces(PieceType::king)) {
        const Piece piece = board.pieceOn(square);
        const int activity = piece.type == PieceType::pawn
                                 ? 6 * indexOf(relativeRank(piece.color, square.rank()))
                                 : 4 * attacksOf(piece, square, board.occupied()).count();
        total += piece.color == position.sideToMove() ? activity : -activity;
    }
    return Score::centipawns(total);
}

} // namespace classmate::engine
