#include "tests/annotating/editing_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveHasOneVerdictAndItsPositionOne() {
        const EditingRig rig;
        rig.open("1. e4 $14 $146 *");
        rig.review().forward();
        for (const std::uint8_t glyph : std::vector<std::uint8_t>{2, 5, 17}) {
            rig.editor().toggleGlyph(glyph);
        }
        QCOMPARE(rig.storedMoves(), "1. e4 $5 $146 $17 *");
        rig.editor().toggleGlyph(5);
        QCOMPARE(rig.storedMoves(), "1. e4 $146 $17 *");
        rig.editor().undo();
        rig.editor().undo();
        QCOMPARE(rig.storedMoves(), "1. e4 $5 $14 $146 *");
    }

    void aDrawingLeavesTheWordsAndOtherCommands() {
        const EditingRig rig;
        rig.open("[Event \"E\"] {Look [%cal Ga1a2] here [%emt 0:00:05] [%cal Bb1b2] [%csl Yh8]} *");
        QCOMPARE(std::ranges::distance(rig.editor().drawing()), 3);
        rig.editor().setDrawing(Marks().add(Mark::Shape::ring, "e4"_sq, Mark::Tone::own));
        QCOMPARE(rig.storedMoves(), "{Look here [%emt 0:00:05]} {[%csl Be4]} *");
        rig.editor().rubOutDrawing();
        QCOMPARE(rig.storedMoves(), "{Look here [%emt 0:00:05]} *");
    }

    void aNoteLeavesTheResultOfAPuzzleOpen() {
        const EditingRig rig;
        rig.open("1. f3 e5 2. g4 Qh4# *");
        rig.review().input().tryTyped("e4");
        QCOMPARE(rig.storedMoves(), "1. f3 (1. e4) 1... e5 2. g4 Qh4# *");
    }

    void ofSeveralCommentsOnlyTheEditedOnesChange_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        QTest::newRow("the middle") << "One\nTwo!\nThree" << "{One} {Two! [%anno B]} {Three} {[%csl Ra1]} *";
        QTest::newRow("the last") << "One\nTwo\n3" << "{One} {[%anno B] Two} {3} {[%csl Ra1]} *";
        QTest::newRow("two joined") << "One Two\nThree" << "{One Two [%anno B]} {Three} {[%csl Ra1]} *";
        QTest::newRow("all gone") << "" << "{[%anno B]} {[%csl Ra1]} *";
    }

    void ofSeveralCommentsOnlyTheEditedOnesChange() {
        QFETCH(const QString, typed);
        QFETCH(const QString, stored);
        const EditingRig rig;
        rig.open("[Event \"E\"] {One} {[%anno B] Two} {Three} {[%csl Ra1]} *");
        rig.editor().setComment(typed);
        QCOMPARE(rig.editor().comment(), typed);
        QCOMPARE(rig.storedMoves(), stored);
    }
};

CLASSMATE_SUITE(NotesTest)

} // namespace classmate::test

#include "notes_test.moc"
