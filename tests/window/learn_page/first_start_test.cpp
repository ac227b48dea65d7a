#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/today/today_activity.h"
#include "core/progress/placement.h"
#include "tests/support/suite.h"
#include "tests/window/learn_page/learn_rig.h"

namespace classmate::test {

class FirstStartTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstDayNeedsOnlyContinueAndTheBoard() {
        LearnRig rig;
        rig.session().go(ToLastPlace{});
        QCOMPARE(rig.label("greeting"), "Welcome to Classmate!");
        const TodayActivity& today = rig.session().today();
        int exercises = 0;
        for (rig.press("continue"); rig.session().page() == Page::learn; rig.press("continue")) {
            rig.waitForAnswer();
            if (rig.round().demo().isOn()) {
                continue;
            }
            QVERIFY(++exercises < 60);
            while (rig.round().phase() == ExerciseRound::Phase::asking) {
                const course::Input input = rig.round().drill()->advice({}).value();
                QVERIFY2(std::holds_alternative<Attempt>(input), qPrintable(rig.round().exercise().id));
                rig.perform(input);
            }
        }
        QVERIFY(exercises >= 10 && today.steps().size() >= 2 && !today.next());
        QCOMPARE(rig.label("greeting"), "That is all for today!");

        rig.restart();
        rig.press("todayPage");
        QCOMPARE(rig.label("greeting"), "That is all for today!");
        rig.passTime(std::chrono::days(1));
        rig.press("playPage");
        rig.restart();
        rig.session().go(ToLastPlace{});
        QVERIFY(rig.label("greeting").startsWith("Good") && rig.session().today().next() == 0U);
    }

    void anAnswerToTheWelcomeSetsTheStart_data() {
        QTest::addColumn<bool>("isReadyToPlay");
        QTest::addColumn<int>("level");
        QTest::newRow("knowsMoves") << false << 2;
        QTest::newRow("hasPlayed") << true << 4;
    }

    void anAnswerToTheWelcomeSetsTheStart() {
        LearnRig rig;
        rig.session().go(ToLastPlace{});
        rig.press(QTest::currentDataTag());
        QTEST(rig.record().setup().players[Color::black]->number(), "level");
        const std::vector<PlanStep>& steps = rig.session().today().steps();
        QTEST(steps.back().kind == PlanStep::Kind::game, "isReadyToPlay");
        QVERIFY(std::ranges::count(steps, Skill::pieces, &PlanStep::skill) == 0);
        QVERIFY(!rig.search<QWidget>("hasPlayed"));
    }

    void theWelcomeComesBackUntilItIsAnswered() {
        LearnRig rig;
        rig.session().go(ToLastPlace{});
        rig.press("playPage");
        rig.restart();
        rig.session().go(ToLastPlace{});
        LearnRig::settle();
        QVERIFY(rig.search<QWidget>("hasPlayed"));
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.session().page(), Page::learn);
        rig.restart();
        rig.session().go(ToLastPlace{});
        LearnRig::settle();
        QVERIFY(rig.search<QWidget>("findMyLevel") && !rig.search<QWidget>("hasPlayed"));
    }

    void thePlacementLeadsBackToThePlan() {
        LearnRig rig;
        rig.session().go(ToLastPlace{});
        rig.press("findMyLevel");
        PuzzleActivity& puzzles = rig.session().puzzles();
        for (int count = 0; count < Placement::positions; ++count) {
            QVERIFY(QTest::qWaitFor([&] { return puzzles.round().phase() == PuzzleRound::Phase::solving; },
                                    30'000));
            rig.press("skipPuzzle");
        }
        QVERIFY(QTest::qWaitFor([&] { return puzzles.isSetOver(); }, 30'000));
        rig.press("anotherSet");
        QCOMPARE(rig.session().today().steps().front().skill, Skill::pieces);
        QVERIFY(rig.search<QWidget>("continue"));
    }

    void aLaterStartOnTheSameDayReturnsToWhereThePersonLeftOff() {
        LearnRig rig;
        rig.openExercise("knight/2");
        rig.solve();
        rig.press("goOn");
        const QString task = rig.label("task");
        rig.restart();
        rig.session().go(ToLastPlace{});
        QCOMPARE(rig.label("task"), task);
        QCOMPARE(rig.stars("knight/2"), 3);
        rig.press("playPage");
        rig.restart();
        rig.session().go(ToLastPlace{});
        QVERIFY(rig.find<QAbstractButton>("playPage").isChecked());
    }
};

CLASSMATE_SUITE(FirstStartTest)

} // namespace classmate::test

#include "first_start_test.moc"
