#include "tests/support/suite.h"
#include "tests/window/learn_page/learn_rig.h"
#include "ui/pages/learn/lesson_rows.h"
#include "ui/pages/puzzles/puzzles_page.h"

#include <QMimeData>

namespace classmate::test {

class LessonsTest : public QObject {
    Q_OBJECT

    static void openFile(LearnRig& rig, const QByteArray& exercise) {
        QFile file(rig.path("club.lessons"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("unit: u\ntitle: U\nlesson: rook\ntitle: L\nexercise: 1\nsay: <b>Go</b>\n" + exercise);
        file.close();
        rig.window().showPage("learn");
        rig.press("allLessons");
        rig.press("openLessonFile");
        rig.chooseFile(file.fileName());
        QVERIFY(QTest::qWaitFor([&] { return !rig.learn().isCheckingFile(); }));
    }

    static void finish(LearnRig& rig, const QString& lesson) {
        rig.openExercise(lesson + '/' + QString::number(rig.learn().course().find(lesson)->exercises.size()));
        rig.solve();
    }

private slots:
    void hintsGoInStepsAndCostStars() {
        LearnRig rig;
        rig.openExercise("checkmate/1");
        for (const QString title : {"Think about this", "Move your rook on a1", "Move from a1 to a8"}) {
            rig.press("lessonHint");
            QVERIFY(QTest::qWaitFor([&] { return rig.search<NoticeCard>() && rig.card().title() == title; }));
        }
        rig.drag("a1"_sq, "a8"_sq);
        rig.waitForAnswer();
        QCOMPARE(rig.stars("checkmate/1"), 1);
        rig.press("again");
        rig.waitForAnswer();
        rig.perform(course::Typed{"Ra8"});
        QCOMPARE(rig.stars("checkmate/1"), 3);
    }

    void strayClicksAreExplainedAndCostNothing() {
        LearnRig rig;
        rig.openExercise("rook/1");
        rig.click("d7"_sq);
        QCOMPARE(rig.card().title(), "Click a white piece first");
        rig.drag("d2"_sq, "f4"_sq);
        QCOMPARE(rig.card().title(), "A rook does not move like that");
        rig.solve();
        QCOMPARE(rig.stars("rook/1"), 3);
    }

    void anEndingCountsDownToMate() {
        LearnRig rig;
        rig.openExercise("rook-mate/5");
        QCOMPARE(rig.label("prompt"), "Mate in 4");
        rig.perform(course::Typed{"Ke6"});
        QCOMPARE(rig.label("prompt"), "Mate in 3");
    }

    void aFinishedLessonLeadsToItsPuzzles_data() {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<PuzzleTheme>("theme");
        QTest::newRow("a tactic") << "fork" << PuzzleTheme::fork;
        QTest::newRow("mate in one") << "mate-in-one" << PuzzleTheme::mateIn1;
        QTest::newRow("mate in two") << "mate-in-two" << PuzzleTheme::mateIn2;
    }

    void aFinishedLessonLeadsToItsPuzzles() {
        const QFETCH(QString, lesson);
        const QFETCH(PuzzleTheme, theme);
        LearnRig rig;
        rig.openExercise(lesson + "/1");
        rig.solve();
        QVERIFY(!rig.search<QPushButton>("lessonPuzzles"));
        finish(rig, lesson);
        rig.press("lessonPuzzles");
        const PuzzleActivity& puzzles = rig.find<PuzzlesPage>().puzzles();
        QVERIFY(QTest::qWaitFor([&] { return puzzles.task() != nullptr; }));
        QVERIFY(puzzles.source().theme == theme);
        QVERIFY(puzzles.task()->puzzle()->has(theme));
    }

    void aLessonWithoutPuzzlesOffersNone() {
        LearnRig rig;
        finish(rig, "rook");
        QVERIFY(rig.search<QPushButton>("goOn"));
        QVERIFY(!rig.search<QPushButton>("lessonPuzzles"));
    }

    void noLessonIsLocked() {
        LearnRig rig;
        rig.window().showPage("learn");
        rig.press("allLessons");
        for (const auto& [list, row] : {std::pair("units", 8), std::pair("lessons", 3)}) {
            QCoreApplication::processEvents();
            auto& rows = rig.find<LessonRows>(list);
            rig.clickAt(*rows.viewport(), rows.rectOfRow(row).center());
        }
        QCOMPARE(rig.learn().lesson()->id, "pin");
    }

    void aRefusedMoveLinksToItsLesson() {
        LearnRig rig;
        rig.startForTwo();
        rig.type("d4 Nf6 c4 e6 Nc3 Bb4 Ne4");
        QCOMPARE(rig.find<QPushButton>("learnMore").text(), "Learn about pins");
        rig.press("learnMore");
        QVERIFY(rig.label("task").contains("pinned"));
    }

    void aTeachersFileIsOpenedAndReturnedTo() {
        LearnRig rig;
        openFile(rig, "white: Ra1\ngoal: collect a8\n");
        rig.press("continueCourse");
        rig.waitForAnswer();
        QCOMPARE(rig.label("task"), "<b>Go</b>");
        QCOMPARE(rig.find<QLabel>("task").textFormat(), Qt::PlainText);
        rig.solve();
        QCOMPARE(rig.stars("file:club/rook/1"), 3);
        QCOMPARE(rig.stars("rook/1"), 0);
        rig.restart();
        rig.window().resume();
        QVERIFY(
            QTest::qWaitFor([&] { return rig.search<QLabel>("task") && rig.label("task") == "<b>Go</b>"; }));
        rig.press("allLessons");
        rig.press("closeLessonFile");
        QVERIFY(rig.learn().course().find("pin"));
    }

    void thePlaceOutlastsAFileThatIsAwayForOnce() {
        LearnRig rig;
        openFile(rig, "white: Ra1\ngoal: collect a8\n");
        rig.press("continueCourse");
        QVERIFY(QFile::rename(rig.path("club.lessons"), rig.path("away")));
        rig.restart();
        rig.window().resume();
        QVERIFY(QTest::qWaitFor([&] { return rig.search<QLabel>("lessonFaults") != nullptr; }));
        QVERIFY(QFile::rename(rig.path("away"), rig.path("club.lessons")));
        rig.restart();
        rig.window().resume();
        QVERIFY(
            QTest::qWaitFor([&] { return rig.search<QLabel>("task") && rig.label("task") == "<b>Go</b>"; }));
    }

    void aDroppedLessonFileGoesToLearn() {
        LearnRig rig;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(rig.path("gone.lessons"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&rig.window(), &enter);
        QCoreApplication::sendEvent(&rig.window(), &drop);
        QVERIFY(QTest::qWaitFor([&] { return rig.search<QLabel>("lessonFaults") != nullptr; }));
    }

    void aFaultyFileIsNamedInPlace() {
        LearnRig rig;
        openFile(rig, "goal: mate 1\n");
        QVERIFY(rig.label("lessonFaults").endsWith("\nclub.lessons:5: no solution: no move meets the goal"));
        QVERIFY(rig.learn().course().find("pin"));
    }
};

CLASSMATE_SUITE(LessonsTest)

} // namespace classmate::test

#include "lessons_test.moc"
