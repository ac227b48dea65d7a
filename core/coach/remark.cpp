#include "core/coach/remark.h"

#include "core/coach/proof.h"
#include "core/tactics/control.h"

namespace classmate {
namespace {

/// The most valuable of the pieces that the one on `square` could capture, or capture back on.
std::optional<PieceType> biggestReached(const Board& board, Square square, Bitboard pieces) {
    const Color side = board.pieceOn(square).color;
    std::optional<PieceType> biggest;
    for (const Square target : pieces & ~board.pieces(PieceType::king)) {
        if (controlOf(board, target, side).direct.contains(square)) {
            biggest = std::max(biggest, std::optional(board.typeOn(target)));
        }
    }
    return biggest;
}

std::optional<Deed> findUrgentDeed(const Position& before, Move move) {
    const Color side = before.sideToMove();
    const Position after = before.after(move);
    if (const auto captured = before.capturedBy(move)) {
        return Deed{Deed::Kind::captures, *captured};
    }
    if (after.inCheck()) {
        return Deed{Deed::Kind::checks, PieceType::king};
    }
    const Bitboard wasHanging = hangingPieces(before, side);
    const Bitboard nowSafe = after.board().pieces(side) & ~hangingPieces(after, side);
    if (wasHanging.contains(move.from()) && nowSafe.contains(move.to())) {
        return Deed{Deed::Kind::rescues, before.board().typeOn(move.from())};
    }
    const auto guarded = biggestReached(after.board(), move.to(), wasHanging & nowSafe);
    return guarded ? std::optional(Deed{Deed::Kind::guards, *guarded}) : std::nullopt;
}

/// Only what comes soon, and shows in the score.
std::optional<LineOutcome> tellingProofOf(const Position& before, const Line& line, Score best) {
    constexpr std::size_t longestProof = 6;
    auto proof = proofOf(before, line);
    if (!proof || line.score.isMate()) {
        return proof;
    }
    const bool costly = proof->points < 0 && best - line.score >= leastCentipawnsPerPoint * -proof->points;
    const bool telling =
        proof->line.moves().size() <= longestProof && (costly || scoreBearsOut(*proof, line.score));
    return telling ? proof : std::nullopt;
}

} // namespace

Remark remarkOn(const History& history, const Line& line, Score best) {
    const Position& before = history.current();
    const Move move = line.moves.front();
    if (auto proof = tellingProofOf(before, line, best)) {
        return onlyTakesBack(history, *proof) ? Remark(Deed{Deed::Kind::takesBack, *before.capturedBy(move)})
                                              : Remark(std::move(*proof));
    }
    if (const auto deed = findUrgentDeed(before, move)) {
        return *deed;
    }
    const Board after = before.after(move).board();
    const auto attacked = biggestReached(after, move.to(), after.pieces(opposite(before.sideToMove())));
    if (attacked > PieceType::pawn) {
        return Deed{Deed::Kind::attacks, *attacked};
    }
    if (const auto ideas = ideasOf(before, move); !ideas.empty()) {
        return ideas.front();
    }
    return attacked ? Remark(Deed{Deed::Kind::attacks, *attacked}) : Remark();
}

} // namespace classmate
