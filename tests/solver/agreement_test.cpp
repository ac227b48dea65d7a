#include "core/notation/fen.h"
#include "core/solver/last_move.h"
#include "tests/solver/reference/plain_search.h"
#include "tests/solver/reference/random_problems.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <span>

namespace classmate::test {

/// CLASSMATE_SOLVER_ROUNDS=N tries N times as many positions, and other ones.
class AgreementTest : public QObject {
    Q_OBJECT

    static int rounds() { return std::max(1, qEnvironmentVariableIntValue("CLASSMATE_SOLVER_ROUNDS")); }

    static bool agreesInEverySetUp(const solver::Problem& problem, int& solved) {
        constexpr std::size_t tiny = 400;
        const std::array<solver::Resources, 6> setUps{{{1}, {1, tiny}, {1, 0}, {3}, {4, tiny}, {2, 0}}};
        const solver::Answer expected = solvePlainly(problem);
        solved += expected.isSolved() ? 1 : 0;
        return std::ranges::all_of(setUps, [&](const solver::Resources& resources) {
            const solver::Answer answer =
                solver::Solver(problem.job, resources).solve(problem.position, problem.depth);
            return answer.outcome == expected.outcome && answer.depth == expected.depth &&
                   answer.keys == expected.keys;
        });
    }

private slots:
    void lastMovesAgreeWithThePlainSearch() {
        Random random(rounds());
        std::array<int, solver::allJobs.size()> solved{};
        for (int count = 0; count < 20'000 * rounds(); ++count) {
            const Position position = randomPosition(random, 2 + (count % 16));
            for (const solver::Job job : std::span(solver::allJobs).first(4)) {
                const bool found = job.play == solver::Job::Play::direct
                                       ? solver::canReach(job.goal, position)
                                       : solver::canCompel(job.goal, position);
                if (found != solvePlainly({position, job, 1}).isSolved()) {
                    QFAIL((toFen(position) + ' ' + codeOf(job)).c_str());
                }
                solved[indexOf(job)] += found ? 1 : 0;
            }
        }
        QVERIFY(std::ranges::min(std::span(solved).first(4)) > 0);
    }

    /// Few random positions have one, so this walks from one to the next, a man at a time.
    void selfmatesInOneAgreeWithThePlainSearch() {
        constexpr solver::Job job{solver::Job::Play::self, solver::Job::Goal::mate};
        Random random(rounds());
        int solved = 0;
        for (int walk = 0; walk < 12 * rounds(); ++walk) {
            std::optional<Position> last;
            for (int step = 0; step < 6000; step += last ? 1 : 0) {
                const Position position =
                    last ? changed(random, *last) : randomPosition(random, 6 + (walk % 8));
                const bool isSolved = solvePlainly({position, job, 1}).isSolved();
                QVERIFY2(solver::canCompel(job.goal, position) == isSolved, toFen(position).c_str());
                last = isSolved ? position : last;
                solved += isSolved ? 1 : 0;
            }
        }
        QVERIFY(solved > 5000);
    }

    void everyJobAgreesWithThePlainSearch_data() {
        QTest::addColumn<char>("letter");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("men");
        QTest::addColumn<int>("problems");
        for (const char letter : {'o', 'O', 'h', 'H'}) {
            const bool helps = letter == 'h' || letter == 'H';
            QTest::addRow("%c1", letter) << letter << 1 << 10 << 40;
            QTest::addRow("%c2", letter) << letter << 2 << 7 << 25;
            QTest::addRow("%c3", letter) << letter << 3 << (helps ? 2 : 5) << (helps ? 3 : 10);
        }
        QTest::addRow("s2") << 's' << 2 << 9 << 15;
        QTest::addRow("S2") << 'S' << 2 << 4 << 15;
    }

    void everyJobAgreesWithThePlainSearch() {
        QFETCH(const char, letter);
        QFETCH(const int, depth);
        QFETCH(const int, men);
        QFETCH(const int, problems);
        Random random((rounds() * 1000) + (letter * 4) + depth);
        int solved = 0;
        for (int count = 0; count < problems * rounds(); ++count) {
            const solver::Problem problem = randomProblem(random, *solver::parseJob(letter), depth, men);
            QVERIFY2(agreesInEverySetUp(problem, solved), toFen(problem.position).c_str());
        }
        QVERIFY(solved > 0);
    }

    /// Chance seldom makes a longer problem in self play.
    void selfPlayNearKnownProblemsAgreesWithThePlainSearch() {
        Random random(rounds());
        int solved = 0;
        for (const QStringList& row : readTable(samplePath("problems.tsv"))) {
            const solver::Job job = *solver::parseJob(row[1][0].toLatin1());
            if (job.play != solver::Job::Play::self || row[2].toInt() > 3) {
                continue;
            }
            const Position known = parseFen(row[0].toStdString(), Scrutiny::playable).value();
            for (int count = 0; count <= 2 * rounds(); ++count) {
                const Position position = count == 0 ? known : changed(random, known);
                QVERIFY2(agreesInEverySetUp({position, job, row[2].toInt()}, solved),
                         toFen(position).c_str());
            }
        }
        QVERIFY(solved > 20);
    }

    void aStoppedSearchClaimsOnlyWhatIsTrue() {
        Random random(rounds());
        int stops = 0;
        for (int count = 0; count < 12 * rounds(); ++count) {
            const solver::Problem problem = randomProblem(random, solver::allJobs[count % 6], 3, 4);
            const solver::Answer whole = solver::Solver(problem.job).solve(problem.position, 3);
            const solver::Answer cut =
                solver::Solver(problem.job,
                               {.threads = 1 + (count / 6 % 2), .maxNodes = random.below(whole.nodes + 1)})
                    .solve(problem.position, 3);
            if (cut.outcome != solver::Answer::Outcome::stopped) {
                QVERIFY(cut.outcome == whole.outcome && cut.keys == whole.keys);
                continue;
            }
            ++stops;
            QVERIFY(cut.depth < whole.depth);
            for (const Move key : cut.keys) {
                QVERIFY(whole.depth == cut.depth + 1 && std::ranges::count(whole.keys, key) == 1);
            }
        }
        QVERIFY(stops > 0);
    }
};

CLASSMATE_SUITE(AgreementTest)

} // namespace classmate::test

#include "agreement_test.moc"
