#include "core/rules/perft.h"

#include "core/rules/legal_moves.h"

namespace classmate {

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 1) {
        return depth == 1 ? countLegalMoves(position) : 1;
    }
    std::uint64_t lines = 0;
    for (const Move move : legalMoves(position)) {
        lines += perft(position.after(move), depth - 1);
    }
    return lines;
}

} // namespace classmate
