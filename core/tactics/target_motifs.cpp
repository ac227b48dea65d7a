#include "core/rules/legal_moves.h"
#include "core/tactics/control.h"
#include "core/tactics/detectors.h"
#include "core/tactics/exchange.h"
#include "core/tactics/settling.h"

namespace classmate {
namespace {

bool losesMaterial(const Position& position, Move move) {
    const int taken = pointsOf(position.capturedBy(move).value_or(PieceType::king));
    return !exchangeReaches(position, move, 0) && settle(position.after(move)).points > taken;
}

/// Right after a capture, to win just the piece that one is short of is the second half of a trade.
bool looksLikeTakingBack(const WinningLine& line, PieceType victim) {
    const Position& start = line.before(0);
    return start.halfmoveClock() == 0 && victim != PieceType::pawn && !line.mates() &&
           line.pointsFrom(0) <= pointsOf(victim) &&
           materialLead(start.board(), line.them()) == pointsOf(victim);
}

} // namespace

std::optional<Motif> findFork(const WinningLine& line, std::size_t ply) {
    const Board& board = line.after(ply).board();
    const Square attacker = line.move(ply).to();
    if (!line.has(ply + 2) || hangingPieces(line.after(ply), line.us()).contains(attacker)) {
        return std::nullopt;
    }
    // A pawn counts only if it is what the fork wins.
    const Move next = line.move(ply + 2);
    const bool winsPawn = next.from() == attacker && !line.mates() && line.pointsFrom(ply + 1) == 1;
    const Bitboard targets =
        forkTargets(board, attacker) & (~board.pieces(PieceType::pawn) | (winsPawn ? next.to() : Bitboard()));
    const bool winsTarget = line.winsFrom(ply + 1) && std::ranges::any_of(targets, [&](Square target) {
                                const auto capture = line.captureOf(target, ply);
                                return capture && *capture <= ply + 4;
                            });
    // A fork that is simply traded off has done nothing.
    if (!targets.several() || (!winsTarget && line.move(ply + 1).to() == attacker)) {
        return std::nullopt;
    }
    return Fork{placedOn(board, attacker), targets, winsTarget};
}

std::optional<Motif> findHangingPiece(const WinningLine& line, std::size_t ply) {
    // Later in a line, a piece hangs because of what went before.
    const auto victim = ply == 0 ? line.captured(ply) : std::nullopt;
    const Move move = line.move(ply);
    if (!victim || looksLikeTakingBack(line, *victim) || move.kind() == Move::Kind::enPassant ||
        line.after(ply).board().attackers(move.to(), line.them()).any()) {
        return std::nullopt;
    }
    // If as much is given up at once, the piece was not free.
    const Board& board = line.after(line.has(ply + 2) ? ply + 2 : ply).board();
    const bool isKept =
        materialLead(board, line.us()) >= materialLead(line.after(ply).board(), line.us()) - 1;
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
