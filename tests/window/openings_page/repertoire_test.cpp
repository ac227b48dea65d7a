#include "core/activities/openings/openings_activity.h"
#include "core/files/whole_file.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/games/comment_box.h"
#include "ui/pages/openings/finding_rows.h"
#include "ui/pages/today/plan_rows.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

namespace classmate::test {

class RepertoireTest : public QObject {
    Q_OBJECT

    static bool comes(const std::function<bool()>& isSo) { return QTest::qWaitFor(isSo, 60'000); }

    static bool cardComes(const WindowRig& rig, const QString& title) {
        return comes([&] { return rig.card().title().startsWith(title); });
    }

    static QString gameOfKim(int day, const QString& moves) {
        return QString("[White \"Kim\"]\n[Black \"Rival %1\"]\n[Date \"2026.01.%2\"]\n\n%3\n\n")
            .arg(day)
            .arg(day + 10)
            .arg(moves);
    }

    static void paste(WindowRig& rig, const QString& text) {
        QApplication::clipboard()->setText(text);
        rig.key(Qt::Key_V, Qt::ControlModifier);
    }

    static void clickRow(WindowRig& rig, PaintedRows& rows, int row) {
        WindowRig::settle();
        rig.clickAt(*rows.viewport(), rows.rectOfRow(row).center());
    }

private slots:
    void theWorstOpeningIsPreparedDrilledAndMetAgain() {
        WindowRig rig;
        QString games;
        for (int day = 1; day <= 5; ++day) {
            games += gameOfKim(day, "1. e4 e5 2. Nf3 Nc6 3. Bc4 1-0") +
                     gameOfKim(day + 5, "1. e4 c5 2. h4 d6 0-1");
        }
        rig.press("gamesPage");
        paste(rig, games);
        QVERIFY(comes([&] { return rig.search<QPushButton>("itsMe") != nullptr; }));
        rig.press("itsMe");

        rig.key(Qt::Key_8, Qt::ControlModifier);
        rig.press("myGamesTab");
        QVERIFY(comes([&] { return rig.search<QPushButton>("worstOpening") != nullptr; }));
        QVERIFY(rig.find<QLabel>("openingsVerdict").text().contains("Sicilian"));
        rig.press("worstOpening");
        QVERIFY(rig.shows("e4 c5"));
        rig.drag(*Square::parse("c2"), *Square::parse("c3"));
        rig.press("movesTab");
        WindowRig::settle();
        rig.clickAt(rig.find<CommentBox>(), {20, 12});
        rig.typeText("It prepares d4.");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.find<QPushButton>("practise").text(), "Practise (2)");

        rig.press("practise");
        QVERIFY(cardComes(rig, "What is your first move?"));
        rig.type("e4");
        QVERIFY(cardComes(rig, "What is your answer to 1... c5?"));
        rig.type("Nf3");
        QCOMPARE(rig.card().sentence(), "It prepares d4. Make the move to go on.");
        QVERIFY(comes([&] { return rig.card().aside().startsWith("Nf3 is a sound move too"); }));
        rig.type("c3");
        QVERIFY(comes([&] { return rig.search<QPushButton>("nextLine") != nullptr; }));
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.card().badge(), "Once more");
        rig.type("c3");
        rig.press("backToLines");
        QCOMPARE(rig.find<QPushButton>("practise").text(), "Practise");
        rig.press("todayPage");
        QVERIFY(!rig.find<PlanRows>().describeRow(0).contains("openings"));

        rig.passTime(std::chrono::hours(24));
        rig.restart();
        rig.press("todayPage");
        QVERIFY(rig.find<PlanRows>().describeRow(0).startsWith("Practise 2 moves of your openings"));
        clickRow(rig, rig.find<PlanRows>(), 0);
        QVERIFY(cardComes(rig, "What is your first move?"));
        rig.type("e4");
        QVERIFY(cardComes(rig, "What is your answer"));
        rig.type("c3");
        QVERIFY(rig.search<QPushButton>("continue"));

        rig.press("gamesPage");
        paste(rig, gameOfKim(11, "1. d4 d5 1-0") + gameOfKim(12, "1. e4 c5 2. Nf3 d6 1-0"));
        QVERIFY(comes([&] { return rig.search<QPushButton>("showDeparture") != nullptr; }));
        rig.press("showDeparture");
        QVERIFY(rig.shows("e4 c5"));
        QCOMPARE(rig.card().sentence(), "You left your repertoire with 2. Nf3. It plays c3 there.");
        rig.press("myGamesTab");
        rig.window().resize(1024, 600);
        const auto isWhollyInSight = [](const QWidget& list) {
            WindowRig::settle();
            return list.visibleRegion().boundingRect().height() == list.height();
        };
        QVERIFY(!rig.search<FindingRows>("departures"));
        rig.press("myGamesList1");
        QVERIFY(comes([&] { return rig.search<FindingRows>("departures") != nullptr; }));
        QCOMPARE(rig.find<FindingRows>("departures").rowCount(), 12);
        WindowRig::settle();
        QVERIFY(isWhollyInSight(*rig.find<FindingRows>("departures").viewport()));
    }

