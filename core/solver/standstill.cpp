#include "core/solver/standstill.h"

#include "core/solver/errands.h"

#include <utility>

namespace classmate::solver {
namespace {

/// Settles the fate of the loser's men one by one, and goes back when a side runs out of moves.
class Standstill {
public:
    Standstill(const Position& position, Color loser, Allowance moves, PostAtlas& atlas)
        : board_(position.board()), loser_(loser), winner_(opposite(loser)), atlas_(atlas),
          loserCaptures_(capturesAmong(board_.pieces(winner_).count() - 1)),
          winnerCaptures_(capturesAmong(board_.pieces(loser).count() - 1)),
          effort_(100 << std::min(2 * moves.winner, 12)) {
        for (const Square from : board_.pieces(winner_)) {
            errands_[errandCount_++] = {board_.pieceOn(from), from};
        }
        start_ = {.loserMoves = moves.loser + movesSavedByCastling(position.castling(), loser),
                  .winnerMoves = moves.winner + movesSavedByCastling(position.castling(), winner_),
                  .captures = moves.winner,
                  .waiting = board_.pieces(loser) ^ board_.king(loser)};
    }

    bool mayEndIn(const Finale& finale) {
        Sketch sketch = start_;
        sketch.loserMoves -= distance(board_.king(loser_), finale.king);
        sketch.standing = finale.king;
        sketch.needed = finale.blocks;
        king_ = finale.king;
        return mayFinish(sketch);
    }

private:
    /// A last position, so far. The numbers are what is still left to spend.
    struct Sketch {
        int loserMoves = 0;
        int winnerMoves = 0;
        int captures = 0;
        /// Where the men stand now whose fate is open.
        Bitboard waiting;
        /// The same for those that move off as pieces. They have too many squares to try, so unless one is
        /// wanted somewhere, it is supposed to get in some captor's way.
        Bitboard roaming;
        /// Where the loser's settled men end.
        Bitboard standing;
        /// Where its men must end, and must not.
        Bitboard needed;
        Bitboard barred;
    };

    bool mayFinish(const Sketch& sketch) {
        const Bitboard open = sketch.needed & ~sketch.standing;
        if (sketch.barred.intersects(sketch.needed | sketch.standing) || sketch.loserMoves < 0 ||
            open.count() > (sketch.waiting | sketch.roaming).count() ||
            (open & ~sketch.waiting).count() > sketch.loserMoves + sketch.roaming.count()) {
            return false;
        }
        if (--effort_ < 0) {
            return true;
        }
        if (open.any()) {
            return mayPlaceOneOf(sketch, sketch.waiting | sketch.roaming, open.first());
        }
        if (sketch.waiting.any()) {
            const Bitboard pieces = sketch.waiting & ~board_.pieces(PieceType::pawn);
            return maySettle(sketch, (pieces.any() ? pieces : sketch.waiting).first());
        }
        return mayConclude(sketch);
    }

    bool mayConclude(const Sketch& sketch) {
        const Bitboard flights = kingAttacks(king_) & ~sketch.standing;
        const Cordon cordon{atlas_, king_, winnerCaptures_};
        if (!cordon.mayClose(errands(), flights, sketch.standing ^ king_, sketch.winnerMoves)) {
            return mayPlaceOneOf(sketch, sketch.roaming, flights);
        }
        return sketch.roaming.count() <= sketch.captures ||
               mayPlaceOneOf(sketch, sketch.roaming, Bitboard::all());
    }

    bool maySettle(Sketch sketch, Square from) {
        const Piece man{loser_, board_.typeOn(from)};
        sketch.waiting ^= from;
        Sketch roaming = sketch;
        roaming.roaming |= from;
        roaming.loserMoves -= movesToRoam(from);
        const Routes& routes = travel_.toArrive(man, from, loserCaptures_, man.type);
        const Bitboard near = routes.within(man.type == PieceType::pawn ? sketch.loserMoves : 0);
        return mayFinish(roaming) || mayStayAs(sketch, from, man.type, near) ||
               (sketch.captures > 0 && mayBeTaken(sketch, routes, near));
    }

    [[nodiscard]] int movesToRoam(Square from) const {
        const int movesToPromote = std::min(5, 7 - indexOf(relativeRank(loser_, from.rank())));
        return board_.typeOn(from) == PieceType::pawn ? movesToPromote : 1;
    }

    bool mayBeTaken(const Sketch& sketch, const Routes& routes, Bitboard squares) {
        for (const Square square : squares) {
            Sketch next = sketch;
            next.loserMoves -= routes.to(square);
            --next.captures;
            for (Errand& errand : errands()) {
                if (mayFinishWith(next, errand, errand.visiting(square, winnerCaptures_))) {
                    return true;
                }
            }
        }
        return false;
    }

