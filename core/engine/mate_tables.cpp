#include "core/engine/mate_tables.h"

#include <vector>

// Works backwards from the mates, one half-move at a time and for all of the lone king's squares at once.
// White has the piece.

namespace classmate {
namespace {

Bitboard neighboursOf(Bitboard squares) {
    const Bitboard beside =
        (squares & ~Bitboard::of(File::a)).shifted(-1) | (squares & ~Bitboard::of(File::h)).shifted(1);
    return beside | (beside | squares).shifted(8) | (beside | squares).shifted(-8);
}

class MateTables {
public:
    MateTables() {
        std::vector unfinished{PieceType::queen, PieceType::rook, PieceType::pawn};
        for (int plies = 0; !unfinished.empty(); ++plies) {
            const bool canPromoteLater = unfinished.size() > 1;
            std::erase_if(unfinished, [&](PieceType type) {
                return !extend(type, plies) && (type != PieceType::pawn || !canPromoteLater);
            });
        }
    }

    [[nodiscard]] std::optional<int> pliesToMate(PieceType type, Color toMove, Square piece, Square king,
                                                 Square loneKing) const {
        const Entry& entry = entries_[slotOf(type, toMove, piece, king)];
        return entry.lost.contains(loneKing) ? std::optional<int>(entry.plies[loneKing]) : std::nullopt;
    }

private:
    /// Where the lone king loses, and how soon.
    struct Entry {
        Bitboard lost;
        BySquare<std::uint8_t> plies{};
    };

    static std::size_t slotOf(PieceType type, Color toMove, Square piece, Square king) {
        constexpr ByType<int> tables{{0, 0, 0, 1, 2, 0}};
        return (((((tables[type] * 2) + indexOf(toMove)) * 64) + piece.index()) * 64) + king.index();
    }

    /// The piece's lines run through the lone king, which cannot hide behind itself.
    static Bitboard safeSquares(PieceType type, Square piece, Square king) {
        return ~(attacksOf({Color::white, type}, piece, king) | kingAttacks(king) | king);
    }

    [[nodiscard]] Bitboard lostAfter(PieceType type, Square piece, Square king) const {
        return entries_[slotOf(type, Color::black, piece, king)].lost;
    }

    [[nodiscard]] Bitboard lostToPawnMove(Square pawn, Square king) const {
        const Square ahead = pawn.offset(8);
        if (ahead.rank() == Rank::eighth) {
            // Where a queen would stalemate, a rook may win.
            return lostAfter(PieceType::queen, ahead, king) | lostAfter(PieceType::rook, ahead, king);
        }
        Bitboard lost = lostAfter(PieceType::pawn, ahead, king);
        if (pawn.rank() == Rank::second && king != ahead) {
            lost |= lostAfter(PieceType::pawn, ahead.offset(8), king) & ~Bitboard(ahead);
        }
        return lost;
    }

    [[nodiscard]] Bitboard lostWithWhiteToMove(PieceType type, Square piece, Square king) const {
        Bitboard lost;
        for (const Square step : kingAttacks(king)) {
            lost |= lostAfter(type, piece, step);
        }
        if (type == PieceType::pawn) {
            lost |= lostToPawnMove(piece, king);
        } else {
            for (const Square step : attacksOf({Color::white, type}, piece, king)) {
                lost |= lostAfter(type, step, king);
            }
        }
        return lost & safeSquares(type, piece, king) & ~Bitboard(piece);
    }

    [[nodiscard]] Bitboard lostWithBlackToMove(PieceType type, Square piece, Square king) const {
        const Bitboard safe = safeSquares(type, piece, king);
        const Bitboard escapes = safe & ~entries_[slotOf(type, Color::white, piece, king)].lost;
        const Bitboard notStalemated = neighboursOf(safe) | ~safe;
        return notStalemated & ~neighboursOf(escapes) & ~(kingAttacks(king) | king | piece);
    }

    /// Finds the positions that are exactly so far from mate. False if there are none.
    bool extend(PieceType type, int plies) {
        const Color toMove = plies % 2 == 0 ? Color::black : Color::white;
        Bitboard allFound;
        for (const Square piece : type == PieceType::pawn ? ~Bitboard::endRanks() : Bitboard::all()) {
            for (const Square king : ~Bitboard(piece)) {
                Entry& entry = entries_[slotOf(type, toMove, piece, king)];
                const Bitboard found =
                    ~entry.lost & (toMove == Color::white ? lostWithWhiteToMove(type, piece, king)
                                                          : lostWithBlackToMove(type, piece, king));
                for (const Square loneKing : found) {
                    entry.plies[loneKing] = static_cast<std::uint8_t>(plies);
                }
                entry.lost |= found;
                allFound |= found;
            }
        }
        return allFound.any();
    }

    std::vector<Entry> entries_{std::size_t{3} * 2 * 64 * 64};
};

} // namespace

std::optional<Score> tableScore(const Position& position) {
    const Board& board = position.board();
    const Bitboard others = board.occupied() & ~board.pieces(PieceType::king);
    if (others.several()) {
        return std::nullopt;
    }
    if (!others.intersects(board.straightSliders() | board.pieces(PieceType::pawn))) {
        return Score();
    }
    static const MateTables tables;
    const auto [owner, type] = board.pieceOn(others.first());
    const bool ownerMoves = position.sideToMove() == owner;
    const auto plies = tables.pliesToMate(
        type, ownerMoves ? Color::white : Color::black, others.first().relativeTo(owner),
        board.king(owner).relativeTo(owner), board.king(opposite(owner)).relativeTo(owner));
    if (!plies) {
        return Score();
    }
    return ownerMoves ? Score::mateInPlies(*plies) : Score::matedInPlies(*plies);
}

} // namespace classmate
