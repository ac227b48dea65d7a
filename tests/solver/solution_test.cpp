#include "core/solver/solution.h"
#include "tests/solver/reference/plain_search.h"
#include "tests/solver/reference/random_problems.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class SolutionTest : public QObject {
    Q_OBJECT

    /// The moves must be all the shortest ones, with every defence, down to the goal.
    static bool isRight(solver::Job job, const Position& position, int depth,
                        const std::vector<solver::Branch>& moves) {
        const solver::Answer expected = solvePlainly({position, job, depth});
        if (expected.depth != depth || moves.empty() ||
            !std::ranges::equal(expected.keys, moves, {}, {}, &solver::Branch::move)) {
            return false;
        }
        return std::ranges::all_of(moves, [&](const solver::Branch& branch) {
            const Position next = position.after(branch.move);
            const bool hasAllReplies = job.play == solver::Job::Play::help
                                           ? !branch.next.empty()
                                           : branch.next.size() == legalMoves(next).size();
            return hasAllReplies && std::ranges::all_of(branch.next, [&](const solver::Branch& reply) {
                       const Position last = next.after(reply.move);
                       return reply.movesLeft == 0 ? isReached(job.goal, last)
                                                   : isRight(job, last, reply.movesLeft, reply.next);
                   });
        });
    }

private slots:
    void treesAndRefutationsAgreeWithThePlainSearch() {
        Random random(7);
        for (int count = 0; count < 36; ++count) {
            const auto [position, job, limit] = randomProblem(random, solver::allJobs[count % 6], 2, 5);
            solver::Solver prover(job);
            const solver::Answer answer = prover.solve(position, limit);
            const solver::SolutionTree tree = growTree(prover, position, answer.depth, answer.keys);
            QVERIFY(tree.isWhole && (!answer.isSolved() || isRight(job, position, answer.depth, tree.keys)));
            const std::vector<solver::Try> tries = failedTries(prover, position, answer.depth, answer.keys);
            QCOMPARE(tries.size() + answer.keys.size(), legalMoves(position).size());
            for (const solver::Try& attempt : tries) {
                const Position next = position.after(attempt.move);
                QCOMPARE(attempt.refutation.has_value(),
                         job.play != solver::Job::Play::help && !legalMoves(next).empty());
                QVERIFY(!attempt.refutation ||
                        !solvePlainly({next.after(*attempt.refutation), job, answer.depth - 1}).isSolved());
            }
        }
    }

    void aTreeThatIsTooLargeLosesWholeMoves() {
        const Position position = positionOf("7b/8/Q7/8/1K4n1/8/1k1P4/7R w");
        solver::Solver prover({});
        const solver::SolutionTree tree =
            growTree(prover, position, 2, {moveOf(position, "Qe2")}, {.maxBranches = 20});
        QVERIFY(!tree.isWhole);
        QCOMPARE(tree.keys.front().next.size(), legalMoves(position.after(tree.keys.front().move)).size());
        QVERIFY(std::ranges::all_of(tree.keys.front().next,
                                    [](const auto& reply) { return reply.next.empty(); }));
    }
};

CLASSMATE_SUITE(SolutionTest)

} // namespace classmate::test

#include "solution_test.moc"