    bool mayPlaceOneOf(const Sketch& sketch, Bitboard men, Bitboard squares) {
        using enum PieceType;
        return std::ranges::any_of(men, [&](Square from) {
            Sketch next = sketch;
            next.loserMoves += sketch.roaming.contains(from) ? movesToRoam(from) : 0;
            next.waiting &= ~Bitboard(from);
            next.roaming &= ~Bitboard(from);
            const auto mayStay = [&](PieceType type) { return mayStayAs(next, from, type, squares); };
            const PieceType type = board_.typeOn(from);
            return mayStay(type) || (type == pawn && (mayStay(knight) || mayStay(bishop) || mayStay(rook)));
        });
    }

    bool mayStayAs(const Sketch& sketch, Square from, PieceType type, Bitboard squares) {
        // Whatever holds a new queen holds a rook too, so a new rook stands for both.
        const PieceType travelsAs = type == PieceType::rook ? PieceType::queen : type;
        const Routes& routes =
            travel_.toArrive({loser_, board_.typeOn(from)}, from, loserCaptures_, travelsAs);
        for (const Square square :
             (squares & routes.within(sketch.loserMoves) & ~(sketch.standing | sketch.barred))) {
            Sketch next = sketch;
            next.loserMoves -= routes.to(square);
            next.standing |= square;
            if (mayBeShutIn(next, square, type) || mayBePinned(next, square, type)) {
                return true;
            }
        }
        return false;
    }

    bool mayBeShutIn(const Sketch& sketch, Square square, PieceType type) {
        const bool isPawn = type == PieceType::pawn;
        const Bitboard steps = isPawn ? Bitboard(square).shifted(pawnStep(loser_))
                                      : attacksOf({loser_, type}, square, Bitboard::all());
        Sketch next = sketch;
        next.needed |= steps;
        return mayFinish(next) ||
               (isPawn && steps.any() && mayPostOn(sketch, steps.first(), [](PieceType) { return true; }));
    }

    bool mayBePinned(Sketch sketch, Square square, PieceType type) {
        using enum PieceType;
        const bool isDiagonal = bishopRays(king_).contains(square);
        const PieceType along = isDiagonal ? bishop : rook;
        if ((!isDiagonal && !rookRays(king_).contains(square)) || type == along || type == queen) {
            return false;
        }
        const Bitboard line = lineThrough(king_, square);
        for (const Square post : line) {
            if (between(king_, post).contains(square)) {
                Sketch next = sketch;
                next.barred |= between(king_, post) ^ square;
                if (mayPostOn(next, post,
                              [&](PieceType pinner) { return pinner == along || pinner == queen; })) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Has one of the winner's men end on a square, as a type that `fits`.
    template <typename Fits>
    bool mayPostOn(Sketch sketch, Square square, Fits fits) {
        using enum PieceType;
        sketch.barred |= square;
        if (sketch.barred.intersects(sketch.standing | sketch.needed)) {
            return false;
        }
        if (const auto there = std::ranges::find(errands(), square, &Errand::end); there != errands().end()) {
            return fits(there->endsAs) && mayFinish(sketch);
        }
        for (Errand& errand : errands()) {
            const auto mayEndAs = [&](PieceType type) {
                return fits(type) &&
                       mayFinishWith(sketch, errand, errand.endingOn(square, type, winnerCaptures_));
            };
            const bool isFree = !errand.end && (errand.piece.type != king || distance(square, king_) > 1);
            if (isFree && (mayEndAs(errand.piece.type) ||
                           (errand.piece.type == pawn && (mayEndAs(queen) || mayEndAs(knight))))) {
                return true;
            }
        }
        return false;
    }

    bool mayFinishWith(Sketch sketch, Errand& errand, const Errand& longer) {
        sketch.winnerMoves -= longer.moves - errand.moves;
        if (sketch.winnerMoves < 0) {
            return false;
        }
        const Errand before = std::exchange(errand, longer);
        const bool finishes = mayFinish(sketch);
        errand = before;
        return finishes;
    }

    std::span<Errand> errands() { return std::span(errands_).first(errandCount_); }

    const Travel& travel_ = Travel::tables();
    const Board& board_;
    Color loser_;
    Color winner_;
    PostAtlas& atlas_;
    Captures loserCaptures_;
    Captures winnerCaptures_;
    /// When it runs out, the answer is "perhaps".
    int effort_;
    std::array<Errand, 16> errands_{};
    std::size_t errandCount_ = 0;
    Sketch start_;
    Square king_;
};

} // namespace

bool mayComeToStandstill(const Position& position, Color loser, Allowance moves,
                         std::span<const Finale> finales, PostAtlas& atlas) {
    // En passant takes a pawn without visiting it. Later on, that is the same as taking it after one step.
    if (position.enPassantCapturers().any()) {
        return true;
    }
    Standstill standstill(position, loser, moves, atlas);
    return std::ranges::any_of(finales, [&](const Finale& finale) { return standstill.mayEndIn(finale); });
}

} // namespace classmate::solver
