#include "core/activities/puzzles/puzzle_activity.h"
#include "core/course/built_in.h"
#include "tests/support/suite.h"
#include "tests/window/learn_page/learn_rig.h"
#include "tests/window/rig/dropping.h"
#include "ui/pages/learn/path_view.h"
#include "ui/pages/learn/stage_rows.h"
#include "ui/pages/puzzles/puzzles_page.h"

#include <QAccessible>

namespace classmate::test {

class LessonsTest : public QObject {
    Q_OBJECT

    static void openFile(LearnRig& rig, const QByteArray& exercise) {
        QFile file(rig.path("club.lessons"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("unit: u\ntitle: U\nlesson: rook\ntitle: L\nexercise: 1\nsay: <b>Go</b>\n" + exercise);
        file.close();
        rig.session().go(Page::learn);
        rig.press("allLessons");
        rig.press("openLessonFile");
        rig.chooseFile(file.fileName());
        QVERIFY(QTest::qWaitFor([&] { return !rig.learn().isCheckingFile(); }));
    }

private slots:
    void aLessonIsTakenWithAHintAndAWrongMoveAndLeadsToItsPuzzles() {
        LearnRig rig;
        rig.openExercise("fork/1");
        rig.press("lessonHint");
        QVERIFY(QTest::qWaitFor([&] { return rig.search<NoticeCard>() && rig.card().badge() == "Hint"; }));
        rig.perform(Attempt{"d5"_sq, "f6"_sq});
        QCOMPARE(rig.card().badge(), "Not yet");
        rig.press("tryAgain");
        rig.solve();
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.learn().exerciseIndex(), 1U);
        rig.openExercise("fork/" + QString::number(rig.learn().lesson()->exercises().size()));
        rig.solve();
        rig.press("lessonPuzzles");
        QVERIFY(rig.search<PuzzlesPage>() && rig.session().puzzles().source().theme == PuzzleTheme::fork);
    }

    void eachKindOfExerciseIsSolvedThroughThePage() {
        LearnRig rig;
        QSet<std::size_t> kinds;
        for (const Lesson* lesson : builtInCourse().lessons()) {
            for (const Exercise& exercise : lesson->exercises()) {
                if (!course::isGame(exercise.goal) && !kinds.contains(exercise.goal.index())) {
                    kinds << exercise.goal.index();
                    rig.openExercise(exercise.id);
                    QCOMPARE(rig.label("task"), exercise.task);
                    rig.solve();
                    QVERIFY2(rig.stars(exercise.id) == 3, qPrintable(exercise.id));
                }
            }
        }
        QVERIFY(kinds.size() > 5);
    }

    void aClassicGameIsGuessedWithMouseAndKeys() {
        LearnRig rig;
        rig.openExercise("opera-game/4");
        rig.perform(Attempt{"b5"_sq, "d7"_sq});
        QCOMPARE(rig.card().title(), "Yes, the move was Bxd7+");
        rig.key(Qt::Key_Return);
        rig.perform(Attempt{"b3"_sq, "e6"_sq});
        QCOMPARE(rig.card().title(), "You can force checkmate");
        rig.press("tryAgain");
        rig.type("Qb8");
        rig.waitForAnswer();
        QVERIFY(rig.card().sentence().startsWith("The queen gives herself up."));
        rig.press("nextMove");
        rig.perform(Attempt{"d1"_sq, "d8"_sq});
        QCOMPARE(rig.stars("opera-game/4"), 2);
    }

    void theCursorStartsAfreshInEachLesson() {
        LearnRig rig;
        rig.openExercise("fork/1");
        rig.board().placeCursor("h8"_sq);
        rig.session().go(ToLesson{"pin"});
        QVERIFY(!rig.board().cursorSquare());
        rig.key(Qt::Key_Left);
        QVERIFY(rig.board().cursorSquare().value().rank() != Rank::eighth);
    }

    void squaresAreNamedAgainstTheClock() {
        using namespace std::chrono_literals;
        LearnRig rig;
        rig.openExercise("square-sprint/1");
        rig.passTime(60s);
        const auto asked = [&rig] { return nameOf(rig.board().scene().stars.first()); };
        for (int answer = 0; answer < 9; ++answer) {
            rig.press("answer" + QString::number(rig.round().drill()->options().indexOf(asked())));
        }
        rig.type(asked() == "a1" ? "b2" : "a1");
        QCOMPARE(rig.label("side"), "Points: 8. Your best: 0.");
        QCOMPARE(rig.label("timeLeft"), "0:30");
        rig.passTime(30s);
        QVERIFY(QTest::qWaitFor([&] { return rig.card().title() == "Time is up"; }));
        QCOMPARE(rig.label("side"), "Points: 8. Your best: 8.");
        QCOMPARE(rig.stars("square-sprint/1"), 2);
    }

    void noLessonIsLocked() {
        LearnRig rig;
        rig.session().go(Page::learn);
        rig.press("allLessons");
        auto& stages = rig.find<StageRows>();
        rig.clickAt(*stages.viewport(), stages.rectOfRow(2).center());
        auto& path = rig.find<PathView>();
        const auto& stops = path.map().stops;
        const QRect pin = path.rectOfRow(
            static_cast<int>(std::ranges::find(stops, QString("pin"), &Stop::lesson) - stops.begin()));
        QVERIFY(path.viewport()->rect().contains(pin));
        rig.clickAt(*path.viewport(), pin.center());
        QCOMPARE(rig.learn().lesson()->id, "pin");
    }

    void theArrowsWalkThePathFromTheStartButton() {
        LearnRig rig;
        rig.session().go(Page::learn);
        rig.press("allLessons");
        rig.find<PathView>().startButton().setFocus();
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.card().title(), builtInCourse().find("bishop")->title);
    }

