#include "core/storage/game_file.h"
#include "tests/support/suite.h"
#include "tests/window/games_page/games_rig.h"
#include "ui/access/announcer.h"
#include "ui/panels/move_entry.h"

#include <QComboBox>
#include <QMenu>
#include <QSignalSpy>

namespace classmate::test {

class AnnotatingTest : public QObject {
    Q_OBJECT

    /// As a new start would find them, on one line.
    static QString storedMoves(const GamesRig& rig) {
        const Game game = readGame(rig.review().editor().document()->source().path).value();
        return QString::fromUtf8(pgnOf(game)).section("\n\n", 1).simplified();
    }

    static void draw(GamesRig& rig, Square from, Square to, Qt::KeyboardModifiers keys) {
        const auto pointOf = [&rig](Square square) {
            return rig.board().mapTo(&rig.window(), rig.board().squares().centerOf(square).toPoint());
        };
        QWindow* window = rig.window().windowHandle();
        QTest::mousePress(window, Qt::RightButton, keys, pointOf(from));
        QTest::mouseMove(window, pointOf(to));
        QTest::mouseRelease(window, Qt::RightButton, keys, pointOf(to));
    }

    static void clickMove(GamesRig& rig, NodeId node) {
        WindowRig::settle();
        const auto& tree = rig.find<MoveTree>();
        rig.clickAt(*tree.viewport(), tree.rectOfMove(node).center());
    }

private slots:
    void theTreeIsWorkedByMouseAndKeys() {
        GamesRig rig;
        rig.paste("{Hello [%csl Ra1]} 1. e4 e5 (1... c5 $5 {Sharp.} 2. Nf3 (2. c3)) 2. Nf3 1-0");
        QVERIFY(rig.waitForReview());
        QCOMPARE(rig.moveList(), "Hello | 1. e4 e5 | Variation: 1... c5 Sharp. | 2. Nf3 | Variation: 2. c3 | "
                                 "2. Nf3 White won");
        const QSignalSpy said(rig.window().findChild<Announcer*>(), &Announcer::said);
        clickMove(rig, NodeId{3});
        QVERIFY(rig.shows("e4 c5"));
        QTRY_VERIFY(!said.isEmpty() && said.last().at(0).toString().contains("Interesting move. Sharp."));

        auto& tree = rig.find<MoveTree>();
        tree.setFocus(Qt::TabFocusReason);
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Down);
        QVERIFY(rig.shows("e4 c5 c3") && tree.hasFocus());
        QCOMPARE(tree.currentIndex().data(Qt::AccessibleTextRole), "2. c3, in a variation 2 deep");
        rig.key(Qt::Key_Left);
        QVERIFY(tree.currentIndex().data(Qt::AccessibleDescriptionRole).toString().contains("Sharp."));
        rig.key(Qt::Key_End);
        QVERIFY(rig.shows("e4 e5 Nf3"));
    }

    void aDeepTreeWithALongWordStaysInSight() {
        Game game;
        NodeId node = NodeId::start;
        for (int depth = 0; depth < 200; ++depth) {
            game.add(node, Move::null());
            node = game.add(node, Move::null());
        }
        game.notes(node).comment = std::string(500, 'w');
        const MoveFlow flow(game, {}, 300);
        QCOMPARE(flow.lines().back().depth, 200);
        for (const MoveFlow::Line& line : flow.lines()) {
            QVERIFY(line.runs.back().left + line.runs.back().width <= 300);
        }
        const Theme theme;
        MoveTree tree(theme);
        tree.resize(300, 200);
        tree.show();
        tree.setGame(game);
        tree.setCurrent(node);
        QVERIFY(tree.viewport()->rect().contains(tree.rectOfMove(node)));
    }

    void glyphsAreSetFromTheMenu() {
        GamesRig rig;
        rig.paste("1. e4 e5 *");
        QVERIFY(rig.waitForReview());
        clickMove(rig, NodeId{2});
        rig.press("signs");
        auto& menu = rig.find<QMenu>();
        rig.chooseFromMenu("positionGlyphs");
        QMenu* positions = menu.findChild<QAction*>("positionGlyphs")->menu();
        QTRY_VERIFY(positions->isVisible());
        QTest::mouseClick(positions, Qt::LeftButton, {},
                          positions->actionGeometry(positions->findChild<QAction*>("glyph16")).center());
        QCOMPARE(rig.moveList(), "1. e4 e5 ±");
        QCOMPARE(storedMoves(rig), "1. e4 e5 $16 *");
        rig.press("undoEdit");
        QCOMPARE(rig.moveList(), "1. e4 e5");
    }

