#include "core/rules/refusal.h"

#include "core/rules/travel.h"

namespace classmate {
namespace {

using Reason = Refusal::Reason;
using Verdict = tl::expected<Move, Refusal>;

Verdict judgeKingSafety(const Position& position, Attempt attempt, Move move) {
    const Bitboard attackers = position.kingAttackersAfter(move);
    if (attackers.empty()) {
        return move;
    }
    if (position.board().typeOn(move.from()) == PieceType::king) {
        return refusedFor(Reason::kingIntoCheck, attempt, attackers);
    }
    return refusedFor(position.inCheck() ? Reason::stillInCheck : Reason::pinned, attempt, attackers);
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
        return refusedFor(Reason::castleNoRight, attempt);
    }
    const Color them = opposite(castling.color);
    for (const auto& [reason, culprits] :
         {std::pair(Reason::castleBlocked,
                    between(castling.kingFrom(), castling.rookFrom()) & board.occupied()),
          std::pair(Reason::castleOutOfCheck, position.checkers()),
          std::pair(Reason::castleThroughCheck, board.attackers(castling.rookTo(), them)),
          std::pair(Reason::castleIntoCheck, board.attackers(castling.kingTo(), them))}) {
        if (culprits.any()) {
            return refusedFor(reason, attempt, culprits);
        }
    }
    return Move::castle(castling);
}

tl::expected<Move, Refusal> judge(const Position& position, Attempt attempt) {
    if (const auto castling = castlingMeant(position, attempt)) {
        return judgeCastling(position, castling->wing);
    }
    const Verdict travel = judgeTravel(position.setup(), attempt);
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
