// Solves king and pawn against king backwards from the promotion, for all of Black's squares at once.

#include "core/engine/lone_pawn.h"

#include <vector>

namespace classmate::engine {
namespace {

/// For one square of White's pawn: by side to move and White's king, where Black's king loses.
using LostSquares = ByColor<BySquare<Bitboard>>;

Bitboard neighboursOf(Bitboard squares) {
    const Bitboard beside =
        (squares & ~Bitboard::of(File::a)).shifted(-1) | (squares & ~Bitboard::of(File::h)).shifted(1);
    return beside | (beside | squares).shifted(8) | (beside | squares).shifted(-8);
}

Bitboard lostToPawnMove(const std::vector<LostSquares>& solved, Square pawn, Square king) {
    const Square ahead = pawn.offset(8);
    if (king == ahead) {
        return {};
    }
    if (ahead.rank() == Rank::eighth) {
        // Where a queen would stalemate, a rook wins.
        return distance(king, ahead) == 1 ? ~Bitboard(ahead) : ~(kingAttacks(ahead) | ahead);
    }
    Bitboard lost = solved[ahead.index()][Color::black][king];
    if (pawn.rank() == Rank::second) {
        lost |= solved[ahead.offset(8).index()][Color::black][king];
    }
    return lost & ~Bitboard(ahead);
}

/// Looks one move further from the win than what is known.
LostSquares extend(const std::vector<LostSquares>& solved, Square pawn) {
    LostSquares lost = solved[pawn.index()];
    for (const Square king : ~Bitboard(pawn)) {
        const Bitboard safe = ~(kingAttacks(king) | king | pawnAttacks(Color::white, pawn));
        Bitboard reached = lostToPawnMove(solved, pawn, king);
        for (const Square step : kingAttacks(king)) {
            reached |= lost[Color::black][step];
        }
        lost[Color::white][king] = reached & safe & ~Bitboard(pawn);
        const Bitboard escapes = safe & ~lost[Color::white][king];
        lost[Color::black][king] =
            neighboursOf(safe) & ~neighboursOf(escapes) & ~(kingAttacks(king) | king | pawn);
    }
    return lost;
}

std::vector<LostSquares> solveLonePawn() {
    std::vector<LostSquares> solved(64);
    for (int index = "h7"_sq.index(); index >= "a2"_sq.index(); --index) {
        LostSquares before{};
        do {
            before = solved[index];
            solved[index] = extend(solved, Square::fromIndex(index));
        } while (solved[index] != before);
    }
    return solved;
}

} // namespace

bool lonePawnWins(const Position& position) {
    static const std::vector<LostSquares> solved = solveLonePawn();
    const Board& board = position.board();
    const Square pawn = board.pieces(PieceType::pawn).first();
    const Color owner = board.pieceOn(pawn).color;
    const Color toMove = position.sideToMove() == owner ? Color::white : Color::black;
    return solved[pawn.relativeTo(owner).index()][toMove][board.king(owner).relativeTo(owner)].contains(
        board.king(opposite(owner)).relativeTo(owner));
}

} // namespace classmate::engine