    void arrowsInFourColoursStayWithTheirMove() {
        GamesRig rig;
        rig.paste("1. e4 *");
        QVERIFY(rig.waitForReview());
        draw(rig, "a2"_sq, "a4"_sq, {});
        draw(rig, "b2"_sq, "b4"_sq, Qt::ShiftModifier);
        draw(rig, "c3"_sq, "c3"_sq, Qt::AltModifier);
        draw(rig, "d2"_sq, "d4"_sq, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(storedMoves(rig), "{[%csl Bc3][%cal Ga2a4,Rb2b4,Yd2d4]} 1. e4 *");
        QCOMPARE(rig.moveList(), "1. e4");
        QCOMPARE(rig.find<CommentBox>().toPlainText(), "");

        rig.key(Qt::Key_Right);
        QVERIFY(rig.board().sketch().marks().empty());
        rig.key(Qt::Key_Left);
        rig.click("h5"_sq);
        draw(rig, "a2"_sq, "a4"_sq, {});
        draw(rig, "b2"_sq, "b4"_sq, {});
        QCOMPARE(storedMoves(rig), "{[%csl Bc3][%cal Yd2d4,Gb2b4]} 1. e4 *");
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(std::ranges::count(rig.board().sketch().marks(),
                                    Mark{Mark::Shape::arrow, Mark::Tone::danger, "b2"_sq, "b4"_sq}),
                 1);
    }

    void anArrowIsDrawnByKeys() {
        GamesRig rig;
        rig.paste("1. e4 *");
        QVERIFY(rig.waitForReview());
        rig.key(Qt::Key_D, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_4, Qt::Key_Up, Qt::Key_Return}) {
            rig.key(key);
        }
        QCOMPARE(storedMoves(rig), "{[%cal Ye2e4]} 1. e4 *");
    }

    void theDetailsAreEditedInPlace() {
        GamesRig rig;
        rig.paste("1. f3 e5 2. g4 Qh4# 0-1");
        QVERIFY(rig.waitForReview());
        rig.press("figures");
        rig.press("detailsTab");
        rig.clickAt(rig.find<QLineEdit>("whiteName"), {20, 12});
        rig.type("Ann Bo");
        QVERIFY(rig.find<QLabel>("reviewHeading").text().contains("Ann – Bo"));
        rig.choose("gameResult", "1–0");
        QVERIFY(rig.find<QLabel>("detailsProblem").text().contains("Black has won"));
        QVERIFY(rig.find<QComboBox>("gameResult").currentText().startsWith("0–1"));

        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        rig.clickAt(rig.find<QLineEdit>("gameDate"), {20, 12});
        rig.type("31.4.2026");
        QVERIFY(rig.find<QLabel>("detailsProblem").text().startsWith("There is no day 31 in April"));
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.type("30.4.2026");
        QCOMPARE(rig.find<QLineEdit>("gameDate").text(), "2026-04-30");
        rig.key(Qt::Key_Escape);
        rig.type("e4");
        QVERIFY(rig.shows("e4"));
        rig.press("closeGame");
        QTRY_VERIFY(rig.waitForList(1) && rig.library().entryAt(0).date == 20260430);
        QCOMPARE(rig.library().entryAt(0).names[Color::black], "Bo");
    }

    void aScoresheetIsTypedFromStartToFinish() {
        GamesRig rig;
        rig.paste("[White \"Ann\"] *");
        QTRY_VERIFY(rig.search<QPushButton>("scoresheet"));
        rig.press("scoresheet");
        rig.type("1.e4 e5 2.Be2 Nc6 3.Qh5");
        auto& entry = rig.find<MoveEntry>();
        QCOMPARE(entry.selectedText(), "3.Qh5");
        QVERIFY(rig.card().aside().startsWith("If an earlier move is wrong"));
        rig.type("2.Bc4 d6 Qxf7");
        clickMove(rig, rig.review().game().mainLine().at(4));
        QVERIFY(rig.find<QLabel>("scoresheetPrompt").text().endsWith("3... d6."));
        rig.type("Nf6 0-1");
        QVERIFY(rig.card().sentence().contains("White has won"));
        rig.type("1-0");
        QCOMPARE(storedMoves(rig), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
        QVERIFY(rig.board().hasFocus() && !entry.isVisible());
    }
};

CLASSMATE_SUITE(AnnotatingTest)

} // namespace classmate::test

#include "annotating_test.moc"
