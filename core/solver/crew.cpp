#include "core/solver/crew.h"

namespace classmate::solver {

Crew::Crew(const Position& start)
    : white_(start.board().pieces(Color::white)), men_{{white_, start.board().pieces(Color::black)}},
      unmoved_(start.board().occupied()) {
    for (const Square square : unmoved_) {
        stations_[square] = {square, start.board().typeOn(square)};
        names_[square] = square;
    }
    if (const auto passed = start.enPassantSquare()) {
        exposed_ = passed->offset(-pawnStep(start.sideToMove()));
    }
}

Bitboard Crew::make(const Position& position, Move move) {
    Bitboard changed;
    if (position.capturedBy(move)) {
        changed = names_[move.captureSquare()];
        men_[opposite(position.sideToMove())] ^= changed;
    }
    changed |=
        shift(move.from(), {move.to(), move.promotion().value_or(position.board().typeOn(move.from()))});
    if (const auto castling = move.castling()) {
        changed |= shift(castling->rookFrom(), {castling->rookTo(), PieceType::rook});
    }
    unmoved_ &= ~changed;
    exposed_ = {};
    return changed;
}

Square Crew::shift(Square from, Station to) {
    const Square man = names_[from];
    names_[to.square] = man;
    stations_[man] = to;
    return man;
}

bool Crew::mayTake(const MatePlan& plan, Bitboard squares, int count, Color color, int spare) const {
    for (const Square victim : squares) {
        const auto isNear = [&](Square man) { return detour(plan, man, victim) <= spare; };
        if ((exposed_.contains(victim) || std::ranges::any_of(men_[color], isNear)) && --count == 0) {
            return true;
        }
    }
    return false;
}

int Crew::detour(const MatePlan& plan, Square man, Square victim) const {
    using enum PieceType;
    const Color color = colorOf(man);
    const Captures captures = plan.captures[color];
    const Station now = stationOf(man, plan);
    const bool isPlaced = plan.placed.contains(man);
    const auto takingAs = [&](PieceType type) {
        const Station there{victim, type};
        const int moves = movesBetween(color, now, there, captures);
        // To take on its own file, a pawn must have left it by another capture.
        if (type == pawn && victim.file() == now.square.file() && (captures != Captures::many || moves < 2)) {
            return unreachable;
        }
        return isPlaced ? moves + movesBetween(color, there, plan.stations[man], captures) : moves;
    };
    int moves = takingAs(now.type);
    if (now.type == pawn) {
        moves = std::min(moves, isPlaced ? takingAs(plan.stations[man].type)
                                         : std::min(takingAs(queen), takingAs(knight)));
    }
    return isPlaced ? moves - movesLeftFor(man, plan) : moves;
}

} // namespace classmate::solver
