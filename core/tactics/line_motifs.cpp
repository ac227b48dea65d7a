#include "core/tactics/detectors.h"

namespace classmate {

std::optional<Motif> findSkewer(const WinningLine& line, std::size_t ply) {
    if (!line.has(ply + 2) || !line.captured(ply + 2) || !line.winsFrom(ply + 1) || line.matesAt(ply + 2)) {
        return std::nullopt;
    }
    const Board& board = line.after(ply).board();
    const Move flight = line.move(ply + 1);
    const Move capture = line.move(ply + 2);
    const bool inLine = (between(capture.from(), capture.to()) & board.occupied()) == Bitboard(flight.from());
    if (!inLine || flight.to() == capture.to() || flight.castling() ||
        importanceOf(line.mover(ply + 1)) <= importanceOf(*line.captured(ply + 2))) {
        return std::nullopt;
    }
    return Skewer{placedOn(board, capture.from()), placedOn(board, flight.from()),
                  placedOn(board, capture.to())};
}

std::optional<Motif> findDiscoveredAttack(const WinningLine& line, std::size_t ply) {
    const Position& position = line.after(ply);
    const Board& board = position.board();
    const Move move = line.move(ply);
    if (move.castling()) {
        return std::nullopt;
    }
    if (position.checkers().count() == 1 && !position.checkers().contains(move.to())) {
        return DiscoveredAttack{placedOn(board, position.checkers().first()),
                                placedOn(board, board.king(line.them()))};
    }
    if (!line.has(ply + 2) || !line.captured(ply + 2)) {
        return std::nullopt;
    }
    const Move capture = line.move(ply + 2);
    if (capture.from() == move.to() || capture.to() == line.move(ply + 1).to() ||
        !between(capture.from(), capture.to()).contains(move.from()) ||
        !(board.attacksFrom(capture.from()) & board.pieces(line.them())).contains(capture.to())) {
        return std::nullopt;
    }
    return DiscoveredAttack{placedOn(board, capture.from()), placedOn(board, capture.to())};
}

std::optional<Motif> findDoubleCheck(const WinningLine& line, std::size_t ply) {
    const Position& position = line.after(ply);
    if (!position.checkers().several()) {
        return std::nullopt;
    }
    return DoubleCheck{position.checkers(), position.board().king(line.them())};
}

} // namespace classmate
