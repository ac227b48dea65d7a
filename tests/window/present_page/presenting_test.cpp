#include "core/activities/presenting/presenter.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"
#include "ui/access/announcer.h"
#include "ui/access/reading_order.h"
#include "ui/pages/presenting/large_words.h"
#include "ui/panels/rail.h"

#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>

namespace classmate::test {

class PresentingTest : public QObject {
    Q_OBJECT

    static QString textOf(const WindowRig& rig, const char* label) { return rig.find<QLabel>(label).text(); }

    static void presentComment(const WindowRig& rig, const QString& comment) {
        Game game(historyOf("e4"));
        game.notes(NodeId::start).comment = comment.toStdString();
        rig.session().presenter().present(slidesOf(game));
        WindowRig::settle();
    }

private slots:
    void aGameIsPresentedWithAClickerAndTheWindowComesBack() {
        WindowRig rig;
        const QSize size = rig.window().size();
        rig.session().go(ToText{"1. e4 {The centre.} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"});
        QTRY_VERIFY(rig.session().review().isOpen());
        const QSignalSpy said(rig.window().findChild<Announcer*>(), &Announcer::said);
        rig.press("present");
        QVERIFY(rig.window().isFullScreen() && !rig.search<Rail>() && !rig.search<NoticeCard>());
        rig.key(Qt::Key_PageDown);
        QCOMPARE(textOf(rig, "slideText"), "The centre.");
        QTRY_VERIFY(!said.isEmpty() && said.last().first().toString().contains("The centre."));
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_Space, Qt::Key_Right, Qt::Key_PageUp, Qt::Key_Backspace,
                                  Qt::Key_Down, Qt::Key_Right}) {
            rig.key(key);
        }
        QVERIFY(rig.shows("e4 e5"));
        QVERIFY(!textWithin(rig.window()).join(' ').contains(QRegularExpression("Bc4|won|score")));

        rig.key(Qt::Key_Period);
        QVERIFY(!rig.search<BoardWidget>());
        QCOMPARE(rig.window().grab().toImage().pixelColor(rig.window().rect().center()), Qt::black);
        rig.key(Qt::Key_PageDown);
        rig.key(Qt::Key_B);
        rig.key(Qt::Key_B);
        rig.key(Qt::Key_Space);
        QVERIFY(rig.shows("e4 e5 Bc4"));

        rig.key(Qt::Key_Return);
        QVERIFY(QTest::qWaitFor([&rig] { return !rig.session().presenter().isThinking(); }, 60'000));
        QVERIFY(textOf(rig, "slideTitle").startsWith("The best move is"));
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.window().isFullScreen() && rig.search<Rail>() && rig.search<NoticeCard>());
        QTRY_COMPARE(rig.window().size(), size);
        rig.key(Qt::Key_Right);
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6"));
    }

    void movesAreTriedAndArrowsDrawn() {
        WindowRig rig;
        rig.session().go(Page::today);
        rig.key(Qt::Key_F11);
        rig.drag("a1"_sq, "a5"_sq);
        QVERIFY(rig.shows("") && textOf(rig, "slideText").contains("a2"));
        rig.drag("e2"_sq, "e4"_sq);
        rig.type("e5 Nf3");
        QVERIFY(rig.shows("e4 e5 Nf3"));
        const auto drawn = [&rig] { return std::ranges::distance(rig.board().sketch().marks()); };
        rig.drag("f3"_sq, "e5"_sq, Qt::RightButton);
        rig.press("pen");
        rig.drag("b8"_sq, "c6"_sq);
        rig.key(Qt::Key_D, Qt::ControlModifier);
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.shows("e4 e5 Nf3") && drawn() == 3);
        rig.press("flip");
        QVERIFY(rig.board().squares().bottom() == Color::black && drawn() == 3);
        rig.press("rubOut");
        QCOMPARE(drawn(), 0);
        rig.key(Qt::Key_F11);
        QVERIFY(!rig.session().isPresenting() && rig.session().page() == Page::today);
    }

    void theClockInPlayWaits() {
        WindowRig rig;
        rig.startGame({.players = {}, .timeControl = TimeControl::parse("60+0")});
        rig.type("e4 e5");
        rig.key(Qt::Key_F11);
        QVERIFY(!rig.session().play().timer().running());
        rig.passTime(std::chrono::minutes(10));
        rig.press("leave");
        rig.type("Nf3");
        QVERIFY(rig.plies() == 3 && !rig.record().outcome() && rig.session().play().timer().running());
    }

    void theTypeShrinksAndWhatIsLeftIsTurnedTo() {
        WindowRig rig;
        presentComment(rig, "A fork!");
        const int large = rig.find<QLabel>("slideText").font().pixelSize();
        const QScrollBar& bar = *rig.find<LargeWords>().verticalScrollBar();
        const QString sentence = "The knight attacks the king and the rook at once. ";
        presentComment(rig, sentence.repeated(6));
        QVERIFY(rig.find<QLabel>("slideText").font().pixelSize() < large && bar.maximum() == 0);
        for (int letters = 100; letters < 300; letters += 13) {
            presentComment(rig, sentence.repeated(40));
            presentComment(rig, sentence.repeated(6).left(letters));
            QCOMPARE(bar.maximum(), 0);
        }
        presentComment(rig, sentence.repeated(40));
        QVERIFY(bar.maximum() > 0);
        for (int presses = 0; presses < 40 && bar.value() < bar.maximum(); ++presses) {
            rig.key(Qt::Key_PageDown);
            QVERIFY(rig.shows(""));
        }
        rig.key(Qt::Key_PageDown);
        QVERIFY(rig.shows("e4"));
    }

    void closingDuringAPresentationKeepsTheUsualWindow() {
        WindowRig rig;
        rig.key(Qt::Key_F11);
        rig.restart();
        QVERIFY(!rig.window().isFullScreen());
    }
};

CLASSMATE_SUITE(PresentingTest)

} // namespace classmate::test

#include "presenting_test.moc"
