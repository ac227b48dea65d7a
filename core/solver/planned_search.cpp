// Helpmates, searched only along the lines that lead to a planned mate.

#include "core/solver/last_move.h"
#include "core/solver/mate_planner.h"
#include "core/solver/search.h"

namespace classmate::solver {

const Prospects* Search::prospectsOf(const Position& position, int depth) {
    // Past these, plans cost more than they save.
    constexpr std::size_t mostPlans = 30'000;
    constexpr int mostSteps = 3'000'000;
    if (job_.goal != Job::Goal::mate || depth < 2 || depth >= unplannableDepth_) {
        return nullptr;
    }
    std::optional<Planning>& planning = plannings_[depth];
    if (const ProofTable::Key key(position); !planning || planning->key != key) {
        planning.reset();
        int steps = 0;
        auto plans = planMates(position, depth, [&](std::size_t count) {
            countNode();
            return !isHalted_ && ++steps < mostSteps && count < mostPlans;
        });
        if (!plans) {
            unplannableDepth_ = isHalted_ ? unplannableDepth_ : depth;
            return nullptr;
        }
        planning.emplace(position, depth, std::move(*plans));
    }
    while (std::cmp_less(line_.size(), 2 * depth)) {
        line_.emplace_back(position, 0, std::span<const MatePlan>());
    }
    return &planning->prospects;
}

bool Search::leadsToPlan(const Position& position, const Prospects& prospects, Move move, int plies) {
    // Sifting this many plans takes longer than a look in the table.
    constexpr std::size_t manyPlans = 16;
    if (plies > 2 && prospects.count() >= manyPlans) {
        if (const auto isSolved = table_.find(ProofTable::Key(position.after(move))).verdict(plies / 2)) {
            return *isSolved;
        }
    }
    Prospects& next = line_[plies - 1];
    return next.follow(prospects, position, move) && meetsPlan(position.after(move), next, plies - 1);
}

bool Search::meetsPlan(const Position& position, const Prospects& prospects, int plies) {
    countNode();
    const bool isWinnersTurn = plies % 2 == 1;
    if (isWinnersTurn && prospects.isReady(opposite(position.sideToMove())) &&
        canReach(job_.goal, position)) {
        return true;
    }
    if (plies == 1) {
        return false;
    }
    const int depth = (plies + 1) / 2;
    const ProofTable::Key key(position);
    if (const auto isSolved = table_.find(key).verdict(depth)) {
        return *isSolved;
    }
    MoveList moves = legalMoves(position, prospects.movers(position.sideToMove()));
    const auto leadsOn = [&](Move move) { return leadsToPlan(position, prospects, move, plies); };
    const bool isSolved = findMove(position, moves, depth, 0, leadsOn).has_value();
    remember(key, isSolved ? 0 : depth, isSolved ? depth : Bounds::unknown);
    return isSolved;
}

} // namespace classmate::solver
