#include "core/human/hazards.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/tactics/exchange.h"

namespace classmate::human {
namespace {

constexpr int matePoints = 50;

void noteCapture(Hazards& hazards, Move move, int gain) {
    const bool isSameSquare = hazards.capture && hazards.capture->to() == move.to();
    if (!isSameSquare) {
        hazards.secondGain = std::max(hazards.secondGain, std::min(gain, hazards.gain));
    }
    if (gain > hazards.gain) {
        hazards.gain = gain;
        hazards.capture = move;
    }
}

/// Only a board full of queens uses up `visits`.
int settle(const Position& position, int alpha, int beta, int plies, int& visits) {
    plies = --visits > 0 ? plies : 0;
    const int lead = materialLead(position.board(), position.sideToMove());
    int best = position.inCheck() && plies > 0 ? -matePoints : lead;
    if (plies == 0 || best >= beta) {
        return best;
    }
    for (const Move move : position.inCheck() ? legalMoves(position) : noisyMoves(position)) {
        if (position.inCheck() || exchangeReaches(position, move, 0)) {
            best = std::max(best,
                            -settle(position.after(move), -beta, -std::max(alpha, best), plies - 1, visits));
        }
        if (best >= beta) {
            break;
        }
    }
    return best;
}

} // namespace

Hazards hazardsOf(const Position& position) {
    Hazards hazards;
    const ByType<Bitboard> checking = position.board().checkingSquares(opposite(position.sideToMove()));
    const Bitboard checkingSquares = checking[PieceType::queen] | checking[PieceType::knight];
    for (const Move move : legalMoves(position)) {
        if (position.capturedBy(move) || move.promotion()) {
            noteCapture(hazards, move, exchangeValue(position, move));
        }
        if (!checkingSquares.contains(move.to())) {
            continue;
        }
        if (const Position next = position.after(move); next.inCheck()) {
            hazards.safeChecks += exchangeReaches(position, move, 0) ? 1 : 0;
            hazards.mates |= countLegalMoves(next) == 0;
        }
    }
    return hazards;
}

Hazards hazardsAfterPassing(const Position& position) {
    return position.inCheck() ? Hazards() : hazardsOf(position.after(Move::null()));
}

int settledLead(const Position& position) {
    constexpr int plies = 5;
    int visits = 500;
    return settle(position, -matePoints, matePoints, plies, visits);
}

} // namespace classmate::human
