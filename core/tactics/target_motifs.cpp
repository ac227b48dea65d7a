#include "core/rules/legal_moves.h"
#include "core/tactics/control.h"
#include "core/tactics/detectors.h"
#include "core/tactics/exchange.h"
#include "core/tactics/settling.h"

namespace classmate {
namespace {

/// What the piece attacks that is worth more than itself, or has too few defenders.
Bitboard worthwhileTargets(const Board& board, Square attacker) {
    const Piece piece = board.pieceOn(attacker);
    const Color them = opposite(piece.color);
    Bitboard targets;
    for (const Square target : attacksFrom(board, attacker) & board.pieces(them)) {
        const Control attack = controlOf(board, target, piece.color);
        const bool outnumbers = attack.count() > controlOf(board, target, them).count();
        const bool outranks = importanceOf(board.typeOn(target)) > importanceOf(piece.type);
        if (board.typeOn(target) == PieceType::king ||
            (attack.direct.contains(attacker) && (outranks || outnumbers))) {
            targets |= target;
        }
    }
    return targets;
}

bool losesMaterial(const Position& position, Move move) {
    const int taken = pointsOf(position.capturedBy(move).value_or(PieceType::king));
    return !exchangeReaches(position, move, 0) && settle(position.after(move)).points > taken;
}

} // namespace

std::optional<Motif> findFork(const WinningLine& line, std::size_t ply) {
    const Board& board = line.after(ply).board();
    const Square attacker = line.move(ply).to();
    if (!line.has(ply + 2) || line.move(ply + 1).to() == attacker) {
        return std::nullopt;
    }
    Bitboard targets = worthwhileTargets(board, attacker);
    // A pawn counts only if it is what the fork wins.
    const Move next = line.move(ply + 2);
    const bool winsPawn = next.from() == attacker && !line.mates() && line.pointsFrom(ply + 1) == 1;
    targets &= ~board.pieces(PieceType::pawn) | (winsPawn ? next.to() : Bitboard());
    const bool isUsed = std::ranges::any_of(targets, [&](Square target) {
        const auto capture = line.captureOf(target, ply);
        return capture && *capture <= ply + 4;
    });
    if (!targets.several() || !isUsed) {
        return std::nullopt;
    }
    return Fork{placedOn(board, attacker), targets};
}

std::optional<Motif> findHangingPiece(const WinningLine& line, std::size_t ply) {
    // Later in a line, a piece hangs because of what went before.
    const auto victim = ply == 0 ? line.captured(ply) : std::nullopt;
    const Move move = line.move(ply);
    if (!victim || move.kind() == Move::Kind::enPassant ||
        line.after(ply).board().attackers(move.to(), line.them()).any()) {
        return std::nullopt;
    }
    const bool isKept = line.mates() || 2 * line.pointsFrom(ply) > pointsOf(*victim);
    return isKept ? std::optional<Motif>(HangingPiece{{*victim, move.to()}}) : std::nullopt;
}

std::optional<Motif> findTrappedPiece(const WinningLine& line, std::size_t ply) {
    const Position& position = line.after(ply);
    if (!line.has(ply + 2) || position.inCheck() || line.mates() || !line.captured(ply + 2)) {
        return std::nullopt;
    }
    const Move reply = line.move(ply + 1);
    const Square capturedOn = line.move(ply + 2).captureSquare();
    const Square square = reply.to() == capturedOn ? reply.from() : capturedOn;
    const Board& board = position.board();
    const Bitboard trappable =
        board.pieces(line.them()) & ~board.pieces(PieceType::pawn) & ~board.pinned(line.them());
    if (!(trappable & hangingPieces(position, line.them())).contains(square)) {
        return std::nullopt;
    }
    TrappedPiece trapped{placedOn(board, square)};
    for (const Move escape : legalMoves(position, square)) {
        if (!losesMaterial(position, escape)) {
            return std::nullopt;
        }
        trapped.unsafeSquares |= escape.to();
    }
    return trapped;
}

std::optional<Motif> findPromotion(const WinningLine& line, std::size_t ply) {
    const Move move = line.move(ply);
    return move.promotion() ? std::optional<Motif>(Promotion{{*move.promotion(), move.to()}}) : std::nullopt;
}

} // namespace classmate