    void theSearchTakesTheTypingOnceAnOpeningIsToBeChosen() {
        WindowRig rig;
        rig.press("newGame");
        auto& ways = rig.find<QComboBox>("startChoice");
        ways.setFocus();
        rig.key(Qt::Key_Down);
        WindowRig::settle();
        QVERIFY(ways.hasFocus());
        rig.key(Qt::Key_Return);
        QVERIFY(rig.find<QLineEdit>("openingSearch").hasFocus());

        rig.choose("startChoice", "The usual");
        rig.choose("startChoice", "An opening");
        QTRY_VERIFY(rig.find<QLineEdit>("openingSearch").hasFocus());
        rig.typeText("danish");
        rig.key(Qt::Key_Return);
        // The computer may have replied already.
        QVERIFY(rig.plies() >= 5 &&
                rig.record().history().positions()[5] == historyOf("e4 e5 d4 exd4 c3").current());
    }

    void theEndOfAGameTellsWhereItLeft() {
        WindowRig rig;
        rig.key(Qt::Key_8, Qt::ControlModifier);
        rig.type("e4");
        rig.press("playPage");
        rig.type("d4");
        QVERIFY(rig.waitForPersonsTurn());
        rig.session().play().resign(Color::white);
        QVERIFY(rig.card().aside().endsWith("You left your repertoire with 1. d4. It plays e4 there."));
        rig.press("showDeparture");
        QCOMPARE(rig.card().title(), "Here the game left your repertoire");
    }

    void aStudyComesInAGapIsFilledAndItGoesOutAgain() {
        WindowRig rig;
        QVERIFY(writeAtomically(rig.path("study.pgn"),
                                "[Event \"One\"]\n1. e4 c6 {Solid.} *\n\n[Event \"Two\"]\n1. c4 c6 *\n"));
        rig.key(Qt::Key_8, Qt::ControlModifier);
        rig.press("repertoireSide1");
        rig.key(Qt::Key_O, Qt::ControlModifier);
        rig.chooseFile(rig.path("study.pgn"));
        QVERIFY(cardComes(rig, "Your repertoire has grown"));

        rig.press("gapsTab");
        QVERIFY(comes([&] { return rig.search<FindingRows>("toDo") != nullptr; }));
        auto& gaps = rig.find<FindingRows>("toDo");
        int row = 0;
        while (row < gaps.rowCount() && gaps.describeRow(row).simplified() != "1. d4") {
            ++row;
        }
        QVERIFY(row < 3);
        clickRow(rig, gaps, row);
        QVERIFY(rig.shows("d4"));
        rig.type("d5 c4");
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.shows("d4 d5"));
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.key(Qt::Key_Home);
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Down);
        QVERIFY(rig.shows("c4"));

        rig.press("moreForLines");
        rig.chooseFromMenu("exportLines");
        rig.chooseFile(rig.path("out.pgn"));
        QVERIFY(cardComes(rig, "Exported"));
        const QByteArray exported = contentOfFile(rig.path("out.pgn")).simplified();
        QVERIFY2(exported.contains("(1. d4 d5 2. c4)") && exported.contains("Solid."), exported);
    }
};

CLASSMATE_SUITE(RepertoireTest)

} // namespace classmate::test

#include "repertoire_test.moc"
