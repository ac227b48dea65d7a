#include "core/formats/game_reader.h"
#include "tests/support/suite.h"
#include "tests/window/games_page/games_rig.h"

#include <QBuffer>

namespace classmate::test {

/// The review of games as clubs and studies have them.
class ClubGamesTest : public QObject {
    Q_OBJECT

    /// Opens a refused game at its bad move. `mended` gets the game that comes of it.
    void correct(GamesRig& rig, QByteArray pgn, std::optional<Game>& mended) {
        QBuffer file(&pgn);
        file.open(QIODevice::ReadOnly);
        rig.press("gamesPage");
        connect(&rig.review(), &ReviewActivity::corrected, this,
                [&mended](const Game& game) { mended = game; });
        rig.review().correct(GameReader(file).next().value().error());
        WindowRig::settle();
    }

private slots:
    void scoresAreWhitesAndComeFromTheAnalysis() {
        GamesRig rig;
        rig.paste("1. e4 {[%eval -9.0]} e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 {[%eval 7.0]} *");
        QVERIFY(rig.waitForReview());
        const auto& rows = rig.find<MoveTree>();
        QVERIFY(rows.describeRow(0).endsWith("3. Qxe5+?? Nxe5"));
        rig.press("figures");
        QVERIFY(rows.describeRow(0).contains(QRegularExpression(R"(Qxe5\+\?\? −\d+\.\d Nxe5$)")));
    }

    void aDrawnArrowDoesNotStayForTheNextGame() {
        GamesRig rig;
        rig.paste("1. e4 1-0");
        QVERIFY(rig.waitForReview());
        rig.drag("g1"_sq, "f3"_sq, Qt::RightButton);
        QVERIFY(rig.board().sketch().marks() != Marks());
        rig.paste("1. d4 0-1");
        QTRY_VERIFY(rig.search<MoveTree>() && rig.moveList() == "1. d4 Black won");
        QCOMPARE(rig.board().sketch().marks(), Marks());
    }

    void aChapterHasItsTitleAndItsSide() {
        GamesRig rig;
        rig.paste(R"([ChapterName "My defence"] [Orientation "black"] 1. e4 c6 *)");
        QVERIFY(rig.waitForReview());
        QCOMPARE(rig.find<QLabel>("reviewHeading").text(), "My defence");
        QVERIFY(rig.find<QLabel>("reviewFacts").text().startsWith("Caro"));
        QCOMPARE(rig.board().squares().bottom(), Color::black);
        QCOMPARE(rig.review().side(), Color::black);
    }

    void everyGlyphShows() {
        GamesRig rig;
        rig.paste("1. e4 $1 $14 e5 $7 $10 2. Ba6 $3 $17 *");
        QVERIFY(rig.waitForReview());
        QCOMPARE(rig.moveList(), "1. e4 += e5 □ = 2. Ba6 () ∓");
        QVERIFY(rig.find<MoveTree>().describeRow(0).startsWith("1. e4! +="));
        QVERIFY(rig.find<MoveTree>().describeRow(0).endsWith("2. Ba6?? (!!) ∓"));
    }

    void aPassIsSteppedThroughAndNotJudged() {
        GamesRig rig;
        rig.paste("1. d4 -- 2. Bf4 *");
        QVERIFY(rig.waitForReview());
        QCOMPARE(rig.moveList(), "1. d4 -- 2. Bf4");
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Right);
        QVERIFY(rig.card().sentence().startsWith("No move is given for Black"));
        rig.key(Qt::Key_Right);
        QVERIFY(rig.board().scene().board.occupied().contains("f4"_sq));
    }

    void aDiagramShowsWithItsTextAndMarks() {
        GamesRig rig;
        rig.paste(R"([FEN "8/8/4p3/8/3P4/8/8/8 w - - 0 1"] {All alone. [%csl Rd4]} *)");
        QVERIFY(rig.waitForReview());
        rig.drag("d4"_sq, "d5"_sq);
        rig.type("e4");
        QCOMPARE(rig.board().scene().board.occupied(), "d4"_sq | "e6"_sq);
        QCOMPARE(std::ranges::count(rig.board().sketch().marks(), "d4"_sq, &Mark::from), 1);
        QCOMPARE(rig.card().title(), "A diagram");
        QCOMPARE(rig.find<CommentBox>().toPlainText(), "All alone.");
        QCOMPARE(rig.moveList(), "All alone.");
    }

    void aBadMoveIsCorrectedAndAWrongCorrectionUndone() {
        std::optional<Game> mended;
        GamesRig rig;
        correct(rig, "1. e4 e5 2. Nf4 Nc6 3. Nxe5 {Bold} 1-0", mended);
        QVERIFY(rig.shows("e4 e5"));
        QCOMPARE(rig.card().title(), "The file’s move 2. Nf4 cannot be played");
        rig.type("Nh3");
        QCOMPARE(rig.card().title(), "The file’s move 3. Nxe5 cannot be played");
        rig.press("undoCorrection");
        rig.press("back");
        rig.press("badMove");
        QVERIFY(rig.shows("e4 e5") && !mended);
        rig.drag("g1"_sq, "f3"_sq);
        QCOMPARE(mended.value().mainLine().size(), 5U);
        QCOMPARE(mended->notes(mended->last()).comment, "Bold");
        QCOMPARE(mended->result(), Result::whiteWins);
    }

    void whatCameBeforeABadMoveCanBeKept() {
        std::optional<Game> mended;
        GamesRig rig;
        correct(rig, "1. e4 e5 2. Ke3 1/2-1/2", mended);
        rig.key(Qt::Key_Delete);
        rig.type("Ke3");
        QCOMPARE(rig.moveList(), "1. e4 e5 Draw");
        rig.press("keepWhatCameBefore");
        QCOMPARE(mended.value().mainLine().size(), 2U);
        QCOMPARE(mended->result(), Result::draw);
    }

    void aCommentHasParagraphsAndKeepsThemWhenTooMuchIsPasted() {
        GamesRig rig;
        rig.paste("1. e4 1-0");
        QVERIFY(rig.waitForReview());
        rig.writeComment("One");
        rig.key(Qt::Key_Return, Qt::ShiftModifier);
        rig.key(Qt::Key_Return, Qt::ShiftModifier);
        rig.typeText("Two");
        QApplication::clipboard()->setText(QString(GameEditor::longestComment, 'x'));
        rig.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.card().title(), "That comment would be too long");
        rig.typeText(" more");
        QCOMPARE(rig.find<CommentBox>().toPlainText(), "One\n\nTwo more");
        rig.press("next");
        rig.press("back");
        QCOMPARE(rig.find<CommentBox>().toPlainText(), "One\n\nTwo more");
    }
};

CLASSMATE_SUITE(ClubGamesTest)

} // namespace classmate::test

#include "club_games_test.moc"
