#include "tests/support/chess.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/games_page/games_rig.h"
#include "tests/window/rig/dropping.h"
#include "ui/pages/games/game_rows.h"

#include <QLineEdit>
#include <QScrollBar>

namespace classmate::test {

class LibraryTest : public QObject {
    Q_OBJECT

    const QString threeGames_ =
        QString(scholarsMate) + "[White \"<b>Cy\"]\n1. d4 d5 0-1\n[White \"Di\"]\n1. c4 1/2-1/2\n";

    static QString message(const GamesRig& rig) { return rig.find<QLabel>("gamesMessage").text(); }

private slots:
    void droppedFilesAreImportedAndABadGameNamed() {
        const GamesRig rig;
        dropFiles(rig.window(),
                  {samplePath("pgn/as-typed/illegal-move.pgn"), samplePath("pgn/as-typed/line-ends-cr.pgn")});
        QVERIFY(rig.waitForList(2));
        const QString details = rig.find<QPlainTextEdit>("gamesDetails").toPlainText();
        QVERIFY(details.contains("illegal-move.pgn, line 11: illegal move"));
        QVERIFY(details.contains("2 games came in from “line-ends-cr.pgn”."));
    }

    void aPastedPositionOpensAndNonsenseIsExplained() {
        GamesRig rig;
        rig.paste("hello");
        QTRY_VERIFY(rig.search<QPlainTextEdit>("gamesDetails"));
        QVERIFY(rig.find<QPlainTextEdit>("gamesDetails").toPlainText().contains("no game"));
        const QString fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7";
        rig.paste(fen);
        QVERIFY(rig.waitForReview());
        QCOMPARE(rig.board().scene().board, positionOf(fen).board());
        rig.type("Kd7 e4");
        QCOMPARE(rig.moveList(), "7... Kd7 8. e4");
    }

    void theListIsSearchedFilteredAndSorted() {
        GamesRig rig;
        rig.paste(threeGames_);
        QVERIFY(rig.waitForList(3));
        const auto& rows = rig.find<GameRows>();
        rig.choose("order", "Shortest");
        QTRY_VERIFY(rows.describeRow(0).startsWith("Di – Black"));
        rig.choose("result", "Black won");
        QVERIFY(rig.waitForList(1));
        QVERIFY(rows.describeRow(0).startsWith("<b>Cy – Black"));
        rig.clickAt(rig.find<QLineEdit>("searchPlayer"), {20, 15});
        rig.typeText("ann");
        QVERIFY(rig.waitForList(0));
        rig.choose("result", "Any");
        QVERIFY(rig.waitForList(1));
        QVERIFY(rows.describeRow(0).startsWith("Ann – Bo"));
    }

    void aPastedFenFindsItsGameWhichOpensThere() {
        GamesRig rig;
        rig.paste("1. e4 e5 2. Nf3 *\n1. d4 d5 *");
        QVERIFY(rig.waitForList(2));
        rig.clickAt(rig.find<QLineEdit>("searchPlayer"), {20, 15});
        QApplication::clipboard()->setText("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
        rig.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(rig.waitForList(1));
        auto& rows = rig.find<GameRows>();
        rig.clickAt(*rows.viewport(), rows.rectOfRow(0).center());
        QTRY_VERIFY(rig.review().isOpen());
        QVERIFY(rig.shows("e4 e5"));
    }

    void thePageKeysCountFromTheCurrentRowWhereverTheListIsScrolled() {
        GamesRig rig;
        QString games;
        for (int round = 1; round <= 60; ++round) {
            games += QString("[Round \"%1\"]\n1. e4 *\n").arg(round);
        }
        rig.paste(games);
        QVERIFY(rig.waitForList(60));
        auto& rows = rig.find<GameRows>();
        QTRY_VERIFY(rows.rectOfRow(59).isValid());
        rows.setFocus();
        const int page = rows.viewport()->height() / rows.rectOfRow(0).height();
        for (const auto& [key, row] : {std::pair(Qt::Key_PageUp, 0), std::pair(Qt::Key_PageDown, page),
                                       std::pair(Qt::Key_PageDown, 2 * page), std::pair(Qt::Key_PageUp, page),
                                       std::pair(Qt::Key_End, 59), std::pair(Qt::Key_PageDown, 59)}) {
            rows.verticalScrollBar()->setValue(40);
            rig.key(key);
            QCOMPARE(rows.currentIndex().row(), row);
        }
    }

    void aDeletedGameComesBackByUndoOrFromTheBin() {
        GamesRig rig;
        rig.paste(threeGames_);
        QVERIFY(rig.waitForList(3));
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.waitForList(2));
        rig.press("undoDelete");
        QVERIFY(rig.waitForList(3));

        rig.press("deleteListed");
        QVERIFY(rig.waitForList(0));
        rig.restart();
        rig.press("gamesPage");
        rig.choose("shelf", "In the bin");
        QVERIFY(rig.waitForList(3));
        auto& rows = rig.find<GameRows>();
        QTRY_VERIFY(rows.rectOfRow(2).isValid());
        rig.clickAt(*rows.viewport(), rows.rectOfLink(1).center());
        QVERIFY(rig.waitForList(2));
        rig.press("eraseListed");
        rig.press("confirmErase");
        QVERIFY(rig.waitForList(0));
        rig.choose("shelf", "All");
        QVERIFY(rig.waitForList(1));
        QVERIFY(rows.describeRow(0).startsWith("<b>Cy"));
    }
};

CLASSMATE_SUITE(LibraryTest)

} // namespace classmate::test

#include "library_test.moc"
