#include "core/course/built_in.h"
#include "core/text/language.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class PathTest : public QObject {
    Q_OBJECT

    using Phase = ExerciseRound::Phase;

    static Notice noticeOf(const ActivityRig& rig) { return rig.learn().notice().value(); }

    static void earn(const ActivityRig& rig, const Lesson& lesson, const QString& butFor) {
        for (const Exercise& exercise : lesson.exercises()) {
            if (exercise.id != butFor) {
                rig.learner().recordStars(exercise.id, 3);
            }
        }
    }

    /// Gives up on the first few questions, and solves the others.
    static void takeTest(const ActivityRig& rig, std::size_t misses) {
        rig.learn().startTest(rig.learn().course().stages.front());
        while (rig.learn().milestone() != LearnActivity::Milestone::test) {
            rig.waitForExercise();
            if (rig.learn().exerciseIndex() >= misses) {
                rig.solveExercise();
            }
            rig.learn().goOn();
        }
    }

    /// Opens a teacher's test in which every question is the same.
    static void startTestOf(const ActivityRig& rig, const QByteArray& question) {
        QByteArray text = "unit: u\ntitle: U\nlesson: l\ntitle: L\nhint: Think.\n";
        for (int number = 0; number < 6; ++number) {
            text += "exercise: " + QByteArray::number(number) + "\nsay: Go.\n" + question + '\n';
        }
        rig.learn().openFile(rig.writeFile("club.lessons", text));
        rig.waitForExercise();
        rig.learn().startTest(rig.learn().course().stages.front());
        rig.waitForExercise();
    }

