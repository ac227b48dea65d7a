#include "ui/board/piece_motion.h"

namespace classmate {
namespace {

Bitboard changedSquares(const Board& one, const Board& other) {
    Bitboard changed;
    for (const Square square : Bitboard::all()) {
        if (one.at(square) != other.at(square)) {
            changed |= square;
        }
    }
    return changed;
}

} // namespace

PieceMotion PieceMotion::between(const Board& before, const Board& after, const BoardGeometry& geometry) {
    const Bitboard changed = changedSquares(before, after);
    Bitboard left = changed & before.occupied();
    PieceMotion motion;
    for (const Square to : changed& after.occupied()) {
        const Piece piece = after.pieceOn(to);
        Bitboard sources = left & before.pieces(piece.color, piece.type);
        if (sources.empty()) {
            // A promotion, or one taken back.
            sources = left & before.pieces(piece.color) & kingAttacks(to);
        }
        if (sources.any()) {
            const Square from =
                *std::ranges::min_element(sources, {}, [to](Square each) { return distance(each, to); });
            motion.glides.push_back({piece, geometry.centerOf(from), to});
            left ^= from;
        }
    }
    for (const Square square : left) {
        motion.fades.push_back({before.pieceOn(square), square});
    }
    return motion;
}

Bitboard PieceMotion::arrivals() const {
    Bitboard squares;
    for (const Glide& glide : glides) {
        squares |= glide.to;
    }
    return squares;
}

} // namespace classmate
