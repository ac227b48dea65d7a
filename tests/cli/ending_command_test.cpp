#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class EndingCommandTest : public QObject {
    Q_OBJECT

private slots:
    void eachLineGetsItsVerdict() {
        const ProgramRun run = runCli({"ending"}, "7k/8/6K1/8/8/8/8/R7 w - - 0 1\n"
                                                  "7k/8/6K1/8/8/8/8/R7 b\r\n\n"
                                                  "R6k/8/6K1/8/8/8/8/8 b\n"
                                                  "7k/8/8/7P/8/3B4/8/K7 w\n"
                                                  "4k3/R7/7r/3KP3/8/8/8/8 b");
        QCOMPARE(run.lines(), (QStringList{"win 1", "loss 1", "loss 0", "draw", "unknown"}));
        QCOMPARE(run.exitCode, 0);
    }

    void aBadLineIsNamedAndTheRestAreAnswered() {
        const ProgramRun run = runCli({"ending"}, "8/8/8/8/8/8/8/K7 w\nk7/8/8/8/8/8/8/K7 w\n");
        QCOMPARE(run.lines(), (QStringList{"invalid", "draw"}));
        QVERIFY2(run.errors.startsWith("-:1: invalid position"), qPrintable(run.errors));
        QCOMPARE(run.exitCode, 1);
    }

    void aMissingSyzygyFolderIsRefused() {
        const ProgramRun run = runCli({"review", "-", "--syzygy", "no-such-folder"});
        QCOMPARE(run.errors.trimmed(), "There is no folder named no-such-folder.");
        QCOMPARE(run.exitCode, 1);
    }
};

CLASSMATE_SUITE(EndingCommandTest)

} // namespace classmate::test

#include "ending_command_test.moc"
