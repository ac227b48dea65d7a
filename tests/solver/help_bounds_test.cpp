#include "core/notation/fen.h"
#include "core/solver/standstill.h"
#include "tests/solver/reference/random_problems.h"
#include "tests/support/suite.h"

namespace classmate::test {

/// Long help play is beyond the plain search. But any game that ends in the goal is a solution from each of
/// its positions, and no bound may rule it out.
class HelpBoundsTest : public QObject {
    Q_OBJECT

    static bool isAllowed(solver::Job::Goal goal, const std::vector<Position>& game, int depth,
                          solver::PostAtlas& atlas) {
        const Position& start = game[game.size() - 1 - (2 * static_cast<std::size_t>(depth))];
        const Position& next = game[game.size() - (2 * static_cast<std::size_t>(depth))];
        const Color loser = start.sideToMove();
        std::vector<solver::Finale> finales;
        solver::FinaleFinder(goal, atlas).list(start, depth, game.back().board().king(loser), finales);
        return kingSquaresInReach(finales, solver::Blockers(next, loser, goal, depth - 1)).any() &&
               (goal == solver::Job::Goal::mate ||
                (mayComeToStandstill(start, loser, {depth, depth}, finales, atlas) &&
                 mayComeToStandstill(next, loser, {depth - 1, depth}, finales, atlas)));
    }

private slots:
    void noBoundRulesOutARealGame() {
        const int rounds = std::max(1, qEnvironmentVariableIntValue("CLASSMATE_SOLVER_ROUNDS"));
        Random random(rounds);
        solver::PostAtlas atlas;
        for (int count = 0; count < 2000 * rounds; ++count) {
            const auto goal = count % 2 == 0 ? solver::Job::Goal::mate : solver::Job::Goal::stalemate;
            const std::vector<Position> game = randomGameTo(goal, random, 3 + (count % 7));
            for (int depth = 1; 2 * static_cast<std::size_t>(depth) < game.size(); ++depth) {
                QVERIFY2(isAllowed(goal, game, depth, atlas),
                         (toFen(game[game.size() - 1 - (2 * static_cast<std::size_t>(depth))]) + " to " +
                          toFen(game.back()))
                             .c_str());
            }
        }
    }
};

CLASSMATE_SUITE(HelpBoundsTest)

} // namespace classmate::test

#include "help_bounds_test.moc"
