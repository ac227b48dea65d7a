#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace classmate::test {

class PuzzlesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void itPrintsThemAllInLichessesFormat() {
        const QStringList lines = runCli({"puzzles"}).lines();
        QCOMPARE(lines.first(),
                 "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags");
        QVERIFY(lines.size() > 3'000);
        QVERIFY(std::ranges::all_of(lines, [](const QString& line) { return line.count(',') == 9; }));
    }

    void theOptionsNarrowThem() {
        const QStringList lines =
            runCli({"puzzles", "--theme", "fork", "--rating", "900-1100", "--count", "7"}).lines();
        QCOMPARE(lines.size(), 8);
        for (const QString& line : lines.mid(1)) {
            QVERIFY(line.section(',', 7, 7).split(' ').contains("fork"));
            QVERIFY(std::abs(line.section(',', 3, 3).toInt() - 1000) <= 100);
        }
    }

    void aWrongOptionIsAWrongCommandLine() {
        for (const char* option : {"--theme=spoon", "--rating=1200-800", "--rating=900", "--count=-1"}) {
            const ProgramRun run = runCli({"puzzles", option});
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.output, "");
        }
        QVERIFY(runCli({"puzzles", "--theme=spoon"}).errors.contains("skewer"));
    }
};

CLASSMATE_SUITE(PuzzlesCommandTest)

} // namespace classmate::test

#include "puzzles_command_test.moc"
