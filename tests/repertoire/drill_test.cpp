#include "core/activities/today/today_activity.h"
#include "core/session/guidance.h"
#include "tests/repertoire/repertoire_rig.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace classmate::test {

class DrillTest : public QObject {
    Q_OBJECT

    using Phase = OpeningDrill::Phase;

    /// False at the end.
    static bool waitForQuestion(OpeningDrill& drill) {
        require([&drill] { return drill.phase() != Phase::waiting; });
        drill.nextLine();
        return drill.phase() == Phase::asking;
    }

    /// Gives the lines that were asked.
    static QStringList answerAll(OpeningDrill& drill) {
        QStringList asked;
        while (waitForQuestion(drill)) {
            asked << plainNameOf(drill.line());
            drill.input().tryTyped(QString::fromStdString(toUci(drill.answer())));
        }
        return asked;
    }

    static int dueFor(const RepertoireRig& rig) {
        return openingsDueFor(rig.learner(), rig.session().data().repertoires());
    }

    static void passDays(RepertoireRig& rig, int days) { rig.passTime(std::chrono::hours(24 * days)); }

private slots:
    void aTranspositionIsAskedOnce() {
        const RepertoireRig rig;
        rig.paste("1. d4 d5 (1... Nf6 2. Nf3 d5 3. Bf4 e6 4. e3) 2. Nf3 Nf6 3. Bf4 *");
        rig.drill().start(Color::white);
        const QStringList asked = answerAll(rig.drill());
        QCOMPARE(asked.size(), 5);
        QCOMPARE(asked.filter("Bf4").size(), 1);
        QCOMPARE(rig.drill().tally().found, 5);
        QCOMPARE(dueFor(rig), 0);
    }

    void whatIsKnownComesBackLaterAndWhatIsMissedTomorrow() {
        RepertoireRig rig;
        rig.enter("e4 e5 Nf3");
        rig.drill().start(Color::white);
        answerAll(rig.drill());
        passDays(rig, 1);
        rig.restart();
        QCOMPARE(dueFor(rig), 2);

        rig.drill().start(Color::white);
        QVERIFY(waitForQuestion(rig.drill()));
        rig.drill().input().tryTyped("e4");
        QVERIFY(waitForQuestion(rig.drill()));
        rig.drill().reveal();
        rig.drill().input().tryTyped("Nf3");
        QCOMPARE(answerAll(rig.drill()), QStringList{"1. e4 e5"});
        QCOMPARE(drillNotice(rig.drill()).explanation.sentence, "Moves that you knew at once: 1 of 2.");
        passDays(rig, 1);
        rig.drill().start(Color::white);
        QCOMPARE(answerAll(rig.drill()), QStringList{"1. e4 e5"});
        passDays(rig, 2);
        QCOMPARE(dueFor(rig), 2);
    }

    void newPositionsComeLineByLineUpToTheLimit() {
        const RepertoireRig rig;
        rig.paste("1. e4 a5 (1... h5 2. d4) (1... e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3) 2. d4 *");
        rig.drill().start(Color::white, 3);
        QCOMPARE(answerAll(rig.drill()), (QStringList{"", "1. e4 e5", "1. e4 e5 2. Nf3 Nc6"}));
        QCOMPARE(rig.drill().tally().stillDue, 3);
    }

    void anotherMoveInTheRepertoireMakesItsPositionNew() {
        const RepertoireRig rig;
        rig.enter("e4 e5 Nf3");
        rig.drill().start(Color::white);
        answerAll(rig.drill());
        rig.editor().removeMove();
        rig.editor().undo();
        QCOMPARE(dueFor(rig), 0);
        rig.editor().removeMove();
        rig.enter("e4 e5 Nc3");
        QCOMPARE(dueFor(rig), 1);
    }

