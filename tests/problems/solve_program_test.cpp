#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

namespace classmate::test {

class SolveProgramTest : public QObject {
    Q_OBJECT

    static constexpr const char* shinkman =
        "> Shinkman: mate in 2\nLE\nf 7b/8/Q7/8/1K4n1/8/1k1P4/7R\nz2w\n..\n";
    static constexpr const char* endless = "F rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\nz30\n.\n";

    static ProgramRun solve(const QString& arguments, const QByteArray& input) {
        return runProgram(builtProgram("classmate-solve"), arguments.split(' ', Qt::SkipEmptyParts), input);
    }

    /// On one line, without what changes from run to run.
    static QString steady(const ProgramRun& run) {
        static const QRegularExpression changing(R"( = [\d.]+ sec| acn \d+; acs \d+;)");
        return run.output.simplified().remove(changing);
    }

    static void compareEnd(const ProgramRun& run, const QString& end) {
        QCOMPARE(steady(run).right(end.size()), end);
    }

private slots:
    void noFileCanSteerTheTerminal() {
        for (const auto& [arguments, input] : {std::pair("-", "> a\x1b[2J\n..\n"),
                                               {"-b -", "7k/8/6K1/8/8/8/8/R7 w - - id \"a\x1b[2J\";\n"},
                                               {"a\x1b[2J", ""},
                                               {"- a\x1b[2J", ""}}) {
            const ProgramRun run = solve(arguments, input);
            const QString said = run.output + run.errors;
            QVERIFY2(said.contains("a [2J") && !said.contains('\x1b'), arguments);
        }
    }

    void theManualsExamplesGiveItsAnswers() {
        compareEnd(
            solve("-r -LS", shinkman),
            "Options = -r -LS Input file: '-' Reading job: # Shinkman: mate in 2 W: Kb4 Qa6 Rh1 Pd2 (4) "
            "B: Kb2 Bh8 Ng4 (3) FEN: 7b/8/Q7/8/1K4n1/8/1k1P4/7R w - - analysing (mate in 2 moves): "
            "Solution (in 2 moves): Qa6 - e2 Time (user) Qe2 Bc3+ dc3+ Bd4 d3+ Ka2 d4+ Ne3 de3+ -*- d3+ d4+ "
            "end of solution tree Total Time (user)");
        compareEnd(solve("-r", "> KRK endgame\nLE\nwka1\nwrh8\nbke5\nz10w\n..\n"),
                   "analysing (mate in 10 moves): No solution in 10 moves. Time (user)");
    }

    void optionsShapeTheReport() {
        QVERIFY(steady(solve("", shinkman)).contains("d2 - d4 Ng4 - e3 end of refutation table"));
        QVERIFY(steady(solve("-rlS", shinkman)).contains("Qe2 =*= end of"));
        QVERIFY(steady(solve("-rLSU -M 0", shinkman)).count(" d4+") <
                steady(solve("-rL", shinkman)).count(" d4+"));
        QCOMPARE(steady(solve("-rLSu", shinkman)).section("Time", 1),
                 steady(solve("-rLSU", shinkman)).section("Time", 1));
        QVERIFY(steady(solve("-rz1 -Z3", shinkman)).contains("No solution in 1 move."));
        QVERIFY(steady(solve("-rZ1 -M -1", shinkman)).contains("Qa6 - e2"));
        QVERIFY(steady(solve("-r", QByteArray(shinkman).replace("LE", "IE"))).contains("S: Kb2 Lh8 Sg4 (3)"));
        compareEnd(solve("-c", shinkman), "w - - The board is legal.");
        QVERIFY(solve("-?", {}).output.contains("--threads"));
        QVERIFY(solve("-V", {}).output.startsWith("classmate-solve "));
        QCOMPARE(solve("-z0", {}).exitCode, 2);
    }

    void theCommandLineOverrulesTheEnvironment() {
        qputenv("CHEST_OPTS", "-r -z 1");
        const QString alone = steady(solve("", shinkman));
        const QString overruled = steady(solve("-z2", shinkman));
        qunsetenv("CHEST_OPTS");
        QVERIFY(alone.endsWith("No solution in 1 move. Time (user)"));
        QVERIFY(overruled.endsWith("Qa6 - e2 Time (user)"));
    }

    void epdGetsWhatWasProved() {
        const ProgramRun run = solve("-b", "% kept\n# dropped\n"
                                           "7k/8/5K2/8/8/8/8/R7 w - - am Ra8; dm 4; id \"a; b\"; c0 x;\n"
                                           "7k/8/5K2/8/8/8/8/R7 w - - dm 1;\n"
                                           "7k/8/5K2/8/8/8/8/R7 x - -\n"
                                           "7k/8/5K2/8/8/8/8/R7 b - -\n");
        QCOMPARE(steady(run),
                 "% kept 7k/8/5K2/8/8/8/8/R7 w - - bm Kf7 Kg6; c0 x; ce 32764; dm 2; id \"a; b\"; pm Kf7; pv "
                 "Kf7 Kh7 Rh1#; "
                 "7k/8/5K2/8/8/8/8/R7 b - - bm Kg8 Kh7; ce -32763; pm Kg8; pv Kg8 Rh1 Kf8 Rh8#;");
        QVERIFY(run.errors.startsWith("-:5: "));
        QCOMPARE(run.exitCode, 1);
        QVERIFY(solve("-bxz2", "7k/8/5K2/8/8/8/8/R7 b - - id \"a\";").output.contains("id \"a Kg8\";"));
    }

    void jsonHasALineForEachJob() {
        const ProgramRun run =
            solve("--json -z 2", "7k/8/5K2/8/8/8/8/R7 w - - 0 1\n.\nwka1\n.\njs\n7k/8/5K2/8/8/8/8/R7 w\n");
        QCOMPARE(run.lines().size(), 2);
        const QJsonObject first = QJsonDocument::fromJson(run.lines()[0].toUtf8()).object();
        QCOMPARE(first.keys(), QStringList({"depth", "fen", "job", "keys", "nodes", "outcome", "seconds"}));
        QCOMPARE(first["keys"].toArray(), QJsonArray({"f6f7", "f6g6"}));
        QVERIFY(run.lines()[1].contains(R"("job":"s")") && run.lines()[1].contains(R"("outcome":"none")"));
        QCOMPARE(run.errors, "-:3: Black has no king.\n");
    }

    void aJobThatRunsOutOfTimeIsStoppedAndTheNextRuns() {
        const QString report = steady(solve("-r --time 0.1", QByteArray(endless) + shinkman));
        QVERIFY(report.contains("Stopped.") && !report.contains("No solution") &&
                report.contains("Qa6 - e2"));
    }

    void controlCKeepsWhatWasProved() {
#ifdef Q_OS_UNIX
        QProcess process;
        process.start(builtProgram("classmate-solve"), QStringList());
        // The input stays open, as a keyboard's does.
        process.write(endless);
        QByteArray output;
        while (!output.contains("analysing") && process.waitForReadyRead()) {
            output += process.readAll();
        }
        QCOMPARE(process.state(), QProcess::Running);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QVERIFY(process.readAll().startsWith("Stopped. Proved so far"));
        QCOMPARE(process.exitCode(), 130);
#else
        QSKIP("It sends a POSIX signal.");
#endif
    }
};

CLASSMATE_SUITE(SolveProgramTest)

} // namespace classmate::test

#include "solve_program_test.moc"
