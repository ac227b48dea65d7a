#include "core/engine/path.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/zobrist.h"

namespace classmate::engine {

Path::Path(const History& history)
    : root_(std::min<std::size_t>(history.moves().size(), history.current().halfmoveClock())) {
    const auto recent = history.positions().last(root_ + 1);
    // References to positions stay good while the search goes deeper.
    positions_.reserve(recent.size() + maxPly + 1);
    positions_.assign(recent.begin(), recent.end());
    reach_.push_back(static_cast<int>(root_));
}

bool Path::isDrawn() const {
    const Position& current = position();
    if (current.halfmoveClock() >= 100) {
        return !current.inCheck() || countLegalMoves(current) > 0;
    }
    const Board& board = current.board();
    return isRepetition() || (board.pieces(PieceType::pawn).empty() && isInsufficientMaterial(board));
}

bool Path::isRepetition() const {
    bool seenInGame = false;
    for (int back = 4; back <= reach_.back(); back += 2) {
        if (positions_[positions_.size() - 1 - back].hash() == position().hash()) {
            // Whoever chose to repeat within the search would do so again. The players may not have meant to.
            if (back < ply_ || seenInGame) {
                return true;
            }
            seenInGame = true;
        }
    }
    return false;
}

std::uint64_t Path::likelyHashAfter(Move move) const {
    const Board& board = position().board();
    const Color us = position().sideToMove();
    const auto& mover = zobrist.piece[{us, board.typeOn(move.from())}];
    const std::uint64_t victim = board.occupied().contains(move.to())
                                     ? zobrist.piece[{opposite(us), board.typeOn(move.to())}][move.to()]
                                     : 0;
    return position().hash() ^ mover[move.from()] ^ mover[move.to()] ^ victim ^ zobrist.blackToMove;
}

void Path::play(Move move) {
    positions_.push_back(position());
    positions_.back().make(move);
    reach_.push_back(move.isNull() ? 0 : std::min(reach_.back() + 1, position().halfmoveClock()));
    ++ply_;
}

void Path::takeBack() {
    positions_.pop_back();
    reach_.pop_back();
    --ply_;
}

} // namespace classmate::engine
