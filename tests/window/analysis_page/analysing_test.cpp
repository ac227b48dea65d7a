#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"
#include "ui/board/mark_painter.h"
#include "ui/pages/analysis/lines_card.h"
#include "ui/pages/games/chances_graph.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace classmate::test {

class AnalysingTest : public QObject {
    Q_OBJECT

    static void openAnalyse(WindowRig& rig, std::optional<int> depth = 8) {
        rig.session().analysis().lines().setLimits({.depth = depth});
        rig.key(Qt::Key_9, Qt::ControlModifier);
    }

    static bool waitForRest(const WindowRig& rig) {
        return QTest::qWaitFor([&] { return !rig.session().analysis().isThinking(); }, 60'000);
    }

    static void paste(WindowRig& rig, const QString& text) {
        QApplication::clipboard()->setText(text);
        rig.key(Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void aLineIsAddedByMouseOrByKeyAndIsThereAfterARestart() {
        WindowRig rig;
        openAnalyse(rig);
        rig.type("e4 e5 Bc4 Nc6 Qh5");
        QVERIFY(waitForRest(rig));
        auto& rows = rig.find<LineRows>();
        QCOMPARE(rows.rowCount(), 4);
        QVERIFY2(rows.describeRow(3).startsWith(
                     "3... Nf6, #1, A trap! That would allow checkmate in 1 move, played by "),
                 qPrintable(rows.describeRow(3)));
        WindowRig::settle();
        rows.scrollToBottom();
        rig.clickAt(*rows.viewport(), rows.rectOfRow(3).center());
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6"));
        rig.key(Qt::Key_End);
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"));

        rig.key(Qt::Key_Home);
        QVERIFY(waitForRest(rig));
        const Move second = rig.session().analysis().rows()[1].line.moves.front();
        const Marks& marks = rig.board().scene().marks;
        QCOMPARE(
            std::ranges::count(marks, Mark{Mark::Shape::arrow, Mark::Tone::own, second.from(), second.to()}),
            1);
        rig.key(Qt::Key_I, Qt::ControlModifier);
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.session().review().shownMove(), second);

        rig.restart();
        openAnalyse(rig);
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"));
        rig.press("newAnalysis");
        QVERIFY(rig.shows({}));
    }

    void nothingSearchesWhileTheLinesCannotBeSeen() {
        WindowRig rig;
        openAnalyse(rig, std::nullopt);
        const AnalysisBoard& analysis = rig.session().analysis();
        QTRY_VERIFY(rig.find<LineRows>().rowCount() > 0);
        QVERIFY(analysis.isThinking());

        rig.press("playPage");
        QVERIFY(!analysis.isThinking());
        rig.key(Qt::Key_9, Qt::ControlModifier);
        QVERIFY(analysis.isThinking());

        rig.press("positionTab");
        rig.press("setUpAnalysis");
        QVERIFY(!analysis.isThinking());
        rig.press("cancelPosition");
        QVERIFY(analysis.isThinking());

        rig.window().showMinimized();
        QTRY_VERIFY(!analysis.isThinking());
        rig.window().showNormal();
        QTRY_VERIFY(analysis.isThinking());
    }

    void aPositionIsPastedTypedOrSetUp() {
        WindowRig rig;
        openAnalyse(rig);
        rig.type("e4 c5");
        rig.press("positionTab");
        QVERIFY(rig.find<QLabel>("openingName").text().startsWith("Sicilian"));
        rig.press("copyFen");
        QVERIFY(positionOf(QApplication::clipboard()->text()) == historyOf("e4 c5").current());

        const auto typeFen = [&rig](const QString& fen) {
            rig.find<QLineEdit>("analysisFen").setFocus();
            rig.key(Qt::Key_A, Qt::ControlModifier);
            rig.typeText(fen);
            rig.key(Qt::Key_Return);
        };
        typeFen("8/8/8/8/8/8/8/k7 w");
        QVERIFY(rig.find<QLabel>("positionMessage").text().contains("king") && rig.shows("e4 c5"));
        typeFen("r3k3/8/8/3N4/8/8/4PPPP/4K3 w");
        QVERIFY(waitForRest(rig));
        QVERIFY2(rig.card().title().contains("fork"), qPrintable(rig.card().title()));

        paste(rig, "1. d4 d5");
        rig.press("last");
        rig.press("positionTab");
        rig.press("setUpAnalysis");
        rig.press("usePosition");
        QVERIFY(rig.shows("d4 d5") && !rig.find<QPushButton>("back").isEnabled());
    }

    void thePlanTakesTheCardsPlace() {
        WindowRig rig;
        openAnalyse(rig);
        rig.type("e4 e5 Nf3 Nc6");
        rig.press("showPlan");
        QVERIFY(waitForRest(rig));
        QCOMPARE(rig.card().title(), "The plan");
        const Move best = rig.session().analysis().rows().front().line.moves.front();
        QCOMPARE(*rig.board().scene().marks.begin(),
                 (Mark{Mark::Shape::arrow, Mark::Tone::help, best.from(), best.to(), 1}));
    }

    void theNumbersOfAPlanDoNotCoverEachOther() {
        constexpr int square = 80;
        Marks marks;
        marks.add({Mark::Shape::arrow, Mark::Tone::help, "e1"_sq, "g1"_sq, 1});
        marks.add({Mark::Shape::arrow, Mark::Tone::help, "f1"_sq, "e1"_sq, 2});
        const auto numbers = stepNumbersOf(BoardGeometry({8 * square, 8 * square}, 1, Color::white), marks);
        QVERIFY(QLineF(numbers.at(0).center, numbers.at(1).center).length() > 0.4 * square);
    }

    void theLinesGiveWayInALowWindow() {
        WindowRig rig;
        rig.session().settings().set(&Preferences::lineCount, 5);
        openAnalyse(rig);
        rig.window().resize(1024, 600);
        QVERIFY(waitForRest(rig));
        auto& rows = rig.find<LineRows>();
        QTRY_VERIFY(rows.verticalScrollBar()->isVisible());
        QTRY_COMPARE(rig.find<QScrollArea>("column").verticalScrollBar()->maximum(), 0);
        rig.key(Qt::Key_I, Qt::ControlModifier);
        for (int row = 1; row < rows.rowCount(); ++row) {
            rig.key(Qt::Key_Down);
        }
        QVERIFY(rows.viewport()->rect().contains(rows.rectOfRow(4).center()));
        rig.window().resize(1920, 1080);
        QTRY_VERIFY(!rows.verticalScrollBar()->isVisible());
    }

    void aHeadingInItsOwnRowHasRoom() {
        WindowRig rig;
        openAnalyse(rig);
        rig.window().resize(1024, 600);
        const auto topOf = [&rig](const QWidget& widget) {
            return widget.mapTo(&rig.window(), QPoint()).y();
        };
        const auto& back = rig.find<QPushButton>("closeGame");
        const auto& heading = rig.find<QLabel>("reviewHeading");
        QTRY_VERIFY(topOf(heading) >= topOf(back) + back.sizeHint().height());
        QCOMPARE_GE(heading.height(), heading.fontMetrics().height());
    }

    void aBeginnersReviewHasNoLinesUntilTheyAsk() {
        WindowRig rig;
        rig.session().analysis().lines().setLimits({.depth = 8});
        rig.press("gamesPage");
        paste(rig, "1. f3 e5 2. g4 Qh4# 0-1");
        QVERIFY(QTest::qWaitFor([&] { return rig.search<QPushButton>("otherSide") != nullptr; }, 60'000));
        QVERIFY(!rig.search<LinesCard>() && !rig.search<QPushButton>("showLines") &&
                !rig.search<QPushButton>("positionTab"));
        rig.press("figures");
        rig.press("showLines");
        QTRY_VERIFY(rig.find<LineRows>().rowCount() > 0);
        QCOMPARE(rig.session().page(), Page::games);
        rig.press("showGraph");
        QVERIFY(rig.search<ChancesGraph>() && !rig.search<LinesCard>() &&
                !rig.session().analysis().isThinking());
    }

    void anEngineThatCrashesSaysSoInPlace() {
        WindowRig rig;
        rig.session().settings().set(&Preferences::engines, {{"Shaky", {MOCK_ENGINE, "crashes"}}});
        openAnalyse(rig);
        rig.press("lineOptions");
        rig.choose("linesEngine", "Shaky");
        QTRY_VERIFY(rig.search<QPushButton>("retryLines"));
        QCOMPARE(rig.find<QLabel>("linesMessage").text(), "The engine closed before it gave its answer.");
        rig.choose("linesEngine", "Classmate");
        rig.choose("lineCount", "2");
        QVERIFY(waitForRest(rig));
        QCOMPARE(rig.find<LineRows>().rowCount(), 2);
        QVERIFY(!rig.search<QLabel>("linesMessage"));
    }
};

CLASSMATE_SUITE(AnalysingTest)

} // namespace classmate::test

#include "analysing_test.moc"
