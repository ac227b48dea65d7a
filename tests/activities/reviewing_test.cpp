#include "core/activities/games/move_notices.h"
#include "core/activities/games/review_notices.h"
#include "core/text/language.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class ReviewingTest : public QObject {
    Q_OBJECT

    static void type(const SessionRig& rig, const QString& moves) {
        for (const QString& move : moves.split(' ')) {
            rig.review().input().tryTyped(move);
        }
    }

    [[nodiscard]] static bool tryAgainWith(const SessionRig& rig, const QString& pgn,
                                           const QString& wrongMove) {
        ReviewActivity& review = rig.review();
        rig.openPasted(pgn);
        require([&] { return review.analysis().state() == GameAnalysis::State::done; });
        if (!accept(reviewNotice(review), "practise")) {
            return false;
        }
        type(rig, wrongMove);
        return waitUntil([&] { return review.retry()->step == Retry::Step::wrong; });
    }

private slots:
    void aRealGameKeepsItsMoves() {
        const SessionRig rig;
        rig.startGame();
        rig.type("f3 e5 g4 Qh4");
        rig.review().show(rig.play().game().document());
        rig.review().forward();
        QVERIFY(!rig.review().editor().canDelete());
        type(rig, "d5");
        rig.review().editor().promoteVariation();
        QCOMPARE(reviewNotice(rig.review()).explanation.title, "This is now a copy");
        const Game copy = readGame(rig.review().editor().document()->source().path).value();
        QVERIFY(copy.result() == Result::unfinished && copy.mainLine().size() == 2);
        QCOMPARE(readGame(rig.savedFiles().at(0))->mainLine().size(), 4U);
    }

    void aFinishedGameDoesNotGrow() {
        const SessionRig rig;
        rig.openPasted("1. e4 e5 1-0");
        for (const char* move : {"Nf3", "d4", "Nf3"}) {
            rig.review().goTo(rig.review().game().last());
            type(rig, move);
        }
        QCOMPARE(rig.gamesWith("1. e4 e5 (1... e5 2. Nf3 (2. d4)) 1-0"), 1);
    }

    void aPassStaysInItsVariation() {
        const SessionRig rig;
        rig.openPasted("1. e4 e5 (1... c5 2. -- d5) 1-0");
        GameEditor& editor = rig.review().editor();
        for (std::optional node = editor.game().alternative(editor.game().last()); node;
             node = editor.game().next(*node)) {
            editor.goTo(*node);
            QVERIFY(!editor.canPromote());
        }
        QVERIFY(!editor.canPlayOn());
    }

    void aPositionOfAVariationIsPlayedOnAgainstTheComputer() {
        const SessionRig rig;
        rig.openPasted("1. e4 e5 1-0");
        type(rig, "d4 d5");
        rig.review().askToPlayOn();
        GameSetup setup = rig.review().proposal().value();
        QCOMPARE(setup.learner(), Color::white);
        QVERIFY(rig.session().page() == Page::games && rig.review().stepOut() && !rig.review().proposal());

        setup.players[Color::black] = OpponentSpec::level(7);
        rig.review().playOn(setup);
        QVERIFY(rig.session().page() == Page::play && rig.shows("d4 d5"));
        QCOMPARE(rig.play().record().setup(), setup);
    }

    void theReviewOpensWithOneThingDoneWellAndOneToLearn() {
        const SessionRig rig;
        ReviewActivity& review = rig.review();
        rig.openPasted("1. e4 e5 2. Nf3 Qg5 3. Nxg5 d6 4. Qg4 Bxg4 5. a3 h6 6. a4 hxg5 *");
        require([&] { return review.analysis().state() == GameAnalysis::State::done; });
        const Notice opening = reviewNotice(review);
        QCOMPARE(opening.explanation.title, "One thing done well, and one to learn");
        QCOMPARE(opening.explanation.steps.size(), 2);
        QVERIFY(opening.explanation.steps[0].startsWith("Done well, at move 3: A good capture."));
        QCOMPARE(opening.explanation.steps[1], "To learn, at move 4: That move could cost you your queen.");
        QVERIFY(accept(opening, "bestMoment"));
        QCOMPARE(review.plyOf(review.node()), 4U);
        QVERIFY(accept(opening, "worstMoment"));
        QCOMPARE(review.plyOf(review.node()), 6U);
    }

    void aGameThatIsGoneIsSaidToBe() {
        const SessionRig rig;
        rig.session().go(ToOwnGame{"imported-1-0", 3});
        QTRY_COMPARE(rig.session().library().message().text, "That game is no longer among your games.");
    }

    void aWrongTryDoesNotGiveTheAnswerAway() {
        const SessionRig rig;
        QVERIFY(tryAgainWith(rig, "1. e4 e5 2. Bc4 Nc6 3. Qf3 a6 4. a3 *", "d3"));
        const Notice notice = reviewNotice(rig.review());
        QCOMPARE(notice.explanation.title, "That lets a checkmate slip");
        QVERIFY(std::ranges::count(notice.explanation.marks, "f7"_sq, &Mark::to) == 0 &&
                !notice.explanation.text().contains("f7"));
        QVERIFY(accept(notice, "showAnswer") && !rig.review().retries().isSolved(6));
        QCOMPARE(rig.review().shownPosition(), historyOf("e4 e5 Bc4 Nc6 Qf3 a6 Qxf7").current());
        QVERIFY(!rig.review().editor().canUndo());
    }

    void aTryGoesOnInAnotherLanguage() {
        const SessionRig rig;
        QVERIFY(tryAgainWith(rig, "1. e4 e5 2. Bc4 Nc6 3. Qf3 a6 4. a3 *", "d3"));
        rig.session().settings().set(&Preferences::language, QString("de"));
        QVERIFY(waitUntil([] { return currentLanguage() == "de"; }));
        QVERIFY(rig.review().retry() && rig.review().retry()->ply == 6);
    }

    void aClassIsToldWhatIsWrongWithoutTheAnswer_data() {
        QTest::addColumn<QString>("moves");
        QTest::newRow("a loss") << "e4 e5 Nf3 Nc6 Ng5";
        QTest::newRow("a miss") << "e4 e5 Bc4 Nc6 Qf3 a6 a3";
        QTest::newRow("a quiet fault") << "e4 e5 Ke2";
    }

    void aClassIsToldWhatIsWrongWithoutTheAnswer() {
        QFETCH(const QString, moves);
        History before = historyOf(moves);
        const Move played = *before.lastMove();
        before.takeBack();
        Engine engine(coachEngine);
        const Assessment fault = assess(Searches(engine, ReviewOptions().nodes), before, played);
        const Explanation told = explainWithoutBetterMove(fault);
        QVERIFY(fault.reason && !told.title.isEmpty());
        QVERIFY2(!told.text().contains("Better") && !told.text().contains("possible"),
                 qPrintable(told.text()));
        QCOMPARE(std::ranges::count(told.marks, Mark::Tone::help, &Mark::tone), 0);
    }

    void aTryThatStalematesDoesNotOfferTheAnswer() {
        const SessionRig rig;
        QVERIFY(tryAgainWith(rig, "[FEN \"7k/8/6K1/8/8/8/8/5Q2 w\"] 1. Qf7 *", "Qf7"));
        QVERIFY(reviewNotice(rig.review()).explanation.text().contains("stalemate") &&
                !accept(reviewNotice(rig.review()), "showMe"));
    }

    void duplicatesAreCounted() {
        const SessionRig rig;
        rig.import("1. e4 *\n1. d4 *");
        rig.import("1. e4 *\n1. d4 *");
        QCOMPARE(rig.session().library().message().text,
                 "No new game came in from “Pasted”. The library already had 2 games.");
    }
};

CLASSMATE_SUITE(ReviewingTest)

} // namespace classmate::test

#include "reviewing_test.moc"
