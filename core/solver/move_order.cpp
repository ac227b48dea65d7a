#include "core/solver/move_order.h"

#include "core/rules/material.h"
#include "core/solver/king_net.h"
#include "core/solver/reach.h"

namespace classmate::solver {
namespace {

/// What speaks for a defence. They were tuned for the fewest nodes on mates in 4 and 5.
namespace credit {
constexpr int check = 500;
constexpr int capture = 60;
constexpr int perPointTaken = 25;
constexpr int perPointPromoted = 15;
constexpr int kingMove = -60;
constexpr int perFlight = 22;
constexpr int ontoGuardedSquare = -20;
constexpr int refutedLast = 30;
constexpr int refutedOneMoveLess = 100;
constexpr int perAttackLeft = -8;
constexpr int checkInHand = 450;
constexpr int certain = 100'000;
} // namespace credit

/// With fewer moves left, making each defence costs more than it saves.
constexpr int lookingDepth = 3;

/// What can be told of a defence without making it.
class DefenceGlance {
public:
    explicit DefenceGlance(const Position& position)
        : position_(position), board_(position.board()), us_(position.sideToMove()),
          checks_(board_.checkingSquares(opposite(us_))), fronts_(board_.batteryFronts(us_)) {
        using enum PieceType;
        const Color them = opposite(us_);
        const Square target = board_.king(them);
        guarded_ = kingAttacks(target) | pawnSetAttacks(them, board_.pieces(them, pawn));
        for (const Square from : board_.pieces(them) & ~(board_.pieces(pawn) | target)) {
            guarded_ |= attacksOf({them, board_.typeOn(from)}, from, board_.occupied() ^ board_.king(us_));
        }
    }

    [[nodiscard]] int rate(Move move) const {
        const PieceType type = move.promotion().value_or(board_.typeOn(move.from()));
        int rating = 0;
        if (checks_[type].contains(move.to()) || fronts_.contains(move.from())) {
            rating += credit::check;
        }
        if (const auto captured = position_.capturedBy(move)) {
            rating += credit::capture + (credit::perPointTaken * pointsOf(*captured));
        }
        if (type == PieceType::king) {
            const Bitboard room = kingAttacks(move.to()) & ~(guarded_ | (board_.pieces(us_) ^ move.from()));
            rating += credit::kingMove + (credit::perFlight * room.count());
        } else {
            rating += move.promotion() ? credit::perPointPromoted * pointsOf(type) : 0;
            rating += guarded_.contains(move.to()) ? credit::ontoGuardedSquare : 0;
        }
        return rating;
    }

private:
    const Position& position_;
    const Board& board_;
    Color us_;
    ByType<Bitboard> checks_;
    Bitboard fronts_;
    Bitboard guarded_;
};

/// Whether the side that has just moved could check next. Few moves meet a check, so that keeps a proof
/// small.
bool hasCheckInHand(const Position& position) {
    const Board& board = position.board();
    const ByType<Bitboard> checks = board.checkingSquares(position.sideToMove());
    return std::ranges::any_of(board.pieces(opposite(position.sideToMove())), [&](Square from) {
        return plainTargets(board, from).intersects(checks[board.typeOn(from)]);
    });
}

} // namespace

template <typename Rate>
void MoveOrder::sort(MoveList& moves, Rate rate) {
    for (std::size_t count = 0; count < moves.size(); ++count) {
        const Move move = moves[count];
        const int rating = rate(move);
        std::size_t place = count;
        for (; place > 0 && ratings_[place - 1] < rating; --place) {
            moves[place] = moves[place - 1];
            ratings_[place] = ratings_[place - 1];
        }
        moves[place] = move;
        ratings_[place] = rating;
    }
}

void MoveOrder::sortAttacks(const Position& position, int depth, MoveList& moves) {
    if (depth > 2) {
        sort(moves, [&](Move move) { return -countLegalMoves(position.after(move)); });
    }
    if (Move* const known = std::ranges::find(moves, solutions_[depth]); known != moves.end()) {
        std::rotate(moves.begin(), known, known + 1);
    }
}

void MoveOrder::sortDefences(const Position& position, int depth, MoveList& moves) {
    if (moves.size() < 2) {
        return;
    }
    const DefenceGlance glance(position);
    sort(moves, [&](Move move) {
        const int rating = glance.rate(move) + (move == refutations_[depth] ? credit::refutedLast : 0);
        return depth < lookingDepth ? rating : rating + rateByLooking(position.after(move), depth);
    });
}

/// The fewer moves a defence leaves, the less there is to refute.
int MoveOrder::rateByLooking(const Position& after, int depth) const {
    const Bounds known = table_.find(ProofTable::Key(after));
    if (const auto isSolved = known.verdict(depth)) {
        return *isSolved ? -credit::certain : credit::certain;
    }
    const int room = job_.play == Job::Play::direct ? KingNet(after).flights().count() : 0;
    return (known.failsIn == depth - 1 ? credit::refutedOneMoveLess : 0) + (credit::perFlight * room) +
           (!after.inCheck() && hasCheckInHand(after) ? credit::checkInHand : 0) +
           (credit::perAttackLeft * countLegalMoves(after));
}

void MoveOrder::noteRefutation(const Position& afterAttack, Move attack, int depth, Move move) {
    if (depth <= 1) {
        answers_[attack.from()][attack.to()] = move;
    }
    // The way out of one check is seldom of use against the next move.
    if (!afterAttack.inCheck()) {
        refutations_[depth] = move;
    }
}

} // namespace classmate::solver
