#include "core/solver/blockers.h"

namespace classmate::solver {

Blockers::Blockers(const Position& position, Color color, Job::Goal goal, int moves)
    : board_(position.board()), color_(color), king_(board_.king(color)), men_(board_.pieces(color) ^ king_),
      // The other side keeps its king, and for a mate a man to check with.
      captures_(capturesAmong(board_.pieces(opposite(color)).count() - (goal == Job::Goal::mate ? 2 : 1))),
      moves_(moves + movesSavedByCastling(position.castling(), color)) {}

bool Blockers::mayFill(Bitboard squares, Bitboard men, int moves, int& effort) const {
    const Bitboard open = squares & ~men;
    if (open.empty() || --effort < 0) {
        return true;
    }
    const Square target = open.first();
    const int spare = moves - (open.count() - 1);
    for (const Square from : men) {
        const int needed = travel_.toOccupy({color_, board_.typeOn(from)}, from, captures_).to(target);
        if (needed <= spare && mayFill(squares ^ target, men ^ from, moves - needed, effort)) {
            return true;
        }
    }
    return false;
}

} // namespace classmate::solver
