#include "core/tactics/winning_line.h"

namespace classmate {

int WinningLine::pointsFrom(std::size_t ply) const {
    return materialLead(outcome_.line.current().board(), us()) - materialLead(before(ply).board(), us());
}

std::optional<std::size_t> WinningLine::captureOf(Square square, std::size_t ply) const {
    while (has(++ply)) {
        const Move next = move(ply);
        if (captured(ply) && next.captureSquare() == square) {
            return ply;
        }
        if (next.from() == square) {
            square = next.to();
        } else if (const auto castling = next.castling(); castling && castling->rookFrom() == square) {
            square = castling->rookTo();
        }
    }
    return std::nullopt;
}

} // namespace classmate
