#include "core/engine/move_statistics.h"

namespace classmate::engine {
namespace {

std::size_t dangerOf(Move move, Bitboard attacked) {
    return (attacked.contains(move.from()) ? 2 : 0) + (attacked.contains(move.to()) ? 1 : 0);
}

/// No king is ever captured, so it stands for "nothing".
PieceType victimOf(const Position& position, Move move) {
    return position.capturedBy(move).value_or(PieceType::king);
}

Piece moverOf(const Position& position, Move move) {
    return {position.sideToMove(), position.board().typeOn(move.from())};
}

} // namespace

int MoveStatistics::ofQuiet(const Position& position, Move move, const Context& context) const {
    const Piece piece = moverOf(position, move);
    int merit = quiet_[dangerOf(move, context.attacked)][piece.color][move.from()][move.to()].value();
    for (const ByArrival* sequels : context.sequels) {
        merit += sequels ? (*sequels)[piece][move.to()].value() : 0;
    }
    return merit;
}

int MoveStatistics::ofNoisy(const Position& position, Move move) const {
    return noisy_[victimOf(position, move)][moverOf(position, move)][move.to()].value();
}

void MoveStatistics::reward(const Position& position, Move move, const Context& context, int amount) {
    const Piece piece = moverOf(position, move);
    if (isNoisy(position, move)) {
        noisy_[victimOf(position, move)][piece][move.to()].add(amount);
        return;
    }
    rewardAnywhere(position, move, context, amount);
    for (ByArrival* sequels : context.sequels) {
        if (sequels) {
            (*sequels)[piece][move.to()].add(amount);
        }
    }
}

void MoveStatistics::rewardAnywhere(const Position& position, Move move, const Context& context, int amount) {
    quiet_[dangerOf(move, context.attacked)][position.sideToMove()][move.from()][move.to()].add(amount);
}

void MoveStatistics::clear() {
    quiet_ = {};
    noisy_ = {};
    // Piece by piece, as a copy of the whole table would not fit on every platform's stack.
    for (auto& ofPiece : sequels_.values) {
        ofPiece = {};
    }
}

} // namespace classmate::engine
