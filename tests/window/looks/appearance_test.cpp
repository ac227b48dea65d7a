#include "core/text/move_names.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/looks/painted_text.h"
#include "tests/window/looks/sight.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/board_preview.h"
#include "ui/pages/games/game_rows.h"
#include "ui/pages/games/score_bar.h"
#include "ui/panels/move_rows.h"

#include <QApplication>

namespace classmate::test {

class AppearanceTest : public QObject {
    Q_OBJECT

    static void chooseSetting(WindowRig& rig, const QString& choice) {
        rig.press("settingsPage");
        rig.press(choice);
        rig.press("playPage");
        WindowRig::settle();
    }

    /// By the text.
    static QMap<QString, qreal> textSizesIn(const QWidget& window) {
        QMap<QString, qreal> sizes;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            for (const PaintedText& run :
                 widget->isVisible() ? textPaintedBy(*widget) : std::vector<PaintedText>()) {
                sizes[run.text] = run.pixelSize;
            }
        }
        return sizes;
    }

    /// The strongest change that the focus has made in a line of pixels to the left of the widget.
    static double ringContrastOf(const QWidget& widget, const QImage& before, const QImage& after) {
        const QRect shown = widget.visibleRegion().boundingRect();
        const QPoint edge = widget.mapTo(widget.window(), QPoint(shown.left(), shown.center().y()));
        double strongest = 1;
        for (int step = -4; step <= 1; ++step) {
            const QPoint pixel = (edge + QPoint(step, 0)) * after.devicePixelRatio();
            if (after.rect().contains(pixel)) {
                strongest =
                    std::max(strongest, contrastOf(before.pixelColor(pixel), after.pixelColor(pixel)));
            }
        }
        return strongest;
    }

private slots:
    void theBoardAndItsPreviewFollowTheSettings() {
        WindowRig rig;
        const QImage classic = rig.board().grab().toImage();
        rig.press("settingsPage");
        QImage preview = rig.find<BoardPreview>().grab().toImage();
        for (const char* choice : {"pieces1", "coordinates0", "board2"}) {
            rig.press(choice);
            const QImage before = std::exchange(preview, rig.find<BoardPreview>().grab().toImage());
            QVERIFY2(preview != before, choice);
        }
        rig.restart();
        const QImage chosen = rig.board().grab().toImage();
        const auto pixelOn = [&](Square square) {
            return (rig.board().squares().centerOf(square) * chosen.devicePixelRatio()).toPoint();
        };
        QCOMPARE(chosen.pixelColor(pixelOn("d4"_sq)), BoardColors::of(BoardStyle::blue).darkSquare);
        QVERIFY(classic.pixelColor(pixelOn("a8"_sq)).saturation() < 60);
        QVERIFY(chosen.pixelColor(pixelOn("a8"_sq)).saturation() > 180);
    }

    void allTextGrowsWithTheTextSize() {
        WindowRig rig;
        rig.startForTwo();
        rig.type("e4 e5");
        const auto normal = textSizesIn(rig.window());
        chooseSetting(rig, "textSize2");
        const auto largest = textSizesIn(rig.window());
        for (const char* text : {"Undo", "Settings", "Moves", "e5", "h"}) {
            QVERIFY2(normal.contains(text) && largest.value(text) > 1.15 * normal[text], text);
        }
        auto& moves = rig.find<MoveRows>();
        rig.clickAt(*moves.viewport(), moves.rectOfMove(0, Color::white).center());
        QVERIFY(rig.shows("e4"));
    }

    void aLargeWindowScalesEverythingAndCanShrinkAgain() {
        WindowRig rig;
        const auto cardWidthAt = [&rig](QSize size) {
            rig.window().resize(size);
            WindowRig::settle();
            return rig.card().width();
        };
        const int usual = cardWidthAt({1280, 800});
        const qreal text = textSizesIn(rig.window())["Undo"];
        QVERIFY(qAbs(cardWidthAt({2560, 1600}) - (2 * usual)) < 16);
        QCOMPARE(textSizesIn(rig.window())["Undo"], 2 * text);
        QCOMPARE(cardWidthAt({1280, 800}), usual);
    }

    void withLessMotionNoPieceGlides() {
        WindowRig rig;
        rig.startForTwo();
        rig.type("e4");
        QVERIFY(!rig.board().motion().glides.empty());
        chooseSetting(rig, "reducedMotion1");
        rig.type("e5");
        QVERIFY(rig.shows("e4 e5") && rig.board().motion().glides.empty());
        rig.drag("e4"_sq, "e6"_sq);
        QVERIFY(rig.board().motion().glides.empty());
    }

    void everyControlShowsTheFocus_data() {
        QTest::addColumn<QStringList>("pages");
        QTest::newRow("theme0") << QStringList{"playPage", "learnPage", "progressPage"};
        QTest::newRow("theme1") << QStringList{"gamesPage", "puzzlesPage"};
        QTest::newRow("theme2") << QStringList{"more", "solvePage", "settingsPage"};
    }

    void everyControlShowsTheFocus() {
        QFETCH(const QStringList, pages);
        WindowRig rig;
        chooseSetting(rig, QTest::currentDataTag());
        rig.startForTwo();
        rig.type("e4");
        for (const QString& page : pages) {
            rig.press(page);
            QVERIFY(QTest::qWaitFor(
                [&] { return page != "gamesPage" || rig.search<GameRows>()->rowCount() > 0; }));
            WindowRig::settle();
            QSet<const QWidget*> reached;
            for (rig.key(Qt::Key_Tab); !reached.contains(QApplication::focusWidget()); rig.key(Qt::Key_Tab)) {
                const QWidget* focus = QApplication::focusWidget();
                reached << focus;
                WindowRig::settle();
                const QImage with = rig.window().grab().toImage();
                rig.find<QWidget>("focusRing").hide();
                QVERIFY2(

                    ringContrastOf(*focus, rig.window().grab().toImage(), with) >= 3,
                    qPrintable(page + ' ' + focus->metaObject()->className() + ' ' + focus->objectName()));
            }
            QVERIFY(reached.size() > 2);
        }
    }

    void theScoreBarHasItsNumber() {
        const Theme theme;
        ScoreBar bar(theme, nullptr);
        bar.resize(29, 400);
        for (const Score score : {Score::centipawns(100), Score::centipawns(-1'250)}) {
            bar.show(score, Color::white);
            const std::vector<PaintedText> runs = textPaintedBy(bar);
            QCOMPARE(runs.size(), 1U);
            QCOMPARE(runs.front().text, scoreText(score));
            QVERIFY(QRectF(bar.rect()).contains(runs.front().ink));
            QCOMPARE(runs.front().ink.top() > 200, score > Score());
        }
    }
};

CLASSMATE_SUITE(AppearanceTest)

} // namespace classmate::test

#include "appearance_test.moc"
