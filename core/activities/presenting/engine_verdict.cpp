#include "core/activities/presenting/engine_verdict.h"

#include "core/coach/coach.h"
#include "core/coach/hint.h"
#include "core/text/move_names.h"
#include "core/wording/endings.h"
#include "core/wording/hints.h"

namespace classmate {

Explanation engineVerdictOn(const History& game, const std::stop_token& stop) {
    const Position& position = game.current();
    if (const auto outcome = automaticOutcome(game)) {
        return explainOutcome(position, *outcome);
    }
    // A class waits a moment for it, and may go on to test it.
    constexpr std::uint64_t nodes = 10 * Coach::nodes;
    Engine engine({.hashMegabytes = 8});
    const Line best = Searches(engine, nodes, stop).bestLine(game);
    if (stop.stop_requested()) {
        return {};
    }
    const Score whites = position.sideToMove() == Color::white ? best.score : -best.score;
    Explanation verdict = explainBestLine(game, best, stop);
    //: %1 is a number from 0 to 100, and %2 is a score such as "+0.3".
    verdict.sentence += "\n\n" + Words::tr("White’s winning chances are %1%. The score is %2.")
                                     .arg(qRound(winningChances(whites)))
                                     .arg(scoreText(whites));
    return verdict;
}

Explanation explainBestLine(const History& game, const Line& best, const std::stop_token& stop) {
    Engine engine(coachEngine);
    const Explanation reason =
        explainHint(hintTowards(Searches(engine, Coach::nodes, stop), game, best), Hint::Step::move);
    return {Words::tr("The best move is %1").arg(nameOfMove(game.current(), best.moves.front())),
            reason.body(), reason.marks};
}

} // namespace classmate
