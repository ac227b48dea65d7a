#include "core/coach/hint.h"

#include "core/coach/analysis.h"
#include "core/coach/assessment.h"
#include "core/coach/proof.h"
#include "core/coach/purpose.h"
#include "core/coach/threat.h"

#include <algorithm>

namespace classmate {

std::optional<Idea> plainIdeaAmong(std::span<const Idea> ideas) {
    const auto plain =
        std::ranges::find_if(ideas, [](const Idea& each) { return each.kind > Idea::Kind::winsMaterial; });
    return plain == ideas.end() ? std::nullopt : std::optional(*plain);
}

Hint findHint(const Searches& searches, const History& history) {
    return hintTowards(searches, history, confirmed(searches, history, searches.afresh().bestLine(history)));
}

Hint hintTowards(const Searches& searches, const History& history, const Line& best) {
    using Kind = Hint::Kind;
    // Longer lines are no help in finding a move.
    constexpr std::size_t longestProof = 7;
    const auto isShort = [](const std::optional<Tactic>& tactic) {
        return tactic && tactic->outcome.line.moves().size() <= longestProof && isPlainToSee(*tactic);
    };
    const Position& position = history.current();
    const Move move = best.moves.front();
    const auto idea = plainIdeaAmong(ideasBehind(history, best));
    if (const Assessment assessment = assess(history, best, best); isShort(assessment.tactic)) {
        return {assessment.takesBack ? Kind::takesBack : Kind::wins, position, move, assessment.tactic, idea};
    }
    if (position.inCheck()) {
        return {Kind::leavesCheck, position, move, std::nullopt, idea};
    }
    if (const auto threat = findThreat(searches, history, best); isShort(threat)) {
        return {Kind::meetsThreat, position, move, threat, idea};
    }
    const Kind quiet = idea ? Kind::followsIdea : Kind::improves;
    const Kind kind = position.capturedBy(move) ? Kind::trades : quiet;
    return {kind, position, move, std::nullopt, idea};
}

} // namespace classmate
