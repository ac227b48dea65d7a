#include "core/coach/proof.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

namespace classmate {
namespace {

using End = LineOutcome::End;

/// The far end of a line has hardly been searched.
constexpr std::size_t trustedPlies = 10;

/// Whether the captures that were played out are those that the engine would make.
bool agreesWith(const LineOutcome& outcome, std::span<const Move> moves) {
    const auto [ours, theirs] = std::ranges::mismatch(outcome.line.moves(), moves);
    return ours == outcome.line.moves().end() || theirs == moves.end();
}

/// The engine does not care what a pawn becomes if it is captured at once, but a learner would wonder.
std::vector<Move> withPlainPromotions(Position position, std::vector<Move> moves) {
    for (std::size_t ply = 0; ply + 1 < moves.size(); position.make(moves[ply++])) {
        const Move move = moves[ply];
        const Move queening = Move::promoting(move.from(), move.to(), PieceType::queen);
        if (move.promotion() && moves[ply + 1].to() == move.to() &&
            isLegal(position.after(queening), moves[ply + 1])) {
            moves[ply] = queening;
        }
    }
    return moves;
}

std::vector<LineOutcome> quietMomentsOf(const Position& start, std::span<const Move> moves) {
    const std::size_t plies = std::min(moves.size(), trustedPlies);
    std::vector<LineOutcome> moments;
    for (std::size_t length = 1; length <= plies;) {
        LineOutcome outcome = outcomeOf(start, moves.first(length));
        const bool agrees = agreesWith(outcome, moves);
        const std::size_t next = agrees ? outcome.line.moves().size() + 1 : length + 1;
        if (agrees && outcome.end != End::mates && outcome.end != End::isMated) {
            moments.push_back(std::move(outcome));
        }
        length = next;
    }
    return moments;
}

/// A moment tells the story if it holds most of the final gain, and little of it is given back later.
bool tellsTheStory(int points, std::span<const LineOutcome> fromThere) {
    const int sign = points > 0 ? 1 : -1;
    const int size = sign * points;
    const int mustStay = size - (size / 3);
    return size > 0 && 2 * size > sign * fromThere.back().points &&
           std::ranges::all_of(fromThere,
                               [=](const LineOutcome& later) { return sign * later.points >= mustStay; });
}

/// What the side to move has lost, net, in the run of captures and promotions that ends with a capture in
/// this position.
int pointsOwed(const History& history) {
    const Color side = history.current().sideToMove();
    std::size_t calm = history.moves().size();
    if (calm == 0 || !history.positions()[calm - 1].capturedBy(*history.lastMove())) {
        return 0;
    }
    const auto isNoisy = [&history](std::size_t ply) {
        return history.positions()[ply].capturedBy(history.moves()[ply]) || history.moves()[ply].promotion();
    };
    while (calm > 0 && isNoisy(calm - 1)) {
        --calm;
    }
    return std::max(0, materialLead(history.positions()[calm].board(), side) -
                           materialLead(history.current().board(), side));
}

} // namespace

std::optional<LineOutcome> proofOf(const Position& start, const Line& line) {
    const std::vector<Move> moves = withPlainPromotions(start, line.moves);
    if (line.score.isMate()) {
        LineOutcome outcome = outcomeOf(start, moves);
        const bool shown = outcome.end == (line.score.isMating() ? End::mates : End::isMated);
        return shown ? std::optional(std::move(outcome)) : std::nullopt;
    }
    const std::vector<LineOutcome> moments = quietMomentsOf(start, moves);
    if (!moments.empty() && moments.back().end != End::open) {
        constexpr int drawn = 20;
        return std::abs(line.score.value()) <= drawn ? std::optional(moments.back()) : std::nullopt;
    }
    for (auto moment = moments.begin(); moment != moments.end(); ++moment) {
        if (tellsTheStory(moment->points, {moment, moments.end()})) {
            return *moment;
        }
    }
    return std::nullopt;
}

bool scoreBearsOut(const LineOutcome& proof, Score score) {
    const Position& start = proof.line.start();
    const int shift = score - Score::centipawns(100 * materialLead(start.board(), start.sideToMove()));
    return proof.end != End::open ||
           (proof.points > 0 ? shift : -shift) >= leastCentipawnsPerPoint * std::abs(proof.points);
}

bool isPlainToSee(const Tactic& tactic) {
    const History& line = tactic.outcome.line;
    const auto finding = tactic.mainFinding();
    return tactic.outcome.end != End::open || tactic.outcome.points > 1 || (finding && finding->ply == 0) ||
           line.start().capturedBy(line.moves().front());
}

bool onlyTakesBack(const History& history, const LineOutcome& proof) {
    return proof.end == End::open && proof.points > 0 && proof.points <= pointsOwed(history) &&
           proof.line.moves().front().to() == history.lastMove()->to();
}

} // namespace classmate
