#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace classmate::test {

class ExploreCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir data_;

    [[nodiscard]] ProgramRun explore(const QStringList& options = {}) const {
        return runCli(QStringList{"explore", "--data-dir", data_.path()} + options);
    }

private slots:
    void initTestCase() {
        const char* games =
            "1. Nf3 Nf6 2. Ng1 Ng8 3. d4 d5 4. Nf3 e6 1-0\n"
            "1. Nf3 d5 2. d4 e6 1/2-1/2\n"
            "1. d4 d5 2. Nf3 c5 0-1\n"
            "[FEN \"rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 9\"] 9. Nf3 e6 *\n";
        QCOMPARE(runCli({"import", "-", "--data-dir", data_.path()}, games).exitCode, 0);
    }

    void aGameCountsOnceWithItsFirstMove() {
        const ProgramRun run = explore();
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.output, "g1f3\t2\t1\t1\t0\nd2d4\t1\t0\t0\t1\n");
    }

    void everyOrderOfMovesCountsAlsoWithoutTheIndex() {
        QVERIFY(QFile::remove(data_.filePath("index.sqlite")));
        QCOMPARE(explore({"--fen", "rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq d3 0 2"}).output,
                 "e7e6\t3\t1\t1\t0\nc7c5\t1\t0\t0\t1\n");
    }

    void aPositionOfNoGamePrintsNothing() {
        const ProgramRun run = explore({"--fen", "4k3/8/8/8/8/8/8/R3K3 w"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.output, "");
    }

    void badInputIsRefused() {
        for (const ProgramRun& run : {explore({"--fen", "8/8 w"}), explore({"--profile", "Nobody"}),
                                      runCli({"explore", "--data-dir", data_.filePath("missing")})}) {
            QCOMPARE(run.exitCode, 1);
            QVERIFY(run.output.isEmpty() && !run.errors.isEmpty());
        }
    }
};

CLASSMATE_SUITE(ExploreCommandTest)

} // namespace classmate::test

#include "explore_command_test.moc"
