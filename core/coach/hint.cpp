#include "core/coach/hint.h"

#include "core/coach/assessment.h"
#include "core/coach/proof.h"
#include "core/coach/threat.h"

namespace classmate {

Hint findHint(const Searches& searches, const History& history) {
    using Kind = Hint::Kind;
    // Longer lines are no help in finding a move.
    constexpr std::size_t longestProof = 7;
    const auto isShort = [](const std::optional<Tactic>& tactic) {
        return tactic && tactic->outcome.line.moves().size() <= longestProof && isPlainToSee(*tactic);
    };
    const Position& position = history.current();
    const Line best = searches.bestLine(history);
    const Move move = best.moves.front();
    if (const Assessment assessment = assess(history, best, best); isShort(assessment.tactic)) {
        return {assessment.takesBack ? Kind::takesBack : Kind::wins, position, move, assessment.tactic};
    }
    if (position.inCheck()) {
        return {Kind::leavesCheck, position, move};
    }
    if (const auto threat = findThreat(searches, history, best); isShort(threat)) {
        return {Kind::meetsThreat, position, move, threat};
    }
    if (const auto ideas = ideasOf(position, move); !ideas.empty() && ideas.front().isServed()) {
        return {Kind::followsIdea, position, move, std::nullopt, ideas.front()};
    }
    return {position.capturedBy(move) ? Kind::trades : Kind::improves, position, move};
}

} // namespace classmate
