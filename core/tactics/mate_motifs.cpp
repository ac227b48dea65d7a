#include "core/tactics/detectors.h"

namespace classmate {

std::optional<Motif> findBackRankMate(const WinningLine& line, std::size_t ply) {
    const Position& position = line.after(ply);
    const Board& board = position.board();
    const Square king = board.king(line.them());
    const Bitboard backRank = Bitboard::of(relativeRank(line.them(), Rank::first));
    const Bitboard wall = kingAttacks(king) & ~backRank;
    const Bitboard checkers = position.checkers() & backRank;
    if (!line.matesAt(ply) || !backRank.contains(king) || checkers.empty() ||
        wall.intersects(~board.pieces(line.them()))) {
        return std::nullopt;
    }
    return BackRankMate{placedOn(board, checkers.first()), king, wall};
}

std::optional<Motif> findSmotheredMate(const WinningLine& line, std::size_t ply) {
    const Position& position = line.after(ply);
    const Board& board = position.board();
    const Square king = board.king(line.them());
    if (!line.matesAt(ply) || kingAttacks(king).intersects(~board.pieces(line.them()))) {
        return std::nullopt;
    }
    // Nothing but a knight can reach a king that has no gap around it.
    return SmotheredMate{position.checkers().first(), king};
}

std::optional<Motif> findMate(const WinningLine& line, std::size_t ply) {
    if (!line.matesAt(ply)) {
        return std::nullopt;
    }
    const Position& position = line.after(ply);
    return Mate{static_cast<int>(ply / 2) + 1, position.checkers(), position.board().king(line.them())};
}

} // namespace classmate
