#include "core/coach/threat.h"

#include "core/coach/proof.h"
#include "core/rules/status.h"

namespace classmate {

std::optional<Tactic> findThreat(const Searches& searches, const History& history, const Line& best) {
    if (history.current().inCheck() || best.score.isMate()) {
        return std::nullopt;
    }
    const History passed(history.current().after(Move::null()));
    if (endsGame(statusOf(passed))) {
        return std::nullopt;
    }
    const Line theirs = searches.bestLine(passed);
    const auto proof = proofOf(passed.current(), theirs);
    if (!proof || !proof->wins()) {
        return std::nullopt;
    }
    constexpr int leastPerPoint = 60;
    const int costOfPassing = best.score - -theirs.score;
    return costOfPassing >= leastPerPoint * std::max(1, proof->points) ? std::optional(tacticOf(*proof))
                                                                       : std::nullopt;
}

} // namespace classmate
