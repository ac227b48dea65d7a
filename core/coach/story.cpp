#include "core/coach/story.h"

#include "core/coach/proof.h"
#include "core/coach/purpose.h"
#include "core/coach/searches.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"

#include <algorithm>

namespace classmate {

namespace {

using enum Idea::Kind;

/// The captures that look as if they paid better than the line's move at `ply`, which may be past its end.
std::vector<Move> temptingCaptures(const History& line, std::size_t ply) {
    const Position& position = line.positions()[ply];
    const bool goesOn = ply < line.moves().size();
    const Bitboard chosen = goesOn ? line.moves()[ply].to() : Bitboard();
    const int worth = goesOn ? std::max(0, exchangeValue(position, line.moves()[ply])) : 0;
    std::vector<Move> moves;
    std::ranges::copy_if(noisyMoves(position), std::back_inserter(moves), [&](Move move) {
        const int least = move.to() == line.moves()[ply - 1].to() ? 1 : pointsOf(PieceType::rook);
        return position.capturedBy(move) && !chosen.contains(move.to()) &&
               exchangeReaches(position, move, worth + least);
    });
    return moves;
}

/// The safe squares of a piece that the line leaves to be captured, though no other danger shows.
std::vector<Move> temptingFlights(const History& line, std::size_t ply) {
    if (ply + 1 >= line.moves().size()) {
        return {};
    }
    const Position& position = line.positions()[ply];
    const Move chosen = line.moves()[ply];
    const Square fallsOn = line.moves()[ply + 1].to();
    const Square victim = fallsOn == chosen.to() ? chosen.from() : fallsOn;
    const Bitboard hanging = hangingPieces(position, position.sideToMove());
    const Position& next = line.positions()[ply + 1];
    const Bitboard saved =
        next.inCheck() ? Bitboard() : hanging & ~hangingPieces(next, position.sideToMove());
    const Board& board = position.board();
    if (position.inCheck() || threatenedMate(position) || !hanging.contains(victim) ||
        board.typeOn(victim) == PieceType::pawn ||
        (saved & ~board.pieces(PieceType::pawn) & ~Bitboard(victim)).any() ||
        (fallsOn == chosen.to() && exchangeReaches(position, chosen, 0))) {
        return {};
    }
    std::vector<Move> moves;
    std::ranges::copy_if(legalMoves(position, victim), std::back_inserter(moves),
                         [&](Move move) { return exchangeReaches(position, move, 0); });
    return moves;
}

/// To name only the first half of a trade would make it sound like a loss.
bool startsTrade(const Position& position, Move move) {
    return position.capturedBy(move) && exchangeValue(position, move) == 0;
}

/// An aside has one sentence, so its first move must show why it wins.
bool isSelfEvident(const LineOutcome& gain) {
    const auto finding = tacticOf(gain).mainFinding();
    const Move first = gain.line.moves().front();
    if (startsTrade(gain.line.start(), first)) {
        return false;
    }
    return gain.line.start().capturedBy(first) || (finding && finding->ply == 0) ||
           (gain.line.positions()[1].inCheck() && gain.line.moves().size() <= 5);
}

/// The moves that give nothing up, where the line's move does, for no reason that shows.
std::vector<Move> thriftyMoves(const History& line, std::size_t ply) {
    const Position& position = line.positions()[ply];
    std::vector<Move> moves;
    if (ply + 1 < line.moves().size() && line.moves()[ply + 1].to() == line.moves()[ply].to() &&
        !exchangeReaches(position, line.moves()[ply], -1) &&
        (position.inCheck() ||
         !hangingPieces(position, position.sideToMove()).contains(line.moves()[ply].from()))) {
        std::ranges::copy_if(legalMoves(position), std::back_inserter(moves),
                             [&](Move move) { return exchangeReaches(position, move, 0); });
    }
    return moves;
}

/// The first answers that come to mind after a blow, where the line has another: to capture the piece that
/// struck it, to take the attacked piece away, or to keep the queen.
std::vector<Move> naturalAnswers(const History& line, std::size_t ply) {
    const Position& position = line.positions()[ply];
    const Move chosen = ply < line.moves().size() ? line.moves()[ply] : Move::null();
    const Square striker = line.moves()[ply - 1].to();
    const Board& board = position.board();
    const Bitboard attacked = hangingPieces(position, position.sideToMove()) & board.attacksFrom(striker) &
                              ~board.pieces(PieceType::pawn);
    const bool yieldsQueen = ply + 1 < line.moves().size() && line.moves()[ply + 1].to() == chosen.to() &&
                             board.typeOn(chosen.from()) == PieceType::queen &&
                             position.capturedBy(chosen) != PieceType::queen && position.inCheck();
    const bool flees = !chosen.isNull() && attacked.contains(chosen.from());
    std::vector<Move> captures;
    std::vector<Move> others;
    for (const Move move : legalMoves(position)) {
        if (move == chosen || !exchangeReaches(position, move, 0)) {
            continue;
        }
        if (move.to() == striker) {
            captures.push_back(move);
        } else if (yieldsQueen || (!flees && !capturesBackAt(line, ply) && attacked.contains(move.from()))) {
            others.push_back(move);
        }
    }
    return captures.empty() ? others : captures;
}

/// The best of the natural answers, if even that plainly loses.
std::optional<Temptation> naturalMistakeAt(const Searches& searches, const History& line, std::size_t ply) {
    const std::vector<Move> moves = naturalAnswers(line, ply);
    if (moves.empty()) {
        return std::nullopt;
    }
    const Position& position = line.positions()[ply];
    const Move move = searches.bestAmong(History(position), moves).moves.front();
    const History after(position.after(move));
    if (endsGame(statusOf(after))) {
        return std::nullopt;
    }
    const Line reply = searches.bestLine(after);
    const auto proof = proofOf(after.current(), reply);
    // What the line goes on to do is not said twice.
    if (!proof || !isGain(*proof, reply.score) ||
        (ply + 1 < line.moves().size() && reply.moves.front() == line.moves()[ply + 1] &&
         proof->end != LineOutcome::End::mates)) {
        return std::nullopt;
    }
    const bool isPlain = proof->end == LineOutcome::End::mates ||
                         (proof->points >= pointsTakenBy(position, move) + 2 && isSelfEvident(*proof));
    return isPlain ? std::optional(Temptation{move, *proof}) : std::nullopt;
}

std::optional<Temptation> temptationAt(const Searches& searches, const History& line, std::size_t ply) {
    if (capturesBackAt(line, ply)) {
        return std::nullopt;
    }
    std::vector<Move> moves = temptingCaptures(line, ply);
    const bool isFlight = moves.empty();
    if (isFlight) {
        moves = temptingFlights(line, ply);
    }
    if (moves.empty()) {
        moves = thriftyMoves(line, ply);
    }
    if (moves.empty()) {
        return std::nullopt;
    }
    const Position& position = line.positions()[ply];
    const Move move =
        moves.size() == 1 ? moves.front() : searches.bestAmong(History(position), moves).moves.front();
    const History after(position.after(move));
    if (endsGame(statusOf(after))) {
        return std::nullopt;
    }
    const Line reply = searches.bestLine(after);
    const auto proof = proofOf(after.current(), reply);
    const int least = std::max(1, pointsTakenBy(position, move));
    if (proof && isGain(*proof, reply.score) &&
        (proof->end == LineOutcome::End::mates || (proof->points >= least && isSelfEvident(*proof)))) {
        return Temptation{move, *proof};
    }
    const LineOutcome blow{tallyOf(after.current(), std::span(reply.moves).first(1)).line};
    const bool attacksKing = blow.line.current().inCheck() || threatenedMate(blow.line.current());
    const bool takesOther =
        exchangeReaches(after.current(), reply.moves.front(), least) && reply.moves.front().to() != move.to();
    return takesOther || (attacksKing && !startsTrade(after.current(), reply.moves.front()) &&
                          (isFlight || reply.score > Score::centipawns(100)))
               ? std::optional(Temptation{move, blow})
               : std::nullopt;
}

} // namespace

void addTemptations(Story& story) {
    constexpr std::uint64_t nodes = 12'000;
    // Asides would tangle a long line.
    const std::size_t most = story.line.moves().size() > 5 ? 1 : 2;
    Engine engine(coachEngine);
    for (std::size_t ply = 1; ply <= story.line.moves().size() && story.temptations.size() < most; ply += 2) {
        auto temptation = temptationAt({engine, nodes}, story.line, ply);
        if (!temptation && ply <= 3 && story.temptations.empty()) {
            temptation = naturalMistakeAt({engine, nodes}, story.line, ply);
        }
        if (temptation &&
            (story.temptations.empty() || story.temptations.begin()->second.move != temptation->move)) {
            story.temptations.emplace(ply, std::move(*temptation));
        }
    }
}

bool capturesBackAt(const History& line, std::size_t ply) {
    return ply > 0 && ply < line.moves().size() && line.moves()[ply].to() == line.moves()[ply - 1].to() &&
           line.positions()[ply - 1].capturedBy(line.moves()[ply - 1]);
}

Story storyOf(const LineOutcome& win) {
    Story story{.line = win.line, .force = Story::Force::gain};
    constexpr std::array reasons{threatensKing, threatens, pushesPassedPawn, outrunsKing, makesPassedPawn};
    const History& line = win.line;
    for (std::size_t ply = 0; ply + 1 < line.moves().size(); ply += 2) {
        const Position& before = line.positions()[ply];
        const bool isYielded = !exchangeReaches(line.positions()[ply + 1], line.moves()[ply + 1], -1);
        if ((before.capturedBy(line.moves()[ply]) && !isYielded) || line.positions()[ply + 1].inCheck()) {
            continue;
        }
        const auto rest = line.moves().subspan(ply);
        for (const Idea& idea :
             ideasBehind(History(before), {.score = evaluate(before), .moves = {rest.begin(), rest.end()}})) {
            if (std::ranges::count(reasons, idea.kind) > 0) {
                story.points.try_emplace(ply, idea);
            }
        }
    }
    if (win.end != LineOutcome::End::mates) {
        addTemptations(story);
    }
    return story;
}

} // namespace classmate
