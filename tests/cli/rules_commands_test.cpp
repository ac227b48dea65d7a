#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace classmate::test {

class RulesCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void perftListsEachFirstMoveAndThenTheTotal() {
        const QStringList lines = runCli({"perft", "3"}).lines();
        QCOMPARE(lines.size(), 21);
        QVERIFY(lines.contains("e2e4: 600"));
        QCOMPARE(lines.last(), "8902");
        QCOMPARE(runCli({"perft", "0"}).output, "1\n");
    }

    void statusAgreesWithTheSamples() {
        for (const QStringList& row : readTable(samplePath("rules/endings.tsv"))) {
            const QStringList moves = row[1].split(' ', Qt::SkipEmptyParts);
            QCOMPARE(runCli(QStringList{"status", "--fen", row[0]} + moves).output, row[2] + '\n');
        }
    }

    void whyAgreesWithTheSamples() {
        for (const QStringList& row : readTable(samplePath("rules/illegal-moves.tsv"))) {
            const ProgramRun run = runCli({"why", "--fen", row[0], row[1]});
            QCOMPARE(run.exitCode, 0);
            QCOMPARE(run.lines().size(), 2);
            QCOMPARE(run.lines()[0], row[2] + '\t' + row[3]);
        }
    }

    void aFaultGoesToStandardError_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("Black has no king") << QStringList{"perft", "1", "--fen", "8/8/8/8/8/8/8/4K3 w"} << 1;
        QTest::newRow("Half-move 3, “Ke3”") << QStringList{"status", "e4", "e5", "Ke3"} << 1;
        QTest::newRow("“hello” cannot be read") << QStringList{"why", "hello"} << 1;
        QTest::newRow("DEPTH") << QStringList{"perft", "deep"} << 2;
        QTest::newRow("pert") << QStringList{"pert"} << 2;
        QTest::newRow("Usage") << QStringList{} << 2;
    }

    void aFaultGoesToStandardError() {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, exitCode);
        const ProgramRun run = runCli(arguments);
        QCOMPARE(run.exitCode, exitCode);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.contains(QTest::currentDataTag()), qPrintable(run.errors));
    }

    void helpAndVersionSucceed() {
        for (const char* flag : {"--help", "--version"}) {
            const ProgramRun run = runCli({flag});
            QCOMPARE(run.exitCode, 0);
            QVERIFY(run.output.contains("classmate-cli"));
        }
    }
};

CLASSMATE_SUITE(RulesCommandsTest)

} // namespace classmate::test

#include "rules_commands_test.moc"
