#include "core/engine/endings.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

#include <cstdlib>

namespace classmate::engine {
namespace {

constexpr int certainWin = 1500;

int stepsBetween(Square one, Square other) {
    return std::abs(indexOf(one.file()) - indexOf(other.file())) +
           std::abs(indexOf(one.rank()) - indexOf(other.rank()));
}

/// From 0 in the middle to 6 in a corner.
int stepsFromCentre(Square square) {
    return (std::abs((2 * indexOf(square.file())) - 7) + std::abs((2 * indexOf(square.rank())) - 7) - 2) / 2;
}

/// From 0 on the long diagonal of the other colour to 7 in a corner that the bishop reaches.
int stepsToBishopsCorner(Square king, Square bishop) {
    const int file = bishop.isLight() ? 7 - indexOf(king.file()) : indexOf(king.file());
    return std::abs(7 - file - indexOf(king.rank()));
}

bool canForceMate(const Board& board, Color side) {
    const Bitboard bishops = board.pieces(side, PieceType::bishop);
    const int knights = board.pieces(side, PieceType::knight).count();
    const bool onBothColors =
        bishops.intersects(Bitboard::lightSquares()) && bishops.intersects(~Bitboard::lightSquares());
    return board.straightSliders().any() || onBothColors || (bishops.any() && knights > 0) || knights > 2;
}

/// Drives the lone king to a corner where it can be mated, and brings the other king up to it.
int mopUp(const Board& board, Color winner) {
    const Square loneKing = board.king(opposite(winner));
    const Bitboard bishops = board.pieces(PieceType::bishop);
    int progress =
        (20 * stepsFromCentre(loneKing)) + (10 * (14 - stepsBetween(board.king(winner), loneKing)));
    if (board.straightSliders().empty() && bishops.count() == 1) {
        progress += 60 * stepsToBishopsCorner(loneKing, bishops.first());
    }
    for (const Square pawn : board.pieces(PieceType::pawn)) {
        progress += 20 * indexOf(relativeRank(winner, pawn.rank()));
    }
    return certainWin + (100 * materialLead(board, winner)) + progress;
}

} // namespace

std::optional<Score> scoreKnownEnding(const Position& position) {
    const Board& board = position.board();
    if (!hasLoneKing(board)) {
        return std::nullopt;
    }
    const Color us = position.sideToMove();
    const bool weAreAlone = !board.pieces(us).several();
    if (weAreAlone && !position.inCheck() && countLegalMoves(position) == 0) {
        return Score();
    }
    const Color stronger = weAreAlone ? opposite(us) : us;
    if (canForceMate(board, stronger)) {
        const Score score = Score::centipawns(mopUp(board, stronger));
        return weAreAlone ? -score : score;
    }
    return board.pieces(PieceType::pawn).empty() ? std::optional(Score()) : std::nullopt;
}

} // namespace classmate::engine
