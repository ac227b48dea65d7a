#include "core/engine/corrections.h"

namespace classmate::engine {

std::array<std::size_t, Corrections::aspects> Corrections::keysOf(const Board& board) {
    const auto keyOf = [](Bitboard one, Bitboard other) {
        const std::uint64_t mixed = (one.bits() * 0x9E3779B97F4A7C15) + (other.bits() * 0xBF58476D1CE4E5B9);
        return static_cast<std::size_t>(((mixed ^ (mixed >> 32)) * 0x94D049BB133111EB) >> (64 - keyBits));
    };
    const Bitboard pawns = board.pieces(PieceType::pawn);
    const Bitboard white = board.pieces(Color::white);
    const Bitboard black = board.pieces(Color::black);
    return {keyOf(white & pawns, black & pawns), keyOf(white & ~pawns, white & board.straightSliders()),
            keyOf(black & ~pawns, black & board.straightSliders())};
}

Score Corrections::corrected(const Position& position, Score evaluation) const {
    const auto keys = keysOf(position.board());
    int error = 0;
    for (std::size_t aspect = 0; aspect < aspects; ++aspect) {
        error += errors_[position.sideToMove()][aspect][keys[aspect]].value();
    }
    // A lead is worth less the longer nothing has come of it.
    const int faded = evaluation.value() * (256 - std::min(position.halfmoveClock(), 100)) / 256;
    return Score::centipawns(faded + (error / 24));
}

void Corrections::learn(const Position& position, int error, int depth) {
    const auto keys = keysOf(position.board());
    for (std::size_t aspect = 0; aspect < aspects; ++aspect) {
        errors_[position.sideToMove()][aspect][keys[aspect]].add(error * depth / 4);
    }
}

} // namespace classmate::engine
