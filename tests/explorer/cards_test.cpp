#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "ui/pages/explorer/explored_moves.h"
#include "ui/pages/explorer/explorer_card.h"
#include "ui/pages/explorer/my_openings_card.h"
#include "ui/pages/explorer/opening_rows.h"
#include "ui/pages/explorer/visit_rows.h"

namespace classmate::test {

class ExplorerCardsTest : public QObject {
    Q_OBJECT

    SessionRig rig_;
    Theme theme_;

    static void clickRow(PaintedRows& rows, int row) {
        QCoreApplication::processEvents();
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.rectOfRow(row).center());
    }

private slots:
    void initTestCase() {
        QString pgn;
        int day = 10;
        for (const char* game : {"1. e4 c5 2. Nf3 1-0", "1. e4 c5 2. Nf3 0-1", "1. e4 c5 2. Nf3 0-1",
                                 "1. e4 c5 2. Nf3 1/2-1/2", "1. e4 c5 2. c3 0-1", "1. e4 e6 1-0"}) {
            pgn += QString("[White \"Eva\"] [Black \"Bo\"] [Date \"2026.03.%1\"] %2\n").arg(++day).arg(game);
        }
        rig_.import(pgn);
        QVERIFY(rig_.session().library().names().claim("Eva"));
    }

    void aMoveAndAGameAreChosenByMouseAndByKey() {
        ExplorerActivity& explorer = rig_.session().explorer(Page::analyse);
        ExplorerCard card(explorer, theme_);
        History line = historyOf("e4");
        explorer.setPosition(line);
        connect(&card, &ExplorerCard::moveChosen, &card, [&](Move move) {
            line.play(move);
            explorer.setPosition(line);
        });
        std::optional<std::pair<GameId, int>> opened;
        connect(&card, &ExplorerCard::gameChosen, &card, [&](GameId id, int ply) { opened = {id, ply}; });
        card.resize(400, 240);
        card.show();
        QTRY_VERIFY(explorer.isUpToDate());
        auto& moves = *card.findChild<ExploredMoves*>();
        QCOMPARE(moves.describeRow(0), "1... c5, 5 games, 1 won, 1 drawn, 3 lost");
        clickRow(moves, 0);
        // The rows are still those of the last position.
        QTest::keyClick(&moves, Qt::Key_Return);
        QCOMPARE(line.moves().size(), 2U);
        QTRY_VERIFY(explorer.isUpToDate());

        QTest::mouseClick(card.findChild<QPushButton*>("explorerGames"), Qt::LeftButton);
        auto& games = *card.findChild<VisitRows*>();
        QVERIFY(games.isVisible() && !moves.isVisible());
        QCOMPARE(games.rowCount(), 5);
        QTest::keyClick(&games, Qt::Key_Down);
        QTest::keyClick(&games, Qt::Key_Return);
        QVERIFY(games.describeRow(1).startsWith("Eva – Bo, Draw"));
        QVERIFY(opened == std::pair(explorer.answer().found.visits.at(1).game, 2));

        QTest::keyClick(card.findChild<QComboBox*>("explorerScope"), Qt::Key_Down);
        QTRY_VERIFY(card.findChild<QLabel*>("explorerRemark")->text().contains("estimate"));
        QVERIFY(moves.isVisible() && moves.describeRow(0).contains("about"));
        const int rating = explorer.rating();
        QTest::keyClick(card.findChild<QComboBox*>("explorerRating"), Qt::Key_Down);
        QCOMPARE(explorer.rating(), rating + ExplorerActivity::ratingStep);
        card.hide();
        QVERIFY(!explorer.watch().isActive());
    }

    void theWorstOpeningIsNamedAndLeadsToItsLine() {
        MyOpenings& openings = rig_.session().myOpenings();
        MyOpeningsCard card(openings, theme_);
        std::vector<Move> chosen;
        connect(&card, &MyOpeningsCard::lineChosen, &card,
                [&chosen](Color /*color*/, const std::vector<Move>& moves) { chosen = moves; });
        card.resize(400, 400);
        card.show();
        QTRY_VERIFY(openings.isUpToDate());
        QVERIFY(card.findChild<QLabel*>("openingsVerdict")
                    ->text()
                    .endsWith("Sicilian Defence. You got 30% of the points in 5 games."));
        QTest::mouseClick(card.findChild<QPushButton*>("worstOpening"), Qt::LeftButton);
        QVERIFY(std::ranges::equal(chosen, historyOf("e4 c5").moves()));
        auto& rows = *card.findChild<OpeningRows*>();
        QCOMPARE(rows.describeRow(1), "French Defence, 1 game, 1 won, 100% of the points");
        clickRow(rows, 1);
        QVERIFY(std::ranges::equal(chosen, historyOf("e4 e6").moves()));
        openings.setColor(Color::black);
        QCOMPARE(rows.rowCount(), 0);
    }
};

CLASSMATE_SUITE(ExplorerCardsTest)

} // namespace classmate::test

#include "cards_test.moc"
