#include "core/course/solution.h"
#include "core/files/whole_file.h"
#include "tests/course/lesson_text.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace classmate::test {

class ReadingTest : public QObject {
    Q_OBJECT

    static QString sample() {
        return lessonHead() + "hint: Look up.\n\n# A note\nexercise: first\nsay: It’s mate:\n  find "
                              "it.\nsay[de]: Setze\n  matt.\n"
                              "say[es]: Da mate.\nwhite: Kg1, Ra1\nblack: Kg8 f7 g7 h7\ngoal: mate 1\n";
    }

private slots:
    void aFileReadsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << sample().toUtf8();
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + sample().replace("\n", "\r\n").toUtf8();
        QTest::newRow("CRLF twice, from DOS") << sample().replace("\n", "\r\r\n").toUtf8() + '\x1A';
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(sample()));
        QTest::newRow("Windows-1252") << sample().toUtf8().replace("’", "\x92");
        QTest::newRow("capitals and tabs") << sample().replace("goal: mate", "\tGoal:\tMate").toUtf8();
    }

    void aFileReadsTheSameHoweverItWasSaved() {
        QFETCH(const QByteArray, bytes);
        const auto read = readLessonBytes(bytes);
        QVERIFY(read.has_value());
        const Exercise& exercise = read->find("l")->exercises().at(0);
        QCOMPARE(exercise.id, "l/first");
        QCOMPARE(exercise.task, "It’s mate: find it.");
        QCOMPARE(exercise.hint, "Look up.");
        QCOMPARE(course::solve(exercise)->moves, std::vector{Move("a1"_sq, "a8"_sq)});
    }

    void textIsTakenInTheLearnersLanguage() {
        const auto task = [](const char* locale) {
            return readLessonBytes(sample().toUtf8(), QLocale(locale))->find("l")->exercises().at(0).task;
        };
        QCOMPARE(task("de_AT"), "Setze matt.");
        QCOMPARE(task("es"), "Da mate.");
        QCOMPARE(task("fr"), "It’s mate: find it.");
    }

    void theRegionalTranslationWins() {
        const QString text = lessonHead() + "exercise: 1\ngoal: centre\nsay: a\nsay[pt_BR]: b\nsay[pt]: c";
        QCOMPARE(readLessonBytes(text.toUtf8(), QLocale("pt_BR"))->find("l")->exercises().at(0).task, "b");
        QCOMPARE(readLessonBytes(text.toUtf8(), QLocale("pt_PT"))->find("l")->exercises().at(0).task, "c");
    }

    void filesThatNameTheSameUnitJoinIntoOneStage() {
        const QTemporaryDir folder;
        QStringList paths;
        for (const QString unit : {"u", "u", "v", "u"}) {
            paths << folder.filePath(QString::number(paths.size()));
            const QString text = QString(sample())
                                     .replace("unit: u", "unit: " + unit)
                                     .replace("lesson: l", "lesson: " + QString::number(paths.size()));
            QVERIFY(writeAtomically(paths.last(), text.toUtf8()));
        }
        const Course joined = readCourse(paths.first(3)).value();
        QCOMPARE(joined.stages.size(), 2U);
        QCOMPARE(joined.stages.front().lessons.size(), 2U);
        QVERIFY(readCourse(paths).error().front().contains("3:1: repeated name"));
    }

    void aDeeperLineGoesOnWhateverItStartsWith() {
        QCOMPARE(exerciseOf("  Remember: the sign;  # means mate.;goal: centre").task,
                 "Go. Remember: the sign # means mate.");
    }

    void aDemoHasABoardForEachStep() {
        const QString text = lessonHead() +
                             "demo: (a1a8) (a8) Ra8\n  h7h5\nsay: Look.\nwhite: Ra1\nblack: h7\n"
                             "exercise: 1\nsay: Go.\ngoal: centre\npicture: rook";
        const Course read = readLessonBytes(text.toUtf8()).value();
        const Demo demo = read.find("l")->demo().value();
        QCOMPARE(demo.sentence, "Look.");
        QList<qsizetype> marks;
        for (const course::View& frame : demo.frames) {
            marks << std::ranges::distance(frame.marks);
        }
        QCOMPARE(marks, (QList<qsizetype>{0, 1, 2, 1, 1}));
        QVERIFY(demo.frames.back().board.occupied() == ("a8"_sq | "h5"_sq));
        QVERIFY(read.find("l")->exercises().front().picture == PieceType::rook);
    }

    void theCommandChecksWhatADemoClaims() {
        const QString text =
            lessonHead() + "demo: 1. e4 e5\nsay: Look.\nshows: fork\nexercise: 1\nsay: Go.\ngoal: centre";
        const ProgramRun run = runCli({"lessons", "-"}, text.toUtf8());
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.errors.contains(":5: false claim"), qPrintable(run.errors));
    }

    void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("text");
        const auto whole = [](const char* fault, const QString& text) { QTest::newRow(fault) << text; };
        // The exercise starts on line 5, and these lines on 7.
        const auto row = [&](const char* fault, QString lines) {
            whole(fault, lessonHead() + "exercise: 1\nsay: Go.\n" + lines.replace(';', '\n'));
        };
        whole("1: no lessons", "");
        whole("1: out of place", "title: U");
        whole("1: nothing in it", "unit: u\ntitle: U");
        whole("3: nothing in it", lessonHead());
        whole("3: out of place: an exercise", "unit: u\ntitle: U\nexercise: 1");
        whole("1: unusable name: “my unit”", "unit: my unit\ntitle: U");
        row("5: missing key: a line “goal:”", "");
        row("7: unreadable line", "goal mate 1");
        row("7: unknown goal: “mat”", "goal: mat 1");
        row("7: unreadable goal: “mate” takes one number from 1 to 5", "goal: mate 9");
        row("7: unreadable goal: “to” needs at least one square", "goal: to");
        row("7: unreadable goal: a comma", "goal: check safe");
        row("7: unknown square: “e9”", "goal: collect e9");
        row("8: unknown key: “hnit”", "goal: check;hnit: x");
        row("8: repeated key", "goal: check;say: Again.");
        row("8: missing value", "goal: check;hint:");
        row("8: out of place: a translation", "goal: check;hint[de]: x");
        row("8: repeated name: “u”", "goal: check;unit: u;title: U");
        row("8: repeated name", "goal: check;exercise: 1");
        row("8: unknown piece: “Xe4”", "goal: check;white: Xe4");
        row("9: invalid position: two pieces stand on e1", "goal: check;white: Ke1;black: Ke1");
        row("5: invalid position: Black has no king", "goal: check;white: Ke1");
        row("5: invalid position: a pawn", "goal: collect a1;white: e8");
        row("8: invalid position", "goal: check;fen: 8/8 w");
        row("8: two boards", "goal: check;fen: 8/8 w;turn: black");
        row("8: illegal move: Ke3: A king does not move like that", "goal: read;solution: 1. e4 e5 2. Ke3");
        row("8: missing value: “1.” holds no move", "goal: read;solution: 1.");
        row("8: missing reason", "goal: check;mistake: e4");
        row("5: missing key: a line “solution:”", "goal: guess");
        row("9: stray note", "goal: guess;solution: e4 e5 Nf3;note: e5 | The other side’s.");
        row("9: stray note: “note:”", "goal: guess;solution: e4 e5 Nf3;note: 3. Nf3 | Another number.");
        row("9: stray note: “given:”", "goal: guess;solution: e4 e5 Nf3;given: e4 | The first.");
        row("8: cannot continue", "goal: check;continues: yes");
        row("7: line too long", "goal: check" + QString(8'000, ' ') + ", safe");
        // The demo starts on line 5.
        const auto demo = [&](const char* fault, QString lines) {
            whole(fault, lessonHead() + lines.replace(';', '\n') + "\nexercise: 1\nsay: Go.\ngoal: centre");
        };
        demo("5: missing key: a line “say:”", "demo: e4");
        demo("5: missing value: nothing follows “demo:”", "demo:;say: Look.");
        demo("5: illegal move: e5", "demo: e5;say: Look.");
        demo("5: illegal move: Rb2: A rook does not move like that", "demo: Rb2;say: Look.;white: Ra1");
        demo("5: unknown square: “e9”", "demo: (e4 e9);say: Look.");
        demo("5: illegal move: (e4", "demo: (e4 e5;say: Look.");
        demo("5: invalid position", "demo: Ka2;say: Look.;white: Ka1;black: Kb1");
        demo("7: unknown key: “goal”", "demo: e4;say: Look.;goal: centre");
        demo("7: out of place: a lesson has one", "demo: e4;say: Look.;demo: d4;say: Look.");
        whole("5: nothing in it", lessonHead() + "demo: e4\nsay: Look.");
        whole("100001: too long", QString(100'001, '\n'));
        row("7: too long", "hint: " + QString(2'000, 'x'));
    }

    void aFaultIsNamedWithItsLine() {
        QFETCH(const QString, text);
        const auto read = readLessonBytes(text.toUtf8());
        QVERIFY(!read.has_value());
        QVERIFY2(read.error().join('\n').contains("file:" + QString(QTest::currentDataTag())),
                 qPrintable(read.error().join('\n')));
    }

    void whatIsUntrueIsNamed_data() {
        QTest::addColumn<QString>("lines");
        const QString ladder = "white: Kg1 Ra7 Rb1;black: Ke8;";
        QTest::newRow("no solution: no move") << "goal: mate 1";
        QTest::newRow("no solution: no safe way") << "white: Bc1;goal: collect c2";
        QTest::newRow("wrong solution: it fails at move 1: That is not check")
            << ladder + "goal: mate 1;solution: Rb2";
        QTest::newRow("wrong solution: it ends before")
            << "white: Kf6 Ra1;black: Kh8;goal: mate 2;solution: Kg6";
        QTest::newRow("wrong solution: the goal is met after move 1") << "goal: centre;solution: e4 e5";
        QTest::newRow("wrong goal: there is a quicker mate") << ladder + "goal: mate 2";
        QTest::newRow("but not “fork”") << ladder + "goal: mate 1;shows: fork";
        QTest::newRow("false claim: Rb8# is no mistake") << ladder + "goal: mate 1;mistake: Rb8 | No.";
        QTest::newRow("the game is already over") << "after: f3 e5 g4 Qh4;goal: check";
        QTest::newRow("let the win go") << "white: Ka1 h2;black: Kh8;goal: checkmate;shuffle: yes";
    }

    void whatIsUntrueIsNamed() {
        QFETCH(const QString, lines);
        const auto solution = course::solve(exerciseOf(lines));
        QVERIFY(!solution.has_value());
        QVERIFY2(solution.error().contains(":5: ") && solution.error().contains(QTest::currentDataTag()),
                 qPrintable(solution.error()));
    }

    void theCommandPrintsTheGoodExercisesAndNamesTheBad() {
        const ProgramRun run =
            runCli({"lessons", "-"}, (sample() + "exercise: 2\nsay: Go.\ngoal: mate 1\n").toUtf8());
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.errors, "-:17: no solution: no move meets the goal\n");
        QCOMPARE(run.lines().size(), 1);
        QVERIFY(run.output.contains(R"("fen":"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1","lesson":"l")"));
        QVERIFY(run.output.contains(R"("solution":["a1a8"],"unit":"u")"));
        QCOMPARE(runCli({"lessons", "no-such-file"}).exitCode, 1);
    }
};

CLASSMATE_SUITE(ReadingTest)

} // namespace classmate::test

#include "reading_test.moc"
