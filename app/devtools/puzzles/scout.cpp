#include "app/devtools/puzzles/scout.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/exchange.h"

#include <algorithm>

namespace classmate::finding {
namespace {

constexpr int matePoints = 100;
constexpr int leastPrize = 2;

struct Haul {
    int points = 0;
    std::vector<Move> moves;
};

Haul bestCapture(const Position& position) {
    int best = 0;
    Move capture{};
    for (const Move move : noisyMoves(position)) {
        const int points = pointsTakenBy(position, move) > best ? exchangeValue(position, move) : 0;
        if (points > best) {
            best = points;
            capture = move;
        }
    }
    return best > 0 ? Haul{best, {capture}} : Haul{};
}

std::optional<Haul> mateAtOnce(const Position& position) {
    const auto move = mateInOne(position);
    return move ? std::optional(Haul{matePoints, {*move}}) : std::nullopt;
}

std::optional<Haul> forcedBy(const Position& position, Move move, int needed, bool mayGoOn);

/// What can be had after a defence. After one that was forced, a second check may do it.
Haul followUp(const Position& position, int needed, bool afterCheck, bool wasForced) {
    if (auto mate = afterCheck ? mateAtOnce(position) : std::nullopt) {
        return *mate;
    }
    Haul capture = bestCapture(position);
    if (capture.points >= needed || !wasForced) {
        return capture;
    }
    for (const Move move : legalMoves(position)) {
        if (auto haul =
                position.after(move).inCheck() ? forcedBy(position, move, needed, false) : std::nullopt) {
            return *haul;
        }
    }
    return capture;
}

/// The line with the best defence, if every defence loses at least `needed` points.
std::optional<Haul> forcedBy(const Position& position, Move move, int needed, bool mayGoOn) {
    const Position next = position.after(move);
    const int won = pointsTakenBy(position, move);
    if (!next.inCheck() && won + bestCapture(next.after(Move::null())).points < needed) {
        return std::nullopt;
    }
    MoveList replies = legalMoves(next);
    // A capture is the likeliest refutation.
    std::ranges::partition(replies, [&](Move reply) { return next.capturedBy(reply).has_value(); });
    std::optional<Haul> least;
    for (const Move reply : replies) {
        const int balance = won - pointsTakenBy(next, reply);
        const bool wasForced =
            mayGoOn && ((next.inCheck() && replies.size() <= 2) ||
                        (reply.to() == move.to() && next.board().typeOn(reply.from()) >= PieceType::rook));
        Haul haul = followUp(next.after(reply), needed - balance, next.inCheck(), wasForced);
        haul.points += balance;
        if (haul.points < needed) {
            return std::nullopt;
        }
        if (!least || haul.points < least->points) {
            haul.moves.insert(haul.moves.begin(), {move, reply});
            least = std::move(haul);
        }
    }
    return least;
}

} // namespace

Scouted scoutLine(const Position& position) {
    if (const auto mate = mateAtOnce(position)) {
        return {mate->moves, mate->points};
    }
    const int lead = materialLead(position.board(), position.sideToMove());
    const int atRisk = position.inCheck() ? 0 : bestCapture(position.after(Move::null())).points;
    // Whoever is ahead has other ways to win. A small prize makes too little difference, unless all else
    // loses.
    const int needed = std::max({leastPrize - lead, atRisk > 0 || lead < 0 ? 3 : 4});
    const Haul capture = bestCapture(position);
    if (lead > 2 || capture.points >= leastPrize) {
        return lead <= 2 && capture.points >= needed ? Scouted{capture.moves, capture.points + atRisk}
                                                     : Scouted();
    }
    Haul best{needed - 1, {}};
    for (const Move move : legalMoves(position)) {
        if (auto haul = forcedBy(position, move, best.points + 1, true)) {
            best = std::move(*haul);
        }
    }
    return {best.moves, best.points + atRisk};
}

} // namespace classmate::finding
