#include "core/solver/last_move.h"

#include "core/solver/king_net.h"
#include "core/solver/reach.h"

namespace classmate::solver {
namespace {

using Goal = Job::Goal;

bool movesTwoMen(Move move) {
    return move.kind() == Move::Kind::enPassant || move.kind() == Move::Kind::castling;
}

/// Looks only at checks, and among them only at those that could take all the king's flights.
class MateFinder {
public:
    /// A usual move must end on `landing`.
    MateFinder(const Position& position, Bitboard landing)
        : position_(position), board_(position.board()), us_(position.sideToMove()), net_(position),
          landing_(landing) {}

    [[nodiscard]] bool finds(Bitboard unusual) const {
        const Bitboard movers = board_.pieces(us_) & ~unusual;
        return bySlider(movers) || byKnight(movers) || byPawn(movers) ||
               (unusual.any() && byAnyMove(unusual));
    }

private:
    [[nodiscard]] bool bySlider(Bitboard movers) const {
        const Bitboard diagonal = bishopAttacks(net_.king(), board_.occupied()) & landing_;
        const Bitboard straight = rookAttacks(net_.king(), board_.occupied()) & landing_;
        for (const Square from : (movers & board_.pieces(PieceType::queen))) {
            for (const Square to : net_.reach(from) & (diagonal | straight)) {
                if (checkMates({from, to}, bishopRays(to) | rookRays(to))) {
                    return true;
                }
            }
        }
        return byKind(movers & board_.pieces(PieceType::rook), straight, rookRays) ||
               byKind(movers & board_.pieces(PieceType::bishop), diagonal, bishopRays);
    }

    [[nodiscard]] bool byKind(Bitboard sliders, Bitboard checks, Bitboard (*rays)(Square)) const {
        for (const Square from : sliders) {
            for (const Square to : net_.reach(from) & checks) {
                if (checkMates({from, to}, rays(to))) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool byKnight(Bitboard movers) const {
        for (const Square from : (movers & board_.pieces(PieceType::knight))) {
            for (const Square to : knightAttacks(from) & knightAttacks(net_.king()) & landing_) {
                if (checkMates({from, to}, knightAttacks(to))) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool byPawn(Bitboard movers) const {
        const Color them = opposite(us_);
        const Bitboard pawns = movers & board_.pieces(PieceType::pawn);
        for (const Square to : pawnAttacks(them, net_.king()) & landing_) {
            const Bitboard behind = Bitboard(to).shifted(-pawnStep(us_));
            const Bitboard origins = board_.occupied().contains(to)
                                         ? pawnAttacks(them, to)
                                         : behind | (behind.shifted(-pawnStep(us_)) &
                                                     Bitboard::of(relativeRank(us_, Rank::second)));
            for (const Square from : (pawns & origins)) {
                if (checkMates({from, to}, pawnAttacks(us_, to))) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool byAnyMove(Bitboard movers) const {
        return std::ranges::any_of(legalMoves(position_, movers), [this](Move move) {
            return (movesTwoMen(move) || (net_.givesCheck(move) && !net_.leavesFlight(move))) &&
                   isReached(Goal::mate, position_.after(move));
        });
    }

    /// `rays` is the most that the man can attack from where it lands.
    [[nodiscard]] bool checkMates(Move move, Bitboard rays) const {
        return ((net_.flights() & ~rays).empty() || net_.mayOpenLine(move.from())) && survivesScrutiny(move);
    }

    [[nodiscard]] bool survivesScrutiny(Move move) const {
        return !net_.leavesFlight(move) && !net_.isAnsweredByCapture(move) && isLegal(position_, move) &&
               isReached(Goal::mate, position_.after(move));
    }

    const Position& position_;
    const Board& board_;
    Color us_;
    KingNet net_;
    Bitboard landing_;
};

bool canMate(const Position& position) {
    const Board& board = position.board();
    const Color us = position.sideToMove();
    // These can give check in some other way than by aiming at the king as they are.
    Bitboard unusual = board.batteryFronts(us) | position.enPassantCapturers() |
                       (board.pieces(us, PieceType::pawn) & Bitboard::of(relativeRank(us, Rank::seventh)));
    if (position.castling().anyFor(us)) {
        unusual |= board.king(us);
    }
    Bitboard landing = ~board.pieces(us);
    if (const Bitboard checkers = position.checkers(); checkers.any()) {
        landing = checkers.several() ? Bitboard() : between(board.king(us), checkers.first()) | checkers;
        // A move seldom parries one check and gives another.
        const ByType<Bitboard> checks = board.checkingSquares(opposite(us));
        if (unusual.empty() && !landing.intersects(checks[PieceType::queen] | checks[PieceType::knight])) {
            return false;
        }
    }
    return MateFinder(position, landing).finds(unusual);
}

bool canStalemate(const Position& position) {
    const Board& board = position.board();
    const Color them = opposite(position.sideToMove());
    const Bitboard landing =
        squaresThatStop(board, them, board.pieces(them), [](PieceType) { return Bitboard::all(); });
    if (landing.empty() && position.enPassantCapturers().empty() && !position.castling().any()) {
        return false;
    }
    const KingNet net(position);
    return std::ranges::any_of(legalMoves(position), [&](Move move) {
        return (movesTwoMen(move) || (landing.contains(move.to()) && !net.leavesFlight(move))) &&
               isReached(Goal::stalemate, position.after(move));
    });
}

} // namespace

bool canReach(Goal goal, const Position& position) {
    return goal == Goal::mate ? canMate(position) : canStalemate(position);
}

} // namespace classmate::solver
