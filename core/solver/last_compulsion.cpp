// The last move of self play, which leaves the other side no choice.

#include "core/solver/king_net.h"
#include "core/solver/last_move.h"
#include "core/solver/reach.h"

namespace classmate::solver {
namespace {

bool everyMoveReaches(Job::Goal goal, const Position& position) {
    const MoveList moves = legalMoves(position);
    return !moves.empty() &&
           std::ranges::all_of(moves, [&](Move move) { return isReached(goal, position.after(move)); });
}

/// What the other side could reply, if after the next move our king stands on a given square.
class ReplyOutlook {
public:
    struct Mates {
        /// Where a reply must land to mate.
        Bitboard squares;
        /// Other replies may mate too, if our move fills one of these.
        Bitboard lastFlights;
    };

    ReplyOutlook(const Board& board, Color us, Square king)
        : board_(board), us_(us), them_(opposite(us)), king_(king) {
        for (const Square slider : board.slidersAimedAt(king, them_)) {
            const Bitboard line = between(king, slider);
            if (!(line & board.pieces(them_)).several() && !(line & board.pieces(us)).several()) {
                uncoverers_ |= line & board.pieces(them_);
            }
        }
    }

    /// Otherwise any step of their king is a reply that does not mate.
    [[nodiscard]] bool mayKingMate() const { return uncoverers_.contains(board_.king(them_)); }

    /// It supposes that no man is in another's way, and knows nothing of a reply en passant.
    [[nodiscard]] Mates mates() const {
        using enum PieceType;
        if (uncoverers_.any()) {
            return {Bitboard::all(), {}};
        }
        const Bitboard pawns = board_.pieces(them_, pawn);
        const Bitboard pieces = board_.pieces(them_) & ~(pawns | board_.pieces(king));
        const Bitboard pawnGuards = pawnSetAttacks(them_, pawns);
        Bitboard flights = kingAttacks(king_) & ~((board_.pieces(us_) ^ board_.king(us_)) | pawnGuards |
                                                  kingAttacks(board_.king(them_)));
        Bitboard guardedOnce;
        for (const Square from : pieces) {
            const Bitboard rays = raysOf({them_, board_.typeOn(from)}, from);
            guardedOnce = (guardedOnce & ~rays) | (flights & rays);
            flights &= ~rays;
        }
        const Bitboard stepped = pawns.shifted(pawnStep(them_)) & ~board_.pieces(them_);
        const Bitboard pawnSteps = pawnGuards | stepped | stepped.shifted(pawnStep(them_));
        Mates mates;
        const auto addMates = [&](PieceType type, Bitboard steps, Bitboard open) {
            for (const Square to : raysOf({us_, type}, king_) & steps) {
                const Bitboard left = open & ~raysOf({them_, type}, to);
                mates.squares |= left.empty() ? to : Bitboard();
                mates.lastFlights |= left.several() ? Bitboard() : left;
            }
        };
        addMates(pawn, pawnSteps, flights);
        if (const Bitboard promotions = (pawnGuards | stepped) & Bitboard::endRanks(); promotions.any()) {
            addMates(queen, promotions, flights);
            addMates(knight, promotions, flights);
        }
        for (const Square from : pieces) {
            const Bitboard rays = raysOf({them_, board_.typeOn(from)}, from);
            addMates(board_.typeOn(from), rays, flights | (guardedOnce & rays));
        }
        return mates;
    }

    /// Where a move that is no check must land, to leave them no quiet reply but the king's.
    [[nodiscard]] Bitboard stoppingSquares() const {
        return squaresThatStop(board_, them_, board_.pieces(them_) & ~uncoverers_, [&](PieceType type) {
            const Bitboard promotions =
                type == PieceType::pawn ? Bitboard::of(relativeRank(them_, Rank::eighth)) : Bitboard();
            return ~(raysOf({us_, type}, king_) | promotions | king_);
        });
    }

private:
    const Board& board_;
    Color us_;
    Color them_;
    Square king_;
    /// Their men that might give check by stepping aside.
    Bitboard uncoverers_;
};

/// A reply that is no mate spoils a selfmate. So the move must take every flight from the other king,
/// and either check it or stop all its men.
class SelfmateFinder {
public:
    explicit SelfmateFinder(const Position& position)
        : position_(position), board_(position.board()), us_(position.sideToMove()), them_(opposite(us_)),
          king_(board_.king(us_)), fronts_(board_.batteryFronts(us_)) {}

