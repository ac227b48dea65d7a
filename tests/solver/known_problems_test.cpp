#include "core/notation/fen.h"
#include "core/notation/move_writing.h"
#include "core/solver/solver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <thread>

namespace classmate::test {

class KnownProblemsTest : public QObject {
    Q_OBJECT

    static QString keysOf(const solver::Answer& answer) {
        QStringList keys;
        for (const Move key : answer.keys) {
            keys << QString::fromStdString(toUci(key));
        }
        keys.sort();
        return keys.empty() ? "-" : keys.join(' ');
    }

private slots:
    void getsTheDepthAndEveryKey_data() {
        QTest::addColumn<QStringList>("row");
        QList<QStringList> rows = readTable(samplePath("problems.tsv"));
        rows << QStringList{"7R/8/8/4k3/8/8/8/K7 w - -", "o", "10", "-"} // The fifty-move rule ends nothing.
             << QStringList{"7k/8/5K2/8/8/8/8/R7 w - - 149 90", "o", "2", "f6f7 f6g6"}
             // Nor does a dead position.
             << QStringList{"k7/8/1K6/8/8/8/8/B7 w - -", "O", "1", "a1e5"}
             // Castling counts only where it is stated.
             << QStringList{"8/8/8/8/8/8/7R/k3K2R w K -", "o", "1", "e1g1"}
             << QStringList{"8/8/8/8/8/8/7R/k3K2R w - -", "o", "1", "-"};
        // The ending tables answer these. The keys are those of a search without them.
        rows << QStringList{"8/8/8/8/3K4/8/4k3/R7 w - -", "o", "9", "a1a3 a1a4"}
             << QStringList{"8/8/8/2k5/8/8/1Q6/K7 w - -", "o", "8", "b2d2 b2f6"}
             << QStringList{"4k3/8/4K3/4P3/8/8/8/8 w - -", "o", "11", "e6d6"};
        for (const QStringList& row : rows) {
            QTest::newRow(qPrintable(row.first(3).join(' '))) << row;
        }
    }

    void getsTheDepthAndEveryKey() {
        QFETCH(const QStringList, row);
        const Position position = parseFen(row[0].toStdString(), Scrutiny::playable).value();
        const solver::Job job = *solver::parseJob(row[1][0].toLatin1());
        for (const int threads : {1, 3}) {
            const solver::Answer answer = solver::Solver(job, {threads}).solve(position, row[2].toInt());
            QCOMPARE(keysOf(answer), row[3]);
            QCOMPARE(answer.depth, row[2].toInt());
            QCOMPARE(answer.outcome,
                     row[3] == "-" ? solver::Answer::Outcome::none : solver::Answer::Outcome::solved);
        }
    }

    void aPositionThatIsAlreadyOverHasNoSolution() {
        const Position mated = parseFen("R6k/8/7K/8/8/8/8/8 b").value();
        for (const solver::Job job : solver::allJobs) {
            QCOMPARE(solver::Solver(job).solve(mated, 3).outcome, solver::Answer::Outcome::none);
        }
    }

    void fifteenQueensOverflowNothing() {
        const Position position =
            parseFen("Q6Q/2Q2Q2/Q6Q/3QQ3/1Q4Q1/3Q3Q/pp3Q2/kn1KQ2Q w", Scrutiny::playable).value();
        const solver::Answer answer = solver::proveMate(position, 2);
        QVERIFY(answer.isSolved());
        QCOMPARE(answer.depth, 1);
    }

    void aStopIsNeverCalledNoSolution() {
        std::jthread stopped([] {});
        stopped.request_stop();
        const solver::Answer answer =
            solver::proveMate(Position::initial(), 2, {.stop = stopped.get_stop_token()});
        QCOMPARE(answer.outcome, solver::Answer::Outcome::stopped);
        QCOMPARE(answer.depth, 0);
    }
};

CLASSMATE_SUITE(KnownProblemsTest)

} // namespace classmate::test

#include "known_problems_test.moc"
