#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace classmate::test {

class ParallelTest : public QObject {
    Q_OBJECT

    static QString contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// The example on that page of the manual that calls parallel.
    static QString commandIn(const QString& page) {
        const QRegularExpression example("```sh\n([^`]*parallel --pipe[^`]*)```");
        return example.match(contentsOf(samplePath("../../docs/" + page))).captured(1);
    }

    QString write(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName()
                                                                                    : QString();
    }

    /// In the folder, with our programs on the PATH.
    ProgramRun runInShell(const QString& command) {
        return runProgram("/bin/sh", {"-c", R"(cd "$1" && export HOME="$1" PATH="$2:$PATH" && )" + command,
                                      "sh", folder_.path(), QFileInfo(builtProgram("classmate-cli")).path()});
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        if (peerProgram("parallel").isEmpty()) {
            QSKIP("GNU parallel is not installed.");
        }
    }

    void aSplitReviewEqualsAWholeOne() {
        // In Latin-1, with a game that has no tags, and a comment that looks like the start of a game.
        const QString games =
            write("games.pgn",
                  "[White \"M\xFCller\"]\n[Event \"A\"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n"
                  "1. d4 d5 {as in [Event \"B\"]} (1... Nf6) 2. Bg5 e6 3. Bxd8 *\n\n[Event \"C\"]\n\n1. f3 "
                  "e5 2. g4 Qh4# 0-1\n");
        const QString command = commandIn("command-line.md");
        for (const QStringList& options : {QStringList{"review"}, QStringList{"review", "--json"}}) {
            const ProgramRun whole = runCli(options + QStringList{games});
            QCOMPARE(whole.output.count(options.size() == 1 ? "\n[Site " : "\"accuracy\""), 3);
            const ProgramRun split =
                runInShell(QString(command).replace("cli review", "cli " + options.join(' ')));
            QVERIFY2(split.exitCode == 0, qPrintable(split.errors));
            QCOMPARE(contentsOf(folder_.filePath("reviewed.pgn")), whole.output);
        }
    }

    void splitProblemsEqualAWholeFile() {
        QByteArray problems = "% Copied to the output\n";
        for (int copy = 0; copy < 6; ++copy) {
            problems += "6k1/8/5K2/8/8/8/8/R7 w - - dm 2; id \"" + QByteArray::number(copy) +
                        "\";\n"
                        "7b/8/Q7/8/1K4n1/8/1k1P4/7R w - - acs 9; dm 3;\n"
                        "7k/8/5K2/8/8/8/8/R7 b - - ce -32763;\n"
                        "7k/8/8/8/8/8/8/K7 w - - dm 2;\n";
        }
        const ProgramRun whole = runProgram(builtProgram("classmate-solve"),
                                            {"-b", "--no-stats", write("problems.epd", problems)});
        QCOMPARE(whole.output.count(" pv "), 18);
        QVERIFY(!whole.output.contains("acn") && !whole.output.contains("acs"));
        const ProgramRun split = runInShell(commandIn("solving.md"));
        QVERIFY2(split.exitCode == 0, qPrintable(split.errors));
        QCOMPARE(contentsOf(folder_.filePath("solved.epd")), whole.output);
    }
};

CLASSMATE_SUITE(ParallelTest)

} // namespace classmate::test

#include "parallel_test.moc"
