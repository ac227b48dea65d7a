#include "core/activities/puzzles/puzzle_try.h"

#include "core/coach/key_moments.h"
#include "core/coach/proof.h"

namespace classmate {

std::optional<Move> PuzzleTry::reply() const {
    const std::span<const Move> line =
        losesSomething() ? assessment.proof->line.moves() : assessment.played.moves;
    if (line.size() < 2) {
        return std::nullopt;
    }
    return line[1];
}

PuzzleTry examineTry(const Searches& searches, const Position& position, Move tried, Move solution,
                     const std::optional<Assessment>& fault) {
    constexpr double harmlessDrop = 4;
    const History history(position);
    const Line best = searches.lineAfter(history, solution);
    const Line played = searches.lineAfter(history, tried);
    const double drop = dropOf(best.score, played.score);
    PuzzleTry result{{position, played, best, gradeOf(drop)},
                     best.score.isMating() ? played.score.isMating() : drop < harmlessDrop};
    if (fault) {
        result.isAsGood = putsRight(*fault, assess(history, best, played));
    }
    const auto proof = proofOf(position, played);
    if (proof && proof->loses() && proof->line.moves().size() >= 2 && !result.isAsGood) {
        Assessment& assessment = result.assessment;
        assessment.reason =
            proof->end == LineOutcome::End::isMated ? Reason::allowsMate : Reason::losesMaterial;
        assessment.proof = proof;
        assessment.tactic = tacticOf(proof->line.positions()[1], proof->line.moves().subspan(1));
    }
    return result;
}

} // namespace classmate