    [[nodiscard]] bool finds() const {
        const Bitboard unusual = unusualMovers();
        return byMen(board_.pieces(us_) & ~(unusual | king_)) || (!unusual.contains(king_) && byKing()) ||
               (unusual.any() && std::ranges::any_of(legalMoves(position_, unusual),
                                                     [this](Move move) { return compels(move); }));
    }

private:
    /// Those that may castle, promote, take en passant or be taken so.
    [[nodiscard]] Bitboard unusualMovers() const {
        const Bitboard pawns = board_.pieces(us_, PieceType::pawn);
        const Bitboard passed = pawnSetAttacks(them_, board_.pieces(them_, PieceType::pawn)) &
                                Bitboard::of(relativeRank(us_, Rank::third));
        return position_.enPassantCapturers() | (position_.castling().anyFor(us_) ? king_ : Bitboard()) |
               (pawns & (Bitboard::of(relativeRank(us_, Rank::seventh)) | passed.shifted(-pawnStep(us_))));
    }

    [[nodiscard]] bool byMen(Bitboard movers) const {
        const ReplyOutlook outlook(board_, us_, king_);
        const ReplyOutlook::Mates mates = outlook.mates();
        const Bitboard landing = mates.squares.any() ? Bitboard::all() : mates.lastFlights;
        if (landing.empty()) {
            return false;
        }
        const KingNet net(position_);
        const Bitboard stops = outlook.stoppingSquares();
        const ByType<Bitboard> checks = board_.checkingSquares(them_);
        const bool flightSpoils = !outlook.mayKingMate();
        const auto mayBeMetByMate = [&](Move move) {
            if (fronts_.contains(move.from())) {
                return true;
            }
            if (!checks[board_.typeOn(move.from())].contains(move.to())) {
                return stops.contains(move.to());
            }
            // The reply to a check takes the man, or steps in its way.
            return mates.lastFlights.contains(move.to()) ||
                   mates.squares.intersects(between(move.to(), net.king()) | move.to());
        };
        const auto isForcing = [&](Move move) {
            return mayBeMetByMate(move) && !(flightSpoils && net.leavesFlight(move)) &&
                   position_.kingAttackersAfter(move).empty() && compels(move);
        };
        return std::ranges::any_of(movers, [&](Square from) {
            const Piece piece{us_, board_.typeOn(from)};
            Bitboard targets = fronts_.contains(from) ? Bitboard::all() : checks[piece.type] | stops;
            targets &= landing & plainTargets(board_, from);
            for (const Square flight : flightSpoils && !net.mayOpenLine(from) ? net.flights() : Bitboard()) {
                targets &= raysOf({them_, piece.type}, flight);
            }
            return std::ranges::any_of(targets, [&](Square to) { return isForcing({from, to}); });
        });
    }

    [[nodiscard]] bool byKing() const {
        return std::ranges::any_of(kingAttacks(king_) & ~board_.pieces(us_), [&](Square to) {
            const ReplyOutlook outlook(board_, us_, to);
            return (fronts_.contains(king_) || outlook.stoppingSquares().contains(to)) &&
                   position_.kingAttackersAfter({king_, to}).empty() && outlook.mates().squares.any() &&
                   compels({king_, to});
        });
    }

    [[nodiscard]] bool compels(Move move) const {
        return everyMoveReaches(Job::Goal::mate, position_.after(move));
    }

    const Position& position_;
    const Board& board_;
    Color us_;
    Color them_;
    Square king_;
    Bitboard fronts_;
};

} // namespace

bool canCompel(Job::Goal goal, const Position& position) {
    if (goal == Job::Goal::mate) {
        return !position.board().hasOnlyKing(opposite(position.sideToMove())) &&
               SelfmateFinder(position).finds();
    }
    return std::ranges::any_of(legalMoves(position),
                               [&](Move move) { return everyMoveReaches(goal, position.after(move)); });
}

} // namespace classmate::solver
