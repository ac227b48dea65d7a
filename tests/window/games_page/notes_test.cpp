#include "core/files/whole_file.h"
#include "core/library/game_store.h"
#include "core/storage/game_file.h"
#include "tests/support/suite.h"
#include "tests/window/games_page/games_rig.h"

namespace classmate::test {

class NotesTest : public QObject {
    Q_OBJECT

    /// As a new start would find it, with no orderly exit.
    static Game storedGame(const GamesRig& rig) {
        return readGame(rig.review().editor().document()->source().path).value();
    }

private slots:
    void aVariationIsSavedPromotedDeletedAndBroughtBack() {
        GamesRig rig;
        rig.paste("1. e4 e5 2. Nf3 *");
        QVERIFY(rig.waitForReview());
        rig.press("next");
        rig.drag("c7"_sq, "c5"_sq);
        rig.type("Nc3");
        const QString withVariation = "1. e4 e5 | Variation: 1... c5 2. Nc3 | 2. Nf3";
        QCOMPARE(rig.moveList(), withVariation);
        QCOMPARE(storedGame(rig).position(NodeId{4}).board(), rig.board().scene().board);

        rig.press("promote");
        QCOMPARE(rig.moveList(), "1. e4 c5 | Variation: 1... e5 2. Nf3 | 2. Nc3");
        QVERIFY(rig.waitForReview());
        rig.key(Qt::Key_Left);
        rig.key(Qt::Key_Down);
        QVERIFY(rig.shows("e4 e5"));
        rig.press("deleteMoves");
        QCOMPARE(rig.moveList(), "1. e4 c5 2. Nc3");
        rig.press("undoEdit");
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.moveList(), withVariation);
        QCOMPARE(storedGame(rig).move(storedGame(rig).last()).to(), "f3"_sq);
    }

    void deletingALineLeavesItsAlternatives() {
        GamesRig rig;
        rig.paste("1. e4 ({Or else} 1. d4 d5) *");
        QVERIFY(rig.waitForReview());
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Down);
        QCOMPARE(rig.moveList(), "1. e4 | Variation: Or else | 1. d4 d5");
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_Delete);
        QCOMPARE(rig.moveList(), "Or else | 1. d4 d5");
    }

    void aCommentIsSavedWhileItIsTypedAndKeepsItsArrows() {
        GamesRig rig;
        rig.paste("1. e4 {[%cal Gg1f3]} 1-0");
        QVERIFY(rig.waitForReview());
        rig.press("next");
        QCOMPARE(std::ranges::count(rig.board().sketch().marks(),
                                    Mark{Mark::Shape::arrow, Mark::Tone::help, "g1"_sq, "f3"_sq}),
                 1);
        rig.writeComment("<b>x} [%clk 0:01:00]");
        QTRY_COMPARE(storedGame(rig).notes(NodeId{1}).comment, "<b>x} [\u2060%clk 0:01:00] [%cal Gg1f3]");
    }

    void theGameInProgressGoesOnWithItsNewComment() {
        GamesRig rig;
        rig.startForTwo();
        rig.type("e4 e5");
        QVERIFY(rig.openSavedGame(0));
        rig.writeComment("Before");
        rig.key(Qt::Key_Return);
        rig.writeComment("");
        rig.key(Qt::Key_End);
        rig.typeText(" it all");
        rig.press("playPage");
        rig.type("Nf3");
        QVERIFY(rig.waitForPersonsTurn());
        rig.press("gamesPage");
        QVERIFY(rig.waitForList(1));
        const auto saved = readGame(rig.savedFiles().at(0));
        QCOMPARE(saved->mainLine().size(), 3U);
        QCOMPARE(saved->notes(NodeId::start).comment, "Before it all");

        rig.restart();
        QVERIFY(rig.openSavedGame(0));
        QCOMPARE(rig.find<CommentBox>().toPlainText(), "Before it all");
    }

    void theGameInProgressLeavesTheBoardWhenItIsDeleted() {
        GamesRig rig;
        rig.startForTwo();
        rig.type("e4 e5");
        rig.press("gamesPage");
        QVERIFY(rig.waitForList(1));
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.waitForList(0));
        QCOMPARE(rig.plies(), 0U);
    }
};

CLASSMATE_SUITE(NotesTest)

} // namespace classmate::test

#include "notes_test.moc"
