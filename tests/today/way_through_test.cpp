#include "core/activities/today/today_activity.h"
#include "core/progress/mistakes.h"
#include "core/progress/placement.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/schooling.h"
#include "core/session/guidance.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

namespace classmate::test {

class WayThroughTest : public QObject {
    Q_OBJECT

    static bool goOnInPuzzles(const ActivityRig& rig, const char* offer) {
        return accept(guided(rig.session(), rig.puzzles().notice()), offer);
    }

private slots:
    void aBeginnerGetsShortSetsOfWhatTheyKnowAndNoRating() {
        const ActivityRig rig;
        answerWelcome(rig.session(), Experience::none);
        rig.puzzles().setInView(true);
        for (int count = 1; count <= puzzlesInASet; ++count) {
            QVERIFY(rig.solvePuzzle() && !rig.puzzles().showsRating());
            QCOMPARE(rig.round().task()->puzzle()->themes().needed(), ThemeSet{PuzzleTheme::hangingPiece});
            QCOMPARE(rig.puzzles().isSetOver(), count == puzzlesInASet);
            QVERIFY(count == puzzlesInASet || goOnInPuzzles(rig, "nextPuzzle"));
        }
        QVERIFY(rig.puzzles().notice().aside.endsWith("You solved 5 of 5."));
        QVERIFY(goOnInPuzzles(rig, "anotherSet") && rig.puzzles().results().empty());
    }

    void theNextLearnerGetsTheirOwnPlanAtOnce() {
        const ActivityRig rig;
        rig.session().go(Page::today);
        const QSignalSpy changed(&rig.session().today(), &TodayActivity::changed);
        QVERIFY(rig.profiles().add("Ben"));
        QVERIFY(!changed.isEmpty() && rig.session().today().next());
    }

    void continueLeadsThroughMistakesPuzzlesAndAGame() {
        using enum PlanStep::Kind;
        const ActivityRig rig;
        Session& session = rig.session();
        TodayActivity& today = session.today();
        answerWelcome(session, Experience::hasPlayed);
        recordScholarsMate(rig.learner(), "a");
        today.setMinutes(20);
        while (const auto index = today.next()) {
            const PlanStep step = today.steps()[*index];
            if (step.kind == lesson || step.kind == miniGame) {
                today.skip();
                continue;
            }
            today.goOn();
            if (step.kind == game) {
                QCOMPARE(rig.play().record().setup().players[Color::black]->number(), step.amount);
                QVERIFY(!accept(guided(session, {}), "continue"));
                rig.play().resign(Color::white);
                QVERIFY(accept(guided(session, {}), "continue"));
            }
            for (int count = 0; step.kind != game && count < step.amount; ++count) {
                QVERIFY(!today.steps()[*index].isDone && rig.solvePuzzle());
                QVERIFY(count + 1 == step.amount || goOnInPuzzles(rig, "continue"));
            }
            QVERIFY(today.steps()[*index].isDone);
        }
        for (const PlanStep::Kind kind : {repetition, puzzles, game}) {
            QVERIFY(std::ranges::count(today.steps(), kind, &PlanStep::kind) > 0);
        }
        QCOMPARE(session.page(), Page::today);
        QCOMPARE(today.greeting().title, "That is all for today!");
        today.addMore();
        QVERIFY(today.next().has_value());
    }

    void aRestartLeadsBackIntoTheStep() {
        ActivityRig rig;
        answerWelcome(rig.session(), Experience::hasPlayed);
        rig.session().today().setMinutes(20);
        const std::vector<PlanStep> steps = rig.session().today().steps();
        const auto set = std::ranges::find(steps, PlanStep::Kind::puzzles, &PlanStep::kind);
        QCOMPARE(steps.front().why, PlanStep::Why::startOfPath);
        rig.session().today().start(set - steps.begin());
        QVERIFY(rig.solvePuzzle());
        rig.restart();
        rig.session().go(ToLastPlace{});
        QCOMPARE(rig.puzzles().source().count, set->amount);
        QVERIFY(rig.solvePuzzle() && goOnInPuzzles(rig, "continue"));
    }

    void thePlacementSetsTheStart_data() {
        QTest::addColumn<bool>("solves");
        QTest::newRow("all solved") << true;
        QTest::newRow("all skipped") << false;
    }

    void thePlacementSetsTheStart() {
        QFETCH(const bool, solves);
        const ActivityRig rig;
        rig.session().go(ToPlacement{});
        for (int count = 0; count < Placement::positions; ++count) {
            QVERIFY(solves ? rig.solvePuzzle() : rig.waitFor(PuzzleRound::Phase::solving));
            if (!rig.puzzles().isSetOver()) {
                rig.puzzles().next();
            }
        }
        QVERIFY(rig.waitFor(PuzzleRound::Phase::finished));
        QVERIFY(rig.puzzles().notice().aside.contains(solves ? "is the right opponent" : "“The rook”"));
        QVERIFY(goOnInPuzzles(rig, "anotherSet") && rig.session().page() == Page::today);
        QVERIFY(puzzleTriesOf(rig.learner()).empty());
        QVERIFY(solves ? rig.puzzles().rating() > 1800 : rig.puzzles().rating() < 450);
        QCOMPARE(Schooling(rig.learner()).knowsTheRules(), solves);
        QCOMPARE(rig.play().record().setup().players[Color::black]->number() > 6, solves);
    }

    void aSkippedStepStaysOutOfAPlanOfAnotherLength() {
        SessionRig rig;
        rig.session().today().refresh();
        const QString skipped = rig.session().today().steps().front().lesson;
        rig.session().today().skip();
        rig.restart();
        TodayActivity& today = rig.session().today();
        today.setMinutes(20);
        QVERIFY(!today.steps().empty());
        QCOMPARE(std::ranges::count(today.steps(), skipped, &PlanStep::lesson), 0);
    }
};

CLASSMATE_SUITE(WayThroughTest)

} // namespace classmate::test

#include "way_through_test.moc"
