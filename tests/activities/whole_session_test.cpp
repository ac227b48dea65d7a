#include "core/activities/play/coach_notices.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/summary.h"
#include "core/session/guidance.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTest>

namespace classmate::test {

class WholeSessionTest : public QObject {
    Q_OBJECT

private slots:
    void aLearnerPlaysReviewsLearnsAndSolvesWithNoWidget() {
        const ActivityRig rig;
        Session& session = rig.session();
        session.go(ToLastPlace{});
        QVERIFY(session.page() == Page::today);
        answerWelcome(session, Experience::knowsMoves);

        session.settings().set(&Preferences::coach, CoachMode::quiet);
        rig.startGame(
            {.players = {{std::nullopt, OpponentSpec::level(11)}}, .start = historyOf("f3 e5").current()});
        rig.type("g4");
        QVERIFY(waitUntil([&] { return rig.play().phase() == PlayActivity::Phase::over; }));

        QVERIFY(accept(coachedNotice(session.coach()), "review") && session.page() == Page::games);
        QCOMPARE(rig.review().editor().document(), rig.play().game().document());
        QVERIFY(waitUntil([&] { return mistakesWaiting(rig.learner()).due == 1; }));
        QCOMPARE(rig.review().keyMoments(), std::vector<std::size_t>{0});

        session.go(ToLesson{"checkmate"});
        rig.waitForExercise();
        rig.solveExercise();
        QCOMPARE(rig.learner().stars("checkmate/1"), 3);

        session.go(ToPuzzles{PuzzleTheme::fork});
        rig.puzzles().setInView(true);
        QVERIFY(rig.solvePuzzle() && session.page() == Page::puzzles);
        QVERIFY(puzzleRatingOf(rig.learner()).rating > startingPointFor(Experience::knowsMoves).puzzleRating);

        QCOMPARE(rig.learner().history().size(), 5U);
        QVERIFY(QApplication::allWidgets().isEmpty());
    }

    void aChangeOfLanguageKeepsAllThatIsOpen() {
        const ActivityRig rig;
        rig.startGame();
        rig.type("e4 e5");
        rig.openPasted("1. d4 d5 *");
        rig.review().forward();
        rig.speak("de");
        QVERIFY(rig.shows("e4 e5") && rig.review().isOpen() && rig.review().plyOf(rig.review().node()) == 0U);
    }

    void aNoteOnTheGameInPlayStaysAsTheGameGoesOn() {
        const ActivityRig rig;
        rig.startGame();
        rig.type("e4 e5");
        rig.review().open(rig.listed().at(0));
        QVERIFY(waitUntil([&] { return rig.review().isOpen(); }));
        rig.review().editor().setComment("Mine");
        rig.type("Nf3");
        QVERIFY(!rig.review().isOpen() && rig.savedFiles().size() == 1);
        QCOMPARE(rig.gamesWith("{Mine}"), 1);
        QCOMPARE(rig.gamesWith("Nf3"), 1);
    }

    void aLateCommentDoesNotBringADeletedGameBack() {
        const ActivityRig rig;
        rig.startGame();
        rig.type("e4 e5");
        const std::vector<GameId> games = rig.listed();
        rig.type("Qh5");
        rig.session().library().remove(games);
        QVERIFY(waitUntil([&] { return !rig.session().coach().isThinking(); }));
        QVERIFY(rig.listed().empty() && rig.savedFiles().isEmpty() && rig.play().record().isBlank());
    }

    void aGameTypedInUpToMateGetsItsResultAndCanStillBeChanged() {
        const ActivityRig rig;
        rig.openPasted("1. f3 e5 2. g4 *");
        rig.review().goTo(rig.review().game().last());
        rig.review().input().tryTyped("Qh4");
        QCOMPARE(rig.gamesWith("Qh4# 0-1"), 1);
        rig.review().editor().deleteFromHere();
        QCOMPARE(rig.gamesWith("g4 *"), 1);
    }

    void anotherEncodingReplacesAFilesGamesButNotThoseWithNotes() {
        const ActivityRig rig;
        rig.session().go(
            ToFile{rig.writeFile("club.pgn", "[White \"Pawe\xB3\"]\n1. e4 *\n\n[White \"Jan\"]\n1. d4 *\n")});
        LibraryActivity& library = rig.session().library();
        QVERIFY(waitUntil([&] { return library.message().encoding == "windows-1252"; }));
        rig.review().open(rig.listed().at(1));
        QVERIFY(waitUntil([&] { return rig.review().isOpen(); }));
        rig.review().editor().setComment("Mine");
        library.reimport("windows-1250");
        QVERIFY(waitUntil([&] { return library.message().encoding == "windows-1250"; }));
        QVERIFY(rig.listed().size() == 2 && rig.gamesWith("Paweł") == 1 && rig.gamesWith("{Mine}") == 1);
    }
};

CLASSMATE_SUITE(WholeSessionTest)

} // namespace classmate::test

#include "whole_session_test.moc"
