#include "core/coach/analysis.h"

#include "core/coach/assessment.h"
#include "core/coach/proof.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/settling.h"

#include <algorithm>
#include <utility>

namespace classmate {

namespace {

/// Puts the moves of `rest` in place of the line's moves from `ply` on.
void graft(Line& line, std::size_t ply, const Line& rest) {
    line.moves.resize(ply);
    line.moves.insert(line.moves.end(), rest.moves.begin(), rest.moves.end());
}

/// The best line without the last move of `history`, from before that move.
std::optional<Line> lineAvoiding(const Searches& searches, History history) {
    const Move avoided = *history.lastMove();
    history.takeBack();
    const MoveList legal = legalMoves(history.current());
    std::vector<Move> others(legal.begin(), legal.end());
    std::erase(others, avoided);
    return others.empty() ? std::nullopt : std::optional(searches.bestAmong(history, others));
}

/// The capture that any person would make: one that wins a piece, or else one that takes a piece back.
std::optional<Move> plainCaptureIn(const History& history) {
    const Position& position = history.current();
    if (const Settlement plain = settle(position); plain.points >= 2) {
        return plain.moves.front();
    }
    const Move last = *history.lastMove();
    if (pointsTakenBy(history.positions()[history.moves().size() - 1], last) == 0) {
        return std::nullopt;
    }
    for (const Move move : noisyMoves(position)) {
        if (move.to() == last.to() && exchangeReaches(position, move, 2)) {
            return move;
        }
    }
    return std::nullopt;
}

/// Where a game is decided, the engine may pass over such a capture. This gives the line with it, if it is
/// about as good as `rest`.
Line withPlainCapture(const Searches& searches, const History& history, const Line& rest) {
    constexpr double tolerance = 3;
    const auto plain = rest.score.isMate() ? std::nullopt : plainCaptureIn(history);
    if (!plain || plain->to() == rest.moves.front().to()) {
        return rest;
    }
    const Line line = searches.lineAfter(history, *plain);
    return !line.score.isMate() && dropOf(rest.score, line.score) <= tolerance ? line : rest;
}

/// How much worse a defence may score, and still be told in place of the move at `ply`. To give a piece up
/// unasked may be the engine's best, but it is not what a person would try.
int toleranceAt(const History& line, std::size_t ply, Score score) {
    constexpr int slight = 60;
    const Position& position = line.positions()[ply];
    const bool givesUpPiece = !exchangeReaches(position, line.moves()[ply], -1) ||
                              (hangingPieces(line.positions()[ply + 1], position.sideToMove()) &
                               position.board().pieces(PieceType::queen))
                                  .any();
    return givesUpPiece ? (2 * slight) + (std::abs(score.value()) / 4) : slight;
}

/// The engine does not mind giving up material if that is no worse than keeping it, but then the loss is not
/// forced. This tries the loser's other moves at its first choices, and takes one that loses less.
Line withStubbornDefence(const Searches& searches, const History& before, Line line) {
    constexpr std::size_t mostPlies = 6;
    const auto proof = line.score.isMate() ? std::nullopt : proofOf(before.current(), line);
    if (!proof || proof->points == 0) {
        return line;
    }
    History history = before;
    const int loser = proof->points > 0 ? -1 : 1;
    for (std::size_t ply = 0;
         ply + 1 < std::min({proof->line.moves().size(), line.moves.size(), mostPlies + 1}); ++ply) {
        history.play(line.moves[ply]);
        const auto other =
            ply > 0 && (ply % 2 == 0) == (loser == 1) ? lineAvoiding(searches, history) : std::nullopt;
        if (!other || other->score.isMate() ||
            other->score.value() < (loser * line.score.value()) - toleranceAt(proof->line, ply, line.score)) {
            continue;
        }
        Line stubborn = line;
        graft(stubborn, ply, *other);
        const auto lesser = proofOf(before.current(), stubborn);
        if (!lesser || loser * lesser->points > loser * proof->points) {
            return stubborn;
        }
    }
    return line;
}

/// Searches again after each of the line's first moves, for as long as `goesOn` says.
template <typename Predicate>
Line retraced(const Searches& searches, const History& before, Line line, Predicate goesOn) {
    History history = before;
    constexpr std::size_t mostPlies = 6;
    constexpr double surprise = 15;
    const Searches brief = searches.scaledBy(0.3);
    for (std::size_t ply = 1; ply <= std::min(mostPlies, line.moves.size()) && !line.score.isMate() &&
                              (ply == 1 || goesOn(line, ply));
         ++ply) {
        history.play(line.moves[ply - 1]);
        if (statusOf(history) != Status::ongoing) {
            break;
        }
        const Score expected = ply % 2 == 0 ? line.score : -line.score;
        // The first reply has been searched well enough.
        const Line rest = ply == 1 && line.moves.size() > 1
                              ? Line{expected, line.depth, {line.moves.begin() + 1, line.moves.end()}}
                              : brief.bestLine(history);
        if (ply == 1 || (!rest.score.isMating() && dropOf(rest.score, expected) < surprise)) {
            // A search that agrees may still give a shorter line, where it met a position that it knew.
            const Line plain = withPlainCapture(brief, history, rest);
            if (ply + plain.moves.size() > line.moves.size() || plain.moves.front() != line.moves[ply]) {
                graft(line, ply, plain);
            }
            continue;
        }
        // The move that led here has a refutation that the first search missed.
        const auto other = lineAvoiding(brief, history);
        if (other && other->score > -rest.score && !other->score.isMate()) {
            graft(line, ply - 1, *other);
            line.score = ply % 2 == 0 ? -other->score : other->score;
        } else {
            graft(line, ply, rest);
        }
        break;
    }
    return withStubbornDefence(searches.scaledBy(0.35), before, std::move(line));
}

/// Searches on from a few places along the line, so that its far end is sound enough to be told.
Line followedUp(const Searches& searches, const History& before, Line line) {
    constexpr std::size_t stride = 4;
    History history = before;
    for (std::size_t ply = 1; ply < followedPlies && ply <= line.moves.size(); ++ply) {
        history.play(line.moves[ply - 1]);
        if (statusOf(history) != Status::ongoing) {
            break;
        }
        if (ply == line.moves.size() || ply % stride == 0) {
            graft(line, ply, searches.bestAmong(history));
        }
    }
    return line;
}

/// A deeper search for a move whose drop so far lies in a range.
struct Look {
    double leastDrop;
    double mostDrop;
    /// As a multiple of the first glance.
    double effort;
};

/// The nearer a drop is to that of a mistake, the more a search may change the grade.
constexpr std::array looks{Look{3.5, 5.5, 1.5}, Look{14, 100, 1.5}, Look{4, 19, 3.5}, Look{6, 10, 8}};

MoveAnalysis searchedAgain(const Searches& deep, const History& before, Move move) {
    const Line played = deep.lineAfter(before, move);
    return {deep.bestLine(before), played};
}

MoveAnalysis withGradeSettled(const Searches& searches, const History& before, MoveAnalysis analysis) {
    const Move move = analysis.played.moves.front();
    for (const Look& look : looks) {
        // A piece that is left to be taken is doubtful, whatever the scores say.
        const bool isGift = move != analysis.best.moves.front() && giveawayOf(before.current(), move);
        const double drop = std::max(dropOf(analysis.best.score, analysis.played.score), isGift ? 4.0 : 0.0);
        if (drop >= look.leastDrop && drop <= look.mostDrop) {
            analysis = searchedAgain(searches.scaledBy(look.effort), before, move);
        }
    }
    return analysis;
}

/// Searches each step of both lines again, as far as the grade makes that worth while.
MoveAnalysis withLinesConfirmed(const Searches& searches, const History& before, MoveAnalysis analysis) {
    auto& [best, played] = analysis;
    if (best.moves.front() == played.moves.front()) {
        played = confirmed(searches, before, played);
    } else if (gradeOf(dropOf(best.score, played.score)) >= Grade::mistake) {
        // The cause of a bad mistake is worth looking for, even if no line shows one yet.
        const auto always = [](const Line& /*line*/, std::size_t /*ply*/) { return true; };
        played = retraced(searches, before, played, always);
        best = retraced(searches, before, best, always);
    } else {
        played = confirmed(searches, before, played);
        best = best.score > played.score ? confirmed(searches, before, best) : best;
    }
    return analysis;
}

/// Whether another line after the same move wins or loses something too.
bool upholds(const Line& line, const LineOutcome& claim) {
    const std::size_t plies =
        std::min(line.moves.size(), std::max<std::size_t>(claim.line.moves().size(), 6));
    const int points = outcomeOf(claim.line.start(), std::span(line.moves).first(plies)).points;
    return line.score.isMate() || (points * claim.points > 0 && lasts(claim, line));
}

/// The line of a claim, or else that of a fresh and deeper search, if nothing is won there. It keeps its
/// score, which was compared with one as deep.
Line secondOpinionOn(const Searches& searches, const History& before, const Line& line,
                     const LineOutcome& claim) {
    Line fresh = searches.afresh().scaledBy(5).lineAfter(before, line.moves.front());
    if (upholds(fresh, claim)) {
        return line;
    }
    fresh.score = line.score;
    return fresh;
}

/// The strongest answer to a mistake may be a subtle one, where a plain capture is nearly as good. This gives
/// the played line with such a capture, if that shows the fault.
std::optional<Line> plainRefutation(const Searches& searches, const History& before,
                                    const MoveAnalysis& analysis) {
    const auto& [best, played] = analysis;
    History after = before;
    after.play(played.moves.front());
    std::vector<Move> captures;
    std::ranges::copy_if(noisyMoves(after.current()), std::back_inserter(captures), [&](Move capture) {
        return played.moves.size() > 1 && capture != played.moves[1] &&
               exchangeReaches(after.current(), capture, 1);
    });
    if (captures.empty() || played.score.isMate()) {
        return std::nullopt;
    }
    Line line = lineOfLastMove(after, searches.bestAmong(after, captures));
    if (line.score.isMate() || 3 * dropOf(best.score, line.score) < 2 * dropOf(best.score, played.score)) {
        return std::nullopt;
    }
    line = confirmed(searches, before, line);
    // Even with no proof, a capture says more than a quiet answer.
    if (assess(before, best, line).reason != Reason::losesMaterial &&
        (isForcing(after.current(), played.moves[1]) || line.moves.size() < 2 ||
         isLegal(before.current().after(best.moves.front()), line.moves[1]))) {
        return std::nullopt;
    }
    // The move is still worth what the strongest answer leaves.
    line.score = std::min(line.score, played.score);
    return line;
}

/// Whether a side ends up a piece down and is still in the game. A glance seldom sees what it has for that.
bool restsOnSacrifice(const Position& start, const Line& line) {
    constexpr int undecided = 300;
    const auto firstMoves = std::span(line.moves).first(std::min<std::size_t>(line.moves.size(), 4));
    const Board board = outcomeOf(start, firstMoves).line.current().board();
    const Color us = start.sideToMove();
    const int pawnLead =
        board.pieces(us, PieceType::pawn).count() - board.pieces(opposite(us), PieceType::pawn).count();
    const int pieceLead = materialLead(board, us) - pawnLead;
    const int score = line.score.value();
    return std::abs(pieceLead) >= 3 && std::abs(score) <= undecided && (pieceLead > 0 ? score : -score) <= 0;
}

/// Spends more on a move whose grade is in doubt, and on a line that wins or loses something.
MoveAnalysis lookCloser(const Searches& searches, const History& before, MoveAnalysis analysis) {
    const Move move = analysis.played.moves.front();
    analysis = withLinesConfirmed(searches, before, withGradeSettled(searches, before, std::move(analysis)));
    Assessment verdict = assess(before, analysis.best, analysis.played);
    if (verdict.grade == Grade::blunder && !verdict.proof) {
        analysis = withLinesConfirmed(searches, before, searchedAgain(searches.scaledBy(13), before, move));
        verdict = assess(before, analysis.best, analysis.played);
    }
    if (verdict.grade >= Grade::mistake && !verdict.proof) {
        const auto plain = plainRefutation(searches.scaledBy(2), before, analysis);
        analysis = plain ? MoveAnalysis{analysis.best, *plain}
                         : MoveAnalysis{followedUp(searches, before, analysis.best),
                                        followedUp(searches, before, analysis.played)};
        verdict = assess(before, analysis.best, analysis.played);
    }
    if (verdict.tactic && !verdict.takesBack) {
        Line& claim = verdict.reason && isMiss(*verdict.reason) ? analysis.best : analysis.played;
        if (isNarrow(*verdict.proof, claim.score)) {
            claim = secondOpinionOn(searches, before, claim, *verdict.proof);
        }
    }
    return analysis;
}

} // namespace

MoveAnalyser::MoveAnalyser(const Searches& searches, History history)
    : quick_(searches.scaledBy(0.25)), history_(std::move(history)), best_(glance()) {}

MoveAnalysis MoveAnalyser::next(Move move) {
    const History before = history_;
    history_.play(move);
    const Line best = *std::exchange(best_, glance());
    const MoveAnalysis first{best,
                             lineOfLastMove(history_, endsGame(statusOf(history_)) ? std::nullopt : best_)};
    return move.isNull() ? first : lookCloser(quick_, before, first);
}

std::optional<Line> MoveAnalyser::glance() const {
    const Searches& fresh = quick_.afresh();
    if (countLegalMoves(history_.current()) == 0) {
        return std::nullopt;
    }
    const Line line = fresh.bestLine(history_);
    return restsOnSacrifice(history_.current(), line) ? fresh.scaledBy(4).bestLine(history_) : line;
}

Line confirmed(const Searches& searches, const History& before, Line line) {
    return retraced(searches, before, std::move(line), [&before](const Line& sofar, std::size_t ply) {
        const auto proof = proofOf(before.current(), sofar);
        return proof && ply <= proof->line.moves().size();
    });
}

} // namespace classmate
