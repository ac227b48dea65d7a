#include "core/files/whole_file.h"
#include "core/session/guidance.h"
#include "core/storage/game_file.h"
#include "tests/support/suite.h"
#include "tests/window/games_page/games_rig.h"
#include "ui/pages/games/chances_graph.h"
#include "ui/pages/games/game_rows.h"

namespace classmate::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static bool hasArrow(const GamesRig& rig, Mark::Tone tone, Square from, Square to) {
        const Marks& marks = rig.board().scene().marks;
        return std::ranges::find(marks, Mark{Mark::Shape::arrow, tone, from, to}) != marks.end();
    }

private slots:
    void aGameIsImportedReviewedRetriedAndCommentedOn() {
        GamesRig rig;
        const QString file = rig.path("club.pgn");
        QVERIFY(writeAtomically(file, scholarsMate));
        rig.press("gamesPage");
        rig.press("import");
        rig.chooseFile(file);
        QVERIFY(rig.waitForReview());
        rig.press("otherSide");
        QVERIFY(rig.card().sentence().contains("To learn, at move 3: That move allowed checkmate"));
        QVERIFY(!rig.search<ChancesGraph>() && !rig.search<QLabel>("blackAccuracy") &&
                !rig.search<QLabel>("scoreLegend"));
        rig.press("figures");

        rig.press("nextMistake");
        QCOMPARE(rig.card().badge(), "?? Blunder");
        QVERIFY(rig.card().title().contains("allowed checkmate in 1 move"));
        QVERIFY(hasArrow(rig, Mark::Tone::own, "g8"_sq, "f6"_sq) &&
                hasArrow(rig, Mark::Tone::danger, "h5"_sq, "f7"_sq));
        const QString accuracy = rig.find<QLabel>("blackAccuracy").text();

        rig.press("tryAgain");
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5"));
        QCOMPARE(std::ranges::count(rig.board().scene().marks, Mark::Tone::help, &Mark::tone), 0);
        rig.drag("d7"_sq, "d6"_sq);
        QVERIFY(rig.waitForBadge("Not yet"));
        QVERIFY(hasArrow(rig, Mark::Tone::danger, "h5"_sq, "f7"_sq));
        rig.press("tryAgain");
        rig.click("g7"_sq);
        rig.click("g6"_sq);
        QVERIFY(rig.waitForBadge("✓ Well done"));
        rig.press("summary");
        QVERIFY(rig.card().sentence().contains("Put right, at move 3"));

        rig.press("nextMistake");
        rig.writeComment("Look at f7 first");
        rig.restart();

        rig.press("gamesPage");
        QVERIFY(rig.waitForList(1));
        rig.clickAt(*rig.find<GameRows>().viewport(), rig.find<GameRows>().rectOfRow(0).center());
        QVERIFY(rig.waitForReview());
        QCOMPARE(rig.review().analysis().percentDone(), 0);
        QCOMPARE(rig.board().squares().bottom(), Color::black);
        rig.press("figures");
        QCOMPARE(rig.find<QLabel>("blackAccuracy").text(), accuracy);
        QCoreApplication::processEvents();
        rig.clickAt(rig.find<ChancesGraph>(), rig.find<ChancesGraph>().pointAfter(6));
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6"));
        QCOMPARE(rig.find<CommentBox>().toPlainText(), "Look at f7 first");
        QCOMPARE(QFileInfo(file).size(), qstrlen(scholarsMate));
    }

    void theOpponentsMistakeIsNotCalledYours() {
        GamesRig rig;
        rig.paste(scholarsMate);
        QVERIFY(rig.waitForReview());
        QCOMPARE(rig.card().title(), "No big mistakes by White");
        rig.key(Qt::Key_End);
        rig.key(Qt::Key_Left);
        QCOMPARE(rig.card().title(), "3... Nf6 · Black allowed checkmate");
        QVERIFY(!rig.search<QPushButton>("tryAgain"));
        rig.press("showMe");
        QTRY_VERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"));
        QTRY_VERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6"));
    }

    void theReviewWaitsWhileItsLessonIsRead() {
        GamesRig rig;
        rig.paste(scholarsMate);
        QVERIFY(rig.waitForReview());
        rig.press("otherSide");
        rig.press("nextMistake");
        rig.press("learnMore");
        QVERIFY(!rig.search<GamesPage>());
        rig.press("gamesPage");
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6"));
    }

    void theGameShowsBeforeItsAnalysisWhichCanBeCancelled() {
        GamesRig rig;
        answerWelcome(rig.session(), Experience::hasPlayed);
        rig.press("gamesPage");
        connect(&rig.review(), &ReviewActivity::opened, this,
                [&rig] { rig.find<QPushButton>("cancelAnalysis").click(); });
        rig.paste(scholarsMate);
        QTRY_VERIFY(rig.search<QPushButton>("analyse"));
        rig.press("next");
        QVERIFY(rig.shows("e4") && !rig.search<ChancesGraph>());
        rig.press("analyse");
        QVERIFY(rig.waitForReview());
        QVERIFY2(rig.search<ChancesGraph>(), "Someone who has played before sees the graph unasked.");
    }
};

CLASSMATE_SUITE(ReviewTest)

} // namespace classmate::test

#include "review_test.moc"