    void aMissShowsTheNoteOrTheCoachsReason() {
        const RepertoireRig rig;
        rig.paste("1. e4 e5 {Stand firm.} 2. Nf3 Nc6 *", Color::black);
        OpeningDrill& drill = rig.drill();
        const auto miss = [&drill](const QString& move) {
            waitForQuestion(drill);
            drill.input().tryTyped(move);
            require([&drill] { return drill.miss().onAnswer.has_value(); });
            return drillNotice(drill);
        };
        drill.start(Color::black);
        const Notice sound = miss("c5");
        QCOMPARE(sound.explanation.text(), "Your repertoire plays e5. Stand firm. Make the move to go on.");
        QVERIFY(sound.aside.startsWith("c5 is a sound move too"));
        drill.input().tryTyped("e5");
        const Notice weak = miss("Qh4");
        QVERIFY2(weak.explanation.sentence.contains("e5"), qPrintable(weak.explanation.sentence));
        QVERIFY2(weak.aside.startsWith("Qh4 is weaker.") && weak.aside.contains("queen"),
                 qPrintable(weak.aside));
    }

    void anUnsoundMoveIsWarnedOfAndNeverPraised() {
        const RepertoireRig rig;
        rig.enter("e4 e5 Ba6");
        OpeningDrill& drill = rig.drill();
        drill.start(Color::white);
        QVERIFY(waitForQuestion(drill));
        drill.input().tryTyped("e4");
        QCOMPARE(drillNotice(drill).kind, Notice::Kind::right);
        QVERIFY(!drillNotice(drill).explanation.sentence.isEmpty());
        QVERIFY(waitForQuestion(drill));
        drill.input().tryTyped("Nf3");
        QVERIFY(drillNotice(drill).explanation.sentence.startsWith("I think that Ba6 is a mistake."));
        QVERIFY(waitUntil([&] { return drill.miss().onAnswer.has_value(); }));
        QVERIFY(drillNotice(drill).aside.startsWith("Your move Nf3 is better."));
        for (const Phase next : {Phase::asking, Phase::over}) {
            drill.input().tryTyped("Ba6");
            QCOMPARE(drillNotice(drill).kind, Notice::Kind::blunder);
            QVERIFY(waitUntil([&] { return drill.phase() == Phase::lineOver; }));
            QVERIFY(drillNotice(drill).explanation.text().contains("bishop"));
            drillNotice(drill).offers.front().accept();
            QCOMPARE(drill.phase(), next);
        }
    }

    void aMissIsDoneOnlyOnceRepeatedAndIsNotCelebrated() {
        const RepertoireRig rig;
        rig.enter("e4");
        OpeningDrill& drill = rig.drill();
        drill.start(Color::white);
        QVERIFY(waitForQuestion(drill));
        drill.reveal();
        drill.input().tryTyped("e4");
        QCOMPARE(drill.tally().done, 0);
        answerAll(drill);
        QCOMPARE(drill.tally().done, 1);
        QCOMPARE(drillNotice(drill).kind, Notice::Kind::coach);
        drill.startAgain();
        answerAll(drill);
        QCOMPARE(drillNotice(drill).kind, Notice::Kind::celebration);
    }

    void dueLinesAreAStepOfThePlanAndOfTheReport() {
        const RepertoireRig rig;
        rig.enter("e4 e5 Nf3");
        rig.enter("d4 d5", Color::black);
        const ProgramRun report = runCli({"report", "--json", "--data-dir", rig.path()});
        QVERIFY2(report.output.contains(R"("kind":"openings")"), qPrintable(report.output));
        TodayActivity& today = rig.session().today();
        rig.session().go(Page::today);
        QCOMPARE(titleOf(today.steps().front()), "Practise 3 moves of your openings");
        today.goOn();
        QCOMPARE(rig.session().page(), Page::openings);
        QCOMPARE(answerAll(rig.drill()), (QStringList{"", "1. e4 e5", "1. d4"}));
        QVERIFY(today.steps().front().isDone);
        QCOMPARE(guided(rig.session(), drillNotice(rig.drill())).offers.front().name, "continue");
    }
};

CLASSMATE_SUITE(DrillTest)

} // namespace classmate::test

#include "drill_test.moc"
