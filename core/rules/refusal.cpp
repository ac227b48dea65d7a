#include "core/rules/refusal.h"

namespace classmate {
namespace {

using Reason = Refusal::Reason;
using Verdict = tl::expected<Move, Refusal>;

Verdict refuse(Reason reason, Attempt attempt, Bitboard culprits = {}) {
    return tl::make_unexpected(Refusal{reason, attempt, culprits});
}

Verdict judgePieceTravel(const Board& board, Attempt attempt) {
    const Piece piece = board.pieceOn(attempt.from);
    if (!attacksOf(piece, attempt.from, {}).contains(attempt.to)) {
        return refuse(Reason::wrongShape, attempt);
    }
    if (board.pieces(piece.color).contains(attempt.to)) {
        return refuse(Reason::ownPiece, attempt, attempt.to);
    }
    if (const Bitboard inTheWay = between(attempt.from, attempt.to) & board.occupied(); inTheWay.any()) {
        return refuse(Reason::blocked, attempt, inTheWay);
    }
    return Move(attempt.from, attempt.to);
}

Verdict judgeEmptyDiagonal(const Position& position, Attempt attempt) {
    const Color us = position.sideToMove();
    const Move enPassant(attempt.from, attempt.to, Move::Kind::enPassant);
    if (position.passedSquare() == attempt.to) {
        return enPassant;
    }
    if (attempt.from.rank() == relativeRank(us, Rank::fifth) &&
        position.board().pieces(opposite(us), PieceType::pawn).contains(enPassant.captureSquare())) {
        return refuse(Reason::enPassantUnavailable, attempt, enPassant.captureSquare());
    }
    return refuse(Reason::pawnNeedsCapture, attempt);
}

Verdict judgePawnTravel(const Position& position, Attempt attempt) {
    const Board& board = position.board();
    const Color us = position.sideToMove();
    const int advance = attempt.to.index() - attempt.from.index();
    const bool doubleStep = advance == 2 * pawnStep(us);
    const bool straight = doubleStep || advance == pawnStep(us);
    if (doubleStep && attempt.from.rank() != relativeRank(us, Rank::second)) {
        return refuse(Reason::pawnDoubleStep, attempt);
    }
    if (!straight && !pawnAttacks(us, attempt.from).contains(attempt.to)) {
        return refuse(Reason::wrongShape, attempt);
    }
    if (board.pieces(us).contains(attempt.to)) {
        return refuse(Reason::ownPiece, attempt, attempt.to);
    }
    const Bitboard onPath = (between(attempt.from, attempt.to) | attempt.to) & board.occupied();
    if (straight && onPath.any()) {
        return refuse(Reason::blocked, attempt, onPath);
    }
    if (!straight && onPath.empty()) {
        return judgeEmptyDiagonal(position, attempt);
    }
    if (attempt.to.rank() == relativeRank(us, Rank::eighth)) {
        return Move::promoting(attempt.from, attempt.to, attempt.promotion.value_or(PieceType::queen));
    }
    return Move(attempt.from, attempt.to);
}

Verdict judgeKingSafety(const Position& position, Attempt attempt, Move move) {
    const Bitboard attackers = position.kingAttackersAfter(move);
    if (attackers.empty()) {
        return move;
    }
    if (position.board().typeOn(move.from()) == PieceType::king) {
        return refuse(Reason::kingIntoCheck, attempt, attackers);
    }
    return refuse(position.inCheck() ? Reason::stillInCheck : Reason::pinned, attempt, attackers);
}

} // namespace

std::optional<Castling> castlingMeant(const Position& position, Attempt attempt) {
    const Color us = position.sideToMove();
    if (attempt.from != position.board().king(us)) {
        return std::nullopt;
    }
    for (const Wing wing : bothWings) {
        const Castling castling{us, wing};
        const Bitboard rook = position.board().pieces(us, PieceType::rook) & castling.rookFrom();
        if (attempt.from == castling.kingFrom() && (rook | castling.kingTo()).contains(attempt.to)) {
            return castling;
        }
    }
    return std::nullopt;
}

tl::expected<Move, Refusal> judgeCastling(const Position& position, Wing wing) {
    const Board& board = position.board();
    const Castling castling{position.sideToMove(), wing};
    const Attempt attempt{board.king(castling.color), castling.kingTo(), std::nullopt};
    if (!position.castling().has(castling)) {
        return refuse(Reason::castleNoRight, attempt);
    }
    const Color them = opposite(castling.color);
    for (const auto& [reason, culprits] :
         {std::pair(Reason::castleBlocked,
                    between(castling.kingFrom(), castling.rookFrom()) & board.occupied()),
          std::pair(Reason::castleOutOfCheck, position.checkers()),
          std::pair(Reason::castleThroughCheck, board.attackers(castling.rookTo(), them)),
          std::pair(Reason::castleIntoCheck, board.attackers(castling.kingTo(), them))}) {
        if (culprits.any()) {
            return refuse(reason, attempt, culprits);
        }
    }
    return Move::castle(castling);
}

tl::expected<Move, Refusal> judge(const Position& position, Attempt attempt) {
    const auto piece = position.board().at(attempt.from);
    if (!piece) {
        return refuse(Reason::noPiece, attempt);
    }
    if (piece->color != position.sideToMove()) {
        return refuse(Reason::notYourTurn, attempt);
    }
    if (const auto castling = castlingMeant(position, attempt)) {
        return judgeCastling(position, castling->wing);
    }
    const Verdict travel = piece->type == PieceType::pawn ? judgePawnTravel(position, attempt)
                                                          : judgePieceTravel(position.board(), attempt);
    return travel ? judgeKingSafety(position, attempt, *travel) : travel;
}

std::string_view codeOf(Refusal::Reason reason) {
    switch (reason) {
    case Reason::noPiece: return "no-piece";
    case Reason::notYourTurn: return "not-your-turn";
    case Reason::castleNoRight: return "castle-no-right";
    case Reason::castleBlocked: return "castle-blocked";
    case Reason::castleOutOfCheck: return "castle-out-of-check";
    case Reason::castleThroughCheck: return "castle-through-check";
    case Reason::castleIntoCheck: return "castle-into-check";
    case Reason::pawnDoubleStep: return "pawn-double-step";
    case Reason::wrongShape: return "wrong-shape";
    case Reason::ownPiece: return "own-piece";
    case Reason::blocked: return "blocked";
    case Reason::enPassantUnavailable: return "en-passant-unavailable";
    case Reason::pawnNeedsCapture: return "pawn-needs-capture";
    case Reason::kingIntoCheck: return "king-into-check";
    case Reason::stillInCheck: return "still-in-check";
    case Reason::pinned: return "pinned";
    }
    return {};
}

} // namespace classmate
