#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

namespace classmate::test {

class RepertoireCommandTest : public QObject {
    Q_OBJECT

    static ProgramRun runOn(const QByteArray& lines, const QByteArray& games) {
        QTemporaryFile file;
        if (!file.open() || file.write(lines) != lines.size() || !file.flush()) {
            qFatal("The lines cannot be written.");
        }
        return runCli({"repertoire", file.fileName(), "-"}, games);
    }

private slots:
    void eachGameGetsItsFirstOtherMove() {
        const ProgramRun run =
            runOn("1. d4 d5 (1... Nf6 2. c4) 2. Nf3 Nf6 3. Bf4 *\n\n"
                  "[Event \"2\"]\n1. d4 d5 2. c4 *\n\n"
                  "[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 30\"]\n30... Kd7 31. Rh7+ *\n\n"
                  "[FEN \"rnbqkb1r/pppppp1p/5np1/8/2PP4/2N5/PP2PPPP/R1BQKBNR b KQkq - 1 3\"]\n"
                  "3... d5 *\n",
                  "1. e4 e5 *\n\n"
                  "1. d4 f5 *\n\n"
                  "1. d4 d5 2. c4 e6 3. Nc3 *\n\n"
                  "1. d4 d5 2. Nf3 Nf6 3. Bg5 (3. Bf4) *\n\n"
                  "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 *\n\n"
                  "[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 7 50\"]\n50... Kd7 51. O-O *\n");
        QCOMPARE(run.lines(), (QStringList{"1\te2e4", "2\tf7f5", "-", "5\tc1g5", "6\tf8g7", "2\te1g1"}));
        QCOMPARE(run.exitCode, 0);
    }

    void aBadGameIsNamedAndTheRestAreAnswered() {
        const ProgramRun run = runOn("1. d4 *", "[Event \"a\"]\n1. e5 *\n\n[Event \"b\"]\n1. c4 *\n");
        QCOMPARE(run.lines(), (QStringList{"invalid", "1\tc2c4"}));
        QVERIFY2(run.errors.startsWith("-:2: illegal move"), qPrintable(run.errors));
        QCOMPARE(run.exitCode, 1);
    }

    void badLinesGiveNoAnswers() {
        const ProgramRun run = runOn("1. d4 (1. d5) *", "1. c4 *");
        QCOMPARE(run.output, "");
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(runCli({"repertoire", "no-such-file", "-"}, "1. c4 *").exitCode, 1);
        QCOMPARE(runCli({"repertoire", "-", "-"}).exitCode, 2);
    }
};

CLASSMATE_SUITE(RepertoireCommandTest)

} // namespace classmate::test

#include "repertoire_command_test.moc"
