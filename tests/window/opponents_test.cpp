#include "core/notation/move_lists.h"
#include "core/players/player_words.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace classmate::test {

class OpponentsTest : public QObject {
    Q_OBJECT

private slots:
    void theComputerGivesOdds() {
        WindowRig rig;
        rig.press("newGame");
        rig.choose("startChoice", "The computer starts without its queen");
        rig.press("swapSides");
        rig.press("startGame");
        QCOMPARE(namesOf(rig.record().setup().start.board().pieces(PieceType::queen)), "d8");
    }

    void aGameStartsFromAnOpeningThatIsFoundByItsName() {
        WindowRig rig;
        rig.press("newGame");
        QVERIFY(!rig.search<QLineEdit>("openingSearch"));
        rig.choose("startChoice", "An opening");
        rig.choose("clockChoice", "5 minutes");
        rig.press("swapSides");
        rig.clickAt(rig.find<QLineEdit>("openingSearch"), {9, 9});
        rig.typeText("danishx");
        rig.key(Qt::Key_Return);
        QVERIFY(rig.find<QLabel>("fenFault").text().startsWith("No opening has that name"));
        rig.key(Qt::Key_Backspace);
        rig.key(Qt::Key_Down);
        QCOMPARE(rig.find<QComboBox>("openingChoice").currentText(), "Danish Gambit Accepted");
        rig.key(Qt::Key_Up);
        QCOMPARE(rig.find<QLabel>("startNote").text().simplified(), "1. e4 e5 2. d4 exd4 3. c3");
        rig.key(Qt::Key_Return);
        QVERIFY(rig.shows("e4 e5 d4 exd4 c3"));
        QVERIFY(rig.record().setup().learner() == Color::black && rig.record().setup().timeControl);
        rig.type("d5");
        QVERIFY(rig.waitForPersonsTurn());
        rig.press("reset");
        QVERIFY(rig.shows("e4 e5 d4 exd4 c3"));
        rig.press("newGame");
        QCOMPARE(rig.find<QComboBox>("openingChoice").currentText(), "Danish Gambit");
    }

    void aLineToSparWaitsInTheFormAndCostsNoGame() {
        WindowRig rig;
        rig.type("d4");
        QVERIFY(rig.waitForPersonsTurn());
        const ToSparring line{Color::black, readMoveList("e4 e5 Qh5")};
        rig.press("todayPage");
        rig.session().go(line);
        rig.press("cancelGame");
        QCOMPARE(rig.plies(), 2U);
        rig.session().go(line);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.shows("e4 e5 Qh5") && rig.record().setup().followsRepertoire);
        rig.type("Nc6");
        QVERIFY(rig.waitForPersonsTurn());
        QCOMPARE(rig.savedFiles().size(), 2);
    }
};

CLASSMATE_SUITE(OpponentsTest)

} // namespace classmate::test

#include "opponents_test.moc"
