#include "core/coach/assessment.h"

#include "core/coach/analysis.h"
#include "core/coach/charge.h"
#include "core/coach/proof.h"

namespace classmate {
namespace {

/// As much as the ideas of a move, and the model of human play, look back.
History lastMovesOf(const History& history) {
    const std::size_t plies = std::min<std::size_t>(history.moves().size(), 4);
    History recent(history.positions()[history.moves().size() - plies]);
    for (const Move move : history.moves().last(plies)) {
        recent.play(move);
    }
    return recent;
}

} // namespace

std::string_view codeOf(Reason reason) {
    constexpr Table<Reason, std::string_view, 6> codes{
        {"allows-mate", "loses-material", "allows-draw", "missed-mate", "missed-material", "positional"}};
    return codes[reason];
}

Score Assessment::scoreAfter() const {
    if (!played.score.isMate()) {
        return played.score;
    }
    return played.score.isMating() ? played.score + 1 : played.score - 1;
}

Assessment assess(const History& before, const Line& best, const Line& played) {
    if (played.moves.front().isNull()) {
        return {.before = before.current(), .played = played, .best = played, .grade = Grade::good};
    }
    const bool isSame = played.moves.front() == best.moves.front();
    Assessment assessment{.before = before.current(),
                          .played = played,
                          .best = best,
                          .grade = gradeOf(dropOf(best.score, played.score)),
                          .recent = lastMovesOf(before)};
    const auto playedProof = proofOf(before.current(), played);
    const bool isAsGood = isSame || played.score >= best.score;
    if (auto charge = isSame ? std::nullopt : findCharge(before, assessment, playedProof)) {
        assessment.grade = std::max(assessment.grade, charge->leastGrade);
        assessment.reason = charge->reason;
        assessment.proof = std::move(charge->proof);
    } else if (isAsGood) {
        assessment.grade = Grade::best;
        assessment.best = played;
    }
    if (!assessment.reason && playedProof && deservesPraise(*playedProof, played) && isShown(*playedProof)) {
        assessment.proof = playedProof;
    }
    if (assessment.proof && assessment.reason != Reason::allowsDraw) {
        assessment.tactic = tacticIn(*assessment.proof);
        assessment.takesBack = onlyTakesBack(before, *assessment.proof);
    }
    return assessment;
}

Assessment assess(const Searches& searches, const History& before, Move move) {
    const auto [best, played] = analyseMove(searches, before, move);
    return assess(before, best, played);
}

} // namespace classmate
