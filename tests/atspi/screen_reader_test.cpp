#include "tests/atspi/desktop.h"
#include "tests/atspi/listener.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QtGui/qtguiglobal.h>

namespace classmate::test {

/// The real program, as a screen reader finds it. The cases are the steps of one game.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    static constexpr int enterKey = 0xff0d;
    static constexpr int upKey = 0xff52;
    static constexpr int f3Key = 0xffc0;

    [[nodiscard]] bool hears(const QString& words) const {
        const bool heard =
            QTest::qWaitFor([&] { return listener_->announcements().contains(words); }, patience);
        if (!heard) {
            qWarning("Only this was said: %s", qPrintable(listener_->announcements()));
        }
        return heard;
    }

    [[nodiscard]] bool focusReaches(const QString& name) const {
        return QTest::qWaitFor([&] { return listener_->focus() == name; }, patience);
    }

    void press(int row, int column) const {
        QVERIFY(listener_->call(listener_->cellOf(board_, row, column), "Action", "DoAction", {0}).toBool());
    }

    std::optional<Desktop> desktop_;
    std::optional<Listener> listener_;
    Listener::Node board_;

private slots:
    void initTestCase() {
#ifdef QT_NO_ACCESSIBILITY_ATSPI_BRIDGE
        QSKIP("This Qt was built without its AT-SPI bridge.");
#endif
        if (!Desktop::isPossible()) {
            QSKIP("Xvfb, D-Bus and AT-SPI are not all installed.");
        }
        listener_.emplace(desktop_.emplace().accessibilityBus());
        QVERIFY(listener_->isListening());
        desktop_->start(builtProgram("classmate"), {"--data-dir", desktop_->folder() + "/data", "--language",
                                                    "en", "--fen", "4r1k1/5ppp/8/8/4N3/8/4P3/4K3 w"});
        QVERIFY(QTest::qWaitFor([this] { return listener_->find("table").has_value(); }, patience));
        board_ = listener_->find("table").value();
    }

    void theBoardIsATableOf64NamedSquares() {
        QCOMPARE(listener_->nameOf(board_), "Chess board");
        QCOMPARE(listener_->read(board_, "Table", "NRows").toInt(), 8);
        QCOMPARE(listener_->read(board_, "Table", "NColumns").toInt(), 8);
        const QMap<QString, QString> pieces{
            {"e8", "black rook"}, {"g8", "black king"},   {"f7", "black pawn"}, {"g7", "black pawn"},
            {"h7", "black pawn"}, {"e4", "white knight"}, {"e2", "white pawn"}, {"e1", "white king"}};
        for (int index = 0; index < 64; ++index) {
            const Listener::Node cell = listener_->cellOf(board_, index / 8, index % 8);
            const QString square = QChar('a' + (index % 8)) + QString::number(8 - (index / 8));
            QCOMPARE(listener_->nameOf(cell), square + ", " + pieces.value(square, "empty"));
            QCOMPARE(listener_->call(cell, "Accessible", "GetRole").toUInt(), 56U); // A table cell.
        }
    }

    void theFocusFollowsTheCursor() {
        for (const char* square : {"e2, white pawn", "e3, empty", "e4, white knight"}) {
            listener_->pressKey(upKey);
            QVERIFY2(focusReaches(square), qPrintable(listener_->focus()));
        }
    }

    void aRefusalIsAnnounced() {
        listener_->pressKey(enterKey);
        QVERIFY(hears("Picked up: white knight on e4."));
        QCOMPARE(listener_->read(listener_->cellOf(board_, 2, 3), "Accessible", "Description").toString(),
                 "can move here");
        listener_->pressKey(upKey);
        listener_->pressKey(enterKey);
        QVERIFY(hears("Not legal."));
        QVERIFY(hears("It jumps in an L"));
    }

    void aMoveByPressingSquaresIsAnnouncedWithItsReply() {
        press(4, 4);
        press(2, 3);
        QVERIFY(hears("White plays. The knight on e4 moves to d6."));
        QVERIFY(listener_->renamings().contains("d6, white knight"));
        QVERIFY(hears("Black plays. The "));
    }

    void aKeyReadsOutThePosition() {
        listener_->pressKey(f3Key);
        QVERIFY(hears("White’s pieces: King on e1. Knight on d6."));
    }

    void cleanupTestCase() {
        listener_.reset();
        desktop_.reset();
    }
};

CLASSMATE_SUITE(ScreenReaderTest)

} // namespace classmate::test

#include "screen_reader_test.moc"
