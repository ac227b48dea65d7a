#include "app/devtools/puzzles/scout.h"

#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/tactics/exchange.h"

#include <algorithm>

namespace classmate::finding {
namespace {

constexpr int matePoints = 100;

struct Haul {
    int points = 0;
    std::vector<Move> moves;
};

std::pair<int, Move> bestCapture(const Position& position) {
    std::pair best{0, Move{}};
    for (const Move move : noisyMoves(position)) {
        const int points = pointsTakenBy(position, move) > best.first ? exchangeValue(position, move) : 0;
        if (points > best.first) {
            best = {points, move};
        }
    }
    return best;
}

/// Rules out most moves that give no check, without making them.
class CheckSieve {
public:
    explicit CheckSieve(const Position& position)
        : board_(position.board()), squares_(board_.checkingSquares(opposite(position.sideToMove()))),
          batteryFronts_(board_.batteryFronts(position.sideToMove())) {}

    [[nodiscard]] bool mayCheck(Move move) const {
        return squares_[board_.typeOn(move.from())].contains(move.to()) ||
               batteryFronts_.contains(move.from()) || move.kind() != Move::Kind::normal;
    }

private:
    const Board& board_;
    ByType<Bitboard> squares_;
    Bitboard batteryFronts_;
};

std::optional<Haul> forcedBy(const Position& position, Move move, int needed, int moves);

/// What can be had after a defence, with at most so many more checks or captures before the last.
std::optional<Haul> followUp(const Position& position, int needed, int moves) {
    if (const auto [points, capture] = bestCapture(position); points >= needed && points > 0) {
        const int kept = pointsTakenBy(position, capture) - pointsOnOffer(position.after(capture));
        if (kept >= needed) {
            return Haul{kept, {capture}};
        }
    }
    const CheckSieve sieve(position);
    std::optional<Haul> haul;
    for (const Move move : legalMoves(position)) {
        const bool mayCheck = sieve.mayCheck(move);
        if (mayCheck && isCheckmate(position.after(move))) {
            return Haul{matePoints, {move}};
        }
        if (!haul && moves > 0 && (mayCheck || pointsTakenBy(position, move) > 1)) {
            haul = forcedBy(position, move, needed, moves - 1);
        }
    }
    return haul;
}

/// Whether a move that gives no check threatens enough to be followed.
bool threatens(const Position& position, Move move, int needed) {
    const Position passed = position.after(move).after(Move::null());
    const Square king = position.board().king(opposite(position.sideToMove()));
    return pointsTakenBy(position, move) + pointsOnOffer(passed) >= needed ||
           (passed.board().attacksFrom(move.to()).intersects(kingAttacks(king)) &&
            !scoutMate(passed, 1).empty());
}

/// The line with the best defence, if every defence loses at least `needed` points.
std::optional<Haul> forcedBy(const Position& position, Move move, int needed, int moves) {
    const Position next = position.after(move);
    if (!next.inCheck() && !threatens(position, move, needed)) {
        return std::nullopt;
    }
    MoveList replies = legalMoves(next);
    // The likeliest refutations are to take the piece that moved, and to step out of its reach.
    const Bitboard attacked = next.board().attacksFrom(move.to());
    const auto rest = std::ranges::partition(replies, [&](Move reply) { return reply.to() == move.to(); });
    std::ranges::partition(rest, [&](Move reply) { return attacked.contains(reply.from()); });
    std::optional<Haul> least;
    for (const Move reply : replies) {
        const int balance = pointsTakenBy(position, move) - pointsTakenBy(next, reply);
        const bool wasForced = next.inCheck() || reply.to() == move.to();
        auto haul = followUp(next.after(reply), needed - balance, wasForced ? moves : 0);
        if (!haul) {
            return std::nullopt;
        }
        haul->points += balance;
        haul->moves.insert(haul->moves.begin(), {move, reply});
        if (!least || haul->points < least->points) {
            least = std::move(haul);
        }
    }
    return least;
}

/// The check, the longest defence and the mate, if there is one after every defence.
std::vector<Move> mateAfterCheck(const Position& position, Move check, int moves) {
    const Position next = position.after(check);
    const MoveList replies = legalMoves(next);
    // A king with many ways out is seldom mated, and takes long to follow.
    if (moves > 2 && replies.size() > 3) {
        return {};
    }
    std::vector<Move> longest;
    for (const Move reply : replies) {
        std::vector<Move> line = scoutMate(next.after(reply), moves - 1);
        if (line.empty()) {
            return {};
        }
        if (line.size() + 2 > longest.size()) {
            line.insert(line.begin(), {check, reply});
            longest = std::move(line);
        }
    }
    return longest;
}

} // namespace

std::vector<Move> scoutMate(const Position& position, int moves) {
    const CheckSieve sieve(position);
    MoveList checks;
    for (const Move move : legalMoves(position)) {
        if (!sieve.mayCheck(move)) {
            continue;
        }
        if (const Position next = position.after(move); next.inCheck()) {
            if (countLegalMoves(next) == 0) {
                return {move};
            }
            checks.add(move);
        }
    }
    std::vector<Move> shortest;
    for (std::size_t index = 0; index < checks.size() && moves > 1; ++index) {
        if (auto line = mateAfterCheck(position, checks[index], moves); !line.empty()) {
            shortest = std::move(line);
            moves = static_cast<int>(shortest.size()) / 2;
        }
    }
    return shortest;
}

std::vector<Move> scoutGain(const Position& position, int moves, int prize) {
    // A piece that is simply there to be taken spoils a puzzle, unless that would be taking back.
    const auto [onOffer, capture] = bestCapture(position);
    if (onOffer >= 2 && position.halfmoveClock() > 0 && !capture.promotion()) {
        return {};
    }
    const int needed = prize + (onOffer >= 2 ? onOffer : 0);
    for (const Move move : legalMoves(position)) {
        if (auto haul = forcedBy(position, move, needed, moves - 2)) {
            return std::move(haul->moves);
        }
    }
    return {};
}

int pointsOnOffer(const Position& position) {
    return bestCapture(position).first;
}

} // namespace classmate::finding
