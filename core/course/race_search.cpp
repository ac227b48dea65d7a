#include "core/course/race_search.h"

#include "core/course/kingless.h"
#include "core/rules/material.h"
#include "core/tactics/ideas.h"

namespace classmate::course {
namespace {

constexpr int raceWon = 100'000;

int raceWorth(const Board& board, Color side) {
    const Bitboard passed = passedPawns(board, side);
    int worth = 0;
    for (const Square square : board.pieces(side)) {
        const bool isPawn = board.typeOn(square) == PieceType::pawn;
        const int steps = isPawn ? indexOf(square.relativeTo(side).rank()) : 0;
        worth += (100 * pointsOf(board.typeOn(square))) + (steps * steps * (passed.contains(square) ? 8 : 1));
    }
    return worth;
}

int searchRace(const Setup& setup, int depth, int alpha, int beta, const std::stop_token& stop) {
    std::vector<Move> moves = kinglessMoves(setup);
    if (moves.empty()) {
        return -raceWon - depth;
    }
    if (std::ranges::any_of(moves, [](Move move) { return move.promotion().has_value(); })) {
        return raceWon + depth - 1;
    }
    const auto quiet = std::ranges::partition(
        moves, [&](Move move) { return setup.board.at(move.captureSquare()).has_value(); });
    if (depth <= 0 || stop.stop_requested()) {
        alpha = std::max(alpha, raceWorth(setup.board, setup.sideToMove) -
                                    raceWorth(setup.board, opposite(setup.sideToMove)));
        moves.erase(quiet.begin(), quiet.end());
    }
    for (auto move = moves.begin(); move != moves.end() && alpha < beta; ++move) {
        alpha = std::max(alpha, -searchRace(afterKinglessMove(setup, *move), depth - 1, -beta, -alpha, stop));
    }
    return alpha;
}

} // namespace

Move bestRaceMove(const Setup& setup, int depth, Random& random, const std::stop_token& stop) {
    std::vector<Move> best;
    int bestWorth = -2 * raceWon;
    for (const Move move : kinglessMoves(setup)) {
        if (move.promotion()) {
            return move;
        }
        const int worth =
            -searchRace(afterKinglessMove(setup, move), depth - 1, -2 * raceWon, 1 - bestWorth, stop);
        if (worth > bestWorth) {
            bestWorth = worth;
            best.clear();
        }
        if (worth == bestWorth) {
            best.push_back(move);
        }
    }
    return random.pick(best);
}

} // namespace classmate::course