    void aTestIsPassedAndThePathGoesOnFromTheNextStage() {
        LearnRig rig;
        rig.session().go(Page::learn);
        rig.press("allLessons");
        rig.press("takeTest");
        rig.waitForAnswer();
        QVERIFY(!rig.search<QPushButton>("lessonHint") && !rig.board().scene().showsDestinations);
        rig.press("skipQuestion");
        for (int question = 1; question < 10; ++question) {
            rig.waitForAnswer();
            rig.solve();
            rig.press("goOn");
        }
        QCOMPARE(rig.card().title(), "Test passed!");
        rig.press("goOn");
        QCOMPARE(rig.label("starCount"), "2 stars");

        auto& path = rig.find<PathView>();
        const QAccessibleInterface* items = QAccessible::queryAccessibleInterface(&path);
        const int here = path.map().here.value();
        QCOMPARE(items->child(here - 1)->text(QAccessible::Name), "Stage 1 test, Passed, 2 of 3 stars");
        QCOMPARE(items->child(here)->text(QAccessible::Name),
                 builtInCourse().find("free-pieces")->title + ", You are here");
        QCOMPARE(path.startButton().visibleRegion().boundingRect(), path.startButton().rect());
        rig.press("continueCourse");
        QCOMPARE(rig.card().title(), builtInCourse().find("free-pieces")->title);
        rig.press("endDemo");
        rig.waitForAnswer();
        rig.solve();
        QCOMPARE(rig.stars("free-pieces/1"), 3);
    }

    void aRefusedMoveLinksToItsLesson() {
        LearnRig rig;
        rig.startForTwo();
        rig.type("d4 Nf6 c4 e6 Nc3 Bb4 Ne4");
        QCOMPARE(rig.find<QPushButton>("learnMore").text(), "Learn about pins");
        rig.press("learnMore");
        QVERIFY(rig.card().sentence().contains("pinned"));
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
        rig.session().go(ToLastPlace{});
        QVERIFY(
            QTest::qWaitFor([&] { return rig.search<QLabel>("task") && rig.label("task") == "<b>Go</b>"; }));
        rig.press("allLessons");
        rig.press("closeLessonFile");
        QVERIFY(rig.learn().course().find("pin"));
    }

    void aDroppedLessonFileGoesToLearn() {
        LearnRig rig;
        dropFiles(rig.window(), {rig.path("gone.lessons")});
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
