#include "core/rules/travel.h"

namespace classmate {
namespace {

using Reason = Refusal::Reason;
using Verdict = tl::expected<Move, Refusal>;

Verdict judgePieceTravel(const Board& board, Attempt attempt) {
    const Piece piece = board.pieceOn(attempt.from);
    if (!attacksOf(piece, attempt.from, {}).contains(attempt.to)) {
        return refusedFor(Reason::wrongShape, attempt);
    }
    if (board.pieces(piece.color).contains(attempt.to)) {
        return refusedFor(Reason::ownPiece, attempt, attempt.to);
    }
    if (const Bitboard inTheWay = between(attempt.from, attempt.to) & board.occupied(); inTheWay.any()) {
        return refusedFor(Reason::blocked, attempt, inTheWay);
    }
    return Move(attempt.from, attempt.to);
}

Verdict judgeEmptyDiagonal(const Setup& setup, Attempt attempt) {
    const Color us = setup.sideToMove;
    const Move enPassant(attempt.from, attempt.to, Move::Kind::enPassant);
    if (setup.passedSquare == attempt.to) {
        return enPassant;
    }
    if (attempt.from.rank() == relativeRank(us, Rank::fifth) &&
        setup.board.pieces(opposite(us), PieceType::pawn).contains(enPassant.captureSquare())) {
        return refusedFor(Reason::enPassantUnavailable, attempt, enPassant.captureSquare());
    }
    return refusedFor(Reason::pawnNeedsCapture, attempt);
}

Verdict judgePawnTravel(const Setup& setup, Attempt attempt) {
    const Board& board = setup.board;
    const Color us = setup.sideToMove;
    const int advance = attempt.to.index() - attempt.from.index();
    const bool doubleStep = advance == 2 * pawnStep(us);
    const bool straight = doubleStep || advance == pawnStep(us);
    if (doubleStep && attempt.from.rank() != relativeRank(us, Rank::second)) {
        return refusedFor(Reason::pawnDoubleStep, attempt);
    }
    if (!straight && !pawnAttacks(us, attempt.from).contains(attempt.to)) {
        return refusedFor(Reason::wrongShape, attempt);
    }
    if (board.pieces(us).contains(attempt.to)) {
        return refusedFor(Reason::ownPiece, attempt, attempt.to);
    }
    const Bitboard onPath = (between(attempt.from, attempt.to) | attempt.to) & board.occupied();
    if (straight && onPath.any()) {
        return refusedFor(Reason::blocked, attempt, onPath);
    }
    if (!straight && onPath.empty()) {
        return judgeEmptyDiagonal(setup, attempt);
    }
    if (attempt.to.rank() == relativeRank(us, Rank::eighth)) {
        return Move::promoting(attempt.from, attempt.to, attempt.promotion.value_or(PieceType::queen));
    }
    return Move(attempt.from, attempt.to);
}

} // namespace

tl::expected<Move, Refusal> judgeTravel(const Setup& setup, Attempt attempt) {
    const auto piece = setup.board.at(attempt.from);
    if (!piece) {
        return refusedFor(Reason::noPiece, attempt);
    }
    if (piece->color != setup.sideToMove) {
        return refusedFor(Reason::notYourTurn, attempt);
    }
    return piece->type == PieceType::pawn ? judgePawnTravel(setup, attempt)
                                          : judgePieceTravel(setup.board, attempt);
}

} // namespace classmate
