#include "core/engine/endings.h"

#include "core/endings/tables.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

#include <cstdlib>

namespace classmate::engine {
namespace {

constexpr int certainWin = 800;

int stepsBetween(Square one, Square other) {
    return std::abs(indexOf(one.file()) - indexOf(other.file())) +
           std::abs(indexOf(one.rank()) - indexOf(other.rank()));
}

/// From 0 in the middle to 6 in a corner.
int stepsFromCentre(Square square) {
    return (std::abs((2 * indexOf(square.file())) - 7) + std::abs((2 * indexOf(square.rank())) - 7) - 2) / 2;
}

/// From 0 on the long diagonal of the other colour to 7 in a corner that the bishop reaches.
int nearnessToBishopsCorner(Square king, Square bishop) {
    const int file = bishop.isLight() ? 7 - indexOf(king.file()) : indexOf(king.file());
    return std::abs(7 - file - indexOf(king.rank()));
}

bool canForceMate(const Board& board, Color side) {
    const Bitboard bishops = board.pieces(side, PieceType::bishop);
    const int knights = board.pieces(side, PieceType::knight).count();
    return board.straightSliders().any() || bishops.hasLightAndDark() || (bishops.any() && knights > 0) ||
           knights > 2;
}

/// Brings the winner's king up to the other, drives that one to the edge, and pushes the pawns.
int progressOf(const Board& board, Color winner) {
    const Square hunted = board.king(opposite(winner));
    int progress = (20 * stepsFromCentre(hunted)) + (10 * (14 - stepsBetween(board.king(winner), hunted)));
    for (const Square pawn : board.pieces(winner, PieceType::pawn)) {
        progress += 20 * indexOf(relativeRank(winner, pawn.rank()));
    }
    return progress;
}

int mopUp(const Board& board, Color winner) {
    const Bitboard bishops = board.pieces(PieceType::bishop);
    const bool needsCorner = board.straightSliders().empty() && bishops.count() == 1;
    const int cornering =
        needsCorner ? 60 * nearnessToBishopsCorner(board.king(opposite(winner)), bishops.first()) : 0;
    return certainWin + (100 * materialLead(board, winner)) + progressOf(board, winner) + cornering;
}

/// Whether that side has more than a king and one knight or bishop, which seldom win whatever they face.
bool canHopeToWin(const Board& board, Color side) {
    const Bitboard army = board.pieces(side) & ~board.pieces(PieceType::king);
    return army.several() || army.intersects(board.pieces(PieceType::pawn) | board.straightSliders());
}

/// What tells one won position from a more won one, which the network hardly does: material, and progress
/// once the loser has only pawns.
int conversionBonus(const Board& board, Color winner) {
    const int lead = materialLead(board, winner);
    if (lead < 3) {
        return 0;
    }
    const int forMaterial = (50 * (lead - 2)) + (50 * std::max(0, lead - 8));
    if ((board.pieces(opposite(winner)) & ~board.pieces(PieceType::pawn)).several()) {
        return forMaterial;
    }
    // Counted from nothing, progress would make the loser's last piece worth a queen.
    const int usualProgress = 130 + (40 * board.pieces(winner, PieceType::pawn).count());
    return forMaterial + progressOf(board, winner) - usualProgress;
}

/// A rook's pawn never gets past a king in the corner, unless a piece can attack that square.
bool holdsTheCorner(const Board& board, Color stronger) {
    const Bitboard pawns = board.pieces(PieceType::pawn);
    const Square corner(pawns.first().file(), relativeRank(stronger, Rank::eighth));
    const Bitboard otherColor = corner.isLight() ? ~Bitboard::lightSquares() : Bitboard::lightSquares();
    const Bitboard harmless =
        (pawns & Bitboard::of(corner.file())) | (board.pieces(PieceType::bishop) & otherColor);
    return (corner.file() == File::a || corner.file() == File::h) &&
           (board.occupied() & ~harmless) == board.pieces(PieceType::king) &&
           distance(board.king(opposite(stronger)), corner) <= 1;
}

/// For the side that has more than a king.
std::optional<int> scoreAgainstLoneKing(const Position& position, Color stronger) {
    const Board& board = position.board();
    if (canForceMate(board, stronger)) {
        return mopUp(board, stronger);
    }
    const Bitboard pawns = board.pieces(PieceType::pawn);
    if (pawns.empty() || holdsTheCorner(board, stronger)) {
        return 0;
    }
    if (board.occupied().count() > 3) {
        return std::nullopt;
    }
    const Square pawn = pawns.first();
    const Square promotion(pawn.file(), relativeRank(stronger, Rank::eighth));
    const int stepsLeft = (40 * distance(pawn, promotion)) + (5 * distance(board.king(stronger), promotion));
    return tableScore(position)->isMate() ? certainWin - stepsLeft : 0;
}

} // namespace

std::optional<Score> scoreKnownEnding(const Position& position) {
    const Board& board = position.board();
    if (!hasLoneKing(board)) {
        return std::nullopt;
    }
    const Color us = position.sideToMove();
    const bool weAreAlone = board.hasOnlyKing(us);
    if (weAreAlone && !position.inCheck() && countLegalMoves(position) == 0) {
        return Score();
    }
    const auto lead = scoreAgainstLoneKing(position, weAreAlone ? opposite(us) : us);
    return lead ? std::optional(Score::centipawns(weAreAlone ? -*lead : *lead)) : std::nullopt;
}

int adjustLead(const Board& board, Color leader, int lead) {
    if (!canHopeToWin(board, leader)) {
        return lead / 16;
    }
    // The bonus comes in gradually, as the win becomes certain.
    constexpr int ramp = 200;
    const int certainty = std::min(lead - 350, ramp);
    return certainty > 0 ? lead + (conversionBonus(board, leader) * certainty / ramp) : lead;
}

} // namespace classmate::engine
