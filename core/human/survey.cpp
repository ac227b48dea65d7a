#include "core/human/survey.h"

#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"

namespace classmate::human {
namespace {

Stage stageOf(const Position& position) {
    constexpr int lastOpeningMove = 12;
    constexpr int mostPointsInAnEnding = 26;
    const Board& board = position.board();
    int points = 0;
    for (const Square square : board.occupied() & ~board.pieces(PieceType::pawn)) {
        points += pointsOf(board.typeOn(square));
    }
    if (points <= mostPointsInAnEnding) {
        return Stage::ending;
    }
    return position.moveNumber() <= lastOpeningMove ? Stage::opening : Stage::middle;
}

} // namespace

Survey::Survey(const Position& position, std::span<const Move> moves)
    : ours(hazardsOf(position)), theirs(hazardsAfterPassing(position)),
      lead(materialLead(position.board(), position.sideToMove())), stage(stageOf(position)),
      theirReach(reachOf(position.board(), opposite(position.sideToMove()))) {
    for (const Move move : moves) {
        outcomes.push_back(-settledLead(position.after(move)));
        canCastle |= move.kind() == Move::Kind::castling;
        comers[move.to()] |= move.from();
        safeWays[move.from()] += exchangeReaches(position, move, 0) ? 1 : 0;
    }
    for (const Color side : bothColors) {
        passedPawns[side] = classmate::passedPawns(position.board(), side);
    }
    if (!outcomes.empty()) {
        bestOutcome = std::ranges::max(outcomes);
    }
}

Bitboard reachOf(const Board& board, Color side) {
    Bitboard reach;
    for (const Square square : board.pieces(side)) {
        reach |= board.attacksFrom(square);
    }
    return reach;
}

} // namespace classmate::human