private slots:
    void aLessonShowsItsIdeaBeforeItAsks() {
        const ActivityRig rig;
        rig.learn().openBuiltIn("fork");
        const Lesson& lesson = *rig.learn().lesson();
        const Demo& demo = lesson.demo().value();
        QVERIFY(rig.exercise().view().board == demo.frames.front().board);
        QCOMPARE(noticeOf(rig).explanation.sentence, demo.sentence);
        QVERIFY(waitUntil([&] { return rig.exercise().view().board == demo.frames.back().board; }));
        QVERIFY(accept(noticeOf(rig), "demoAgain"));
        QVERIFY(rig.exercise().view().board == demo.frames.front().board);

        rig.waitForExercise();
        QCOMPARE(std::ranges::count(noticeOf(rig).offers, true, &Notice::Offer::isMain), 1);
        QVERIFY(accept(noticeOf(rig), "endDemo"));
        QCOMPARE(rig.exercise().phase(), Phase::asking);
        QVERIFY(rig.exercise().view().board == lesson.exercises().front().setup.board);
    }

    void watchingAgainLeavesTheExerciseAsItWas() {
        const ActivityRig rig;
        rig.openExercise("rook/2");
        rig.perform(Attempt{"b2"_sq, "b6"_sq});
        rig.learn().showDemo();
        QCOMPARE(rig.exercise().phase(), Phase::showing);
        // The gesture was aimed at the demo's board.
        rig.perform(Attempt{"b6"_sq, "b8"_sq});
        QVERIFY(rig.exercise().view().board.occupied() == Bitboard("b6"_sq));
        rig.solveExercise();
        QCOMPARE(rig.learner().stars("rook/2"), 3);
    }

    void aLessonThatIsBegunGoesStraightOn() {
        const ActivityRig rig;
        rig.learner().recordStars("rook/1", 3);
        rig.learn().openBuiltIn("rook");
        rig.waitForExercise();
        QCOMPARE(rig.exercise().phase(), Phase::asking);
    }

    void withReducedMotionTheDemoWaitsForEachStep() {
        const ActivityRig rig;
        rig.settings().change([](Preferences& preferences) { preferences.appearance.reducedMotion = true; });
        rig.learn().openBuiltIn("fork");
        rig.waitForExercise();
        const std::vector<course::View>& frames = rig.learn().lesson()->demo()->frames;
        for (const course::View& frame : frames) {
            QCoreApplication::processEvents();
            QVERIFY(rig.exercise().view().board == frame.board && rig.exercise().view().marks == frame.marks);
            QCOMPARE(accept(noticeOf(rig), "demoStep"), &frame != &frames.back());
        }
    }

    void theExerciseThatCompletesALessonIsCelebrated() {
        const ActivityRig rig;
        earn(rig, *builtInCourse().find("rook"), "rook/2");
        rig.openExercise("rook/1");
        rig.solveExercise();
        QCOMPARE(noticeOf(rig).kind, Notice::Kind::right);
        rig.openExercise("rook/2");
        rig.solveExercise();
        QCOMPARE(noticeOf(rig).kind, Notice::Kind::celebration);
        QCOMPARE(noticeOf(rig).explanation.title, "Lesson complete!");
        QVERIFY(accept(noticeOf(rig), "goOn"));
        QCOMPARE(rig.learn().lesson()->id, "bishop");
    }

    void aStageIsCompleteWithoutItsMiniGames() {
        const ActivityRig rig;
        for (const Lesson& lesson : builtInCourse().stages.front().lessons) {
            if (!isMiniGame(lesson)) {
                earn(rig, lesson, "king/1");
            }
        }
        rig.openExercise("king/1");
        rig.solveExercise();
        QCOMPARE(noticeOf(rig).explanation.title, "Stage 1 complete!");
        QCOMPARE(rig.learn().lessonToTake()->id, "free-pieces");
        QVERIFY(accept(noticeOf(rig), "stageTest"));
        QCOMPARE(rig.learn().lesson()->title, "Stage 1 test");
    }

    void aPassedTestSkipsTheStage() {
        ActivityRig rig;
        takeTest(rig, 2);
        QCOMPARE(noticeOf(rig).kind, Notice::Kind::celebration);
        QCOMPARE(noticeOf(rig).heading, "Right answers: 8 of 10");
        rig.restart();
        QCOMPARE(rig.learn().lessonToTake()->id, "free-pieces");
        const StageStanding standing = standingIn(builtInCourse().stages.front(), rig.learn().starsOf());
        QCOMPARE(standing.testStars, 1);
        QCOMPARE(standing.done, 0);
    }

    void aFailedTestLeadsToTheFirstLessonMissed() {
        const ActivityRig rig;
        takeTest(rig, 3);
        QCOMPARE(noticeOf(rig).explanation.title, "Not passed yet");
        QCOMPARE(rig.learn().lessonToTake()->id, "rook");
        const QString missed = rig.learn().lesson()->exercises().front().id.section('/', 0, 0);
        QVERIFY(accept(noticeOf(rig), "goOn"));
        QVERIFY(!rig.learn().test());
        QCOMPARE(rig.learn().lesson()->id, missed);
    }

    void aQuestionHasOneTry_data() {
        QTest::addColumn<QByteArray>("question");
        QTest::addColumn<QString>("move");
        const QByteArray mate = "white: Kg1 Ra1\nblack: Kg8 f7 g7 h7\ngoal: mate 1";
        QTest::newRow("a wrong move") << mate << "Ra2";
        QTest::newRow("an illegal move") << mate << "a1b2";
        QTest::newRow("an illegal move with no kings")
            << QByteArray("white: Ra1\ngoal: collect a8") << "a1b2";
    }

    void aQuestionHasOneTry() {
        QFETCH(const QByteArray, question);
        QFETCH(const QString, move);
        const ActivityRig rig;
        startTestOf(rig, question);
        rig.perform(course::Typed{"what?"});
        rig.learn().goToExercise(3);
        QVERIFY(rig.learn().test()->answers().empty() && rig.learn().exerciseIndex() == 0);

        rig.perform(course::Typed{move});
        QVERIFY(!noticeOf(rig).topic);
        rig.perform(course::Typed{"Ra8"});
        QVERIFY(accept(noticeOf(rig), "goOn"));
        rig.waitForExercise();
        rig.perform(course::Typed{"Ra8"});
        QCOMPARE(rig.learn().test()->answers(), (std::vector{false, true}));
    }

    void aTestGoesOnInAnotherLanguage_data() {
        QTest::addColumn<bool>("isTeachers");
        QTest::newRow("built in") << false;
        QTest::newRow("a teacher's") << true;
    }

    void aTestGoesOnInAnotherLanguage() {
        QFETCH(const bool, isTeachers);
        const ActivityRig rig;
        isTeachers ? startTestOf(rig, "goal: find e4")
                   : rig.learn().startTest(rig.learn().course().stages.front());
        rig.waitForExercise();
        rig.solveExercise();
        rig.learn().goOn();
        rig.learn().goOn();
        const QString question = rig.learn().lesson()->exercises()[2].id;
        const QString title = rig.learn().lesson()->title;

        rig.session().settings().set(&Preferences::language, QString("de"));
        QVERIFY(waitUntil([&] { return rig.learn().test() && rig.learn().lesson()->title != title; }));
        rig.waitForExercise();
        QCOMPARE(rig.learn().test()->answers(), (std::vector{true, false}));
        QCOMPARE(rig.exercise().exercise().id, question);
    }

    void aTestsResultStaysInAnotherLanguage() {
        const ActivityRig rig;
        takeTest(rig, 1);
        const QString title = noticeOf(rig).explanation.title;
        rig.session().settings().set(&Preferences::language, QString("es"));
        QVERIFY(waitUntil([&] { return currentLanguage() == "es"; }));
        QVERIFY(rig.learn().milestone() == LearnActivity::Milestone::test &&
                rig.learn().test()->stars() == 2);
        QVERIFY(noticeOf(rig).explanation.title != title);
    }

    void aMissedQuestionGetsItsAnswer_data() {
        QTest::addColumn<QByteArray>("question");
        QTest::addColumn<QString>("miss");
        QTest::addColumn<QString>("answer");
        const QByteArray mate = "white: Kg1 Ra1\nblack: Kg8 f7 g7 h7\ngoal: mate 1";
        QTest::newRow("a wrong move") << mate << "Ra2" << "a8";
        QTest::newRow("an illegal move") << mate << "a1b2" << "a8";
        QTest::newRow("no kings") << QByteArray("white: Ra1\ngoal: collect a8") << "a1b2" << "a8";
        QTest::newRow("a square") << QByteArray("goal: find e4") << "d4" << "e4";
    }

    void aMissedQuestionGetsItsAnswer() {
        QFETCH(const QByteArray, question);
        QFETCH(const QString, miss);
        QFETCH(const QString, answer);
        const ActivityRig rig;
        startTestOf(rig, question);
        const Board start = rig.exercise().view().board;
        rig.perform(course::Typed{miss});
        QVERIFY(waitUntil([&] { return noticeOf(rig).aside.contains(answer); }));
        QVERIFY(accept(noticeOf(rig), "showMe"));
        const course::View shown = rig.exercise().view();
        QVERIFY(shown.board == start && nameOf(shown.marks.begin()->to) == answer);
        QCOMPARE(rig.learn().test()->answers(), std::vector{false});
        QVERIFY(accept(noticeOf(rig), "goOn"));
    }

    void aTestThatWasPassedUnderAStagesOldNameStaysPassed() {
        const ActivityRig rig;
        rig.learner().recordStars("test:habits", 2);
        QCOMPARE(standingIn(builtInCourse().stages[1], rig.learn().starsOf()).testStars, 2);
    }

    void extraTimeDoublesTheClock() {
        using namespace std::chrono_literals;
        const ActivityRig rig;
        rig.settings().set(&Preferences::extraTime, true);
        rig.openExercise("square-sprint/1");
        QVERIFY(rig.exercise().timeLeft() == 60s);
        rig.perform(course::Chosen{0});
        QVERIFY(rig.exercise().isClockRunning() && rig.exercise().timeLeft() == 60s);
    }

    void anUntouchedPawnIsNotSaidToHaveMoved() {
        const ActivityRig rig;
        rig.openExercise("pawn/1");
        rig.perform(Attempt{"e3"_sq, "e5"_sq});
        QCOMPARE(noticeOf(rig).explanation.title, "This pawn can go only one square");
    }
};

CLASSMATE_SUITE(PathTest)

} // namespace classmate::test

#include "path_test.moc"
