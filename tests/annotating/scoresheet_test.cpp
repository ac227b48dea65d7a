#include "core/activities/games/move_replacement.h"
#include "core/activities/games/review_notices.h"
#include "core/rules/legal_moves.h"
#include "tests/annotating/editing_rig.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class ScoresheetTest : public QObject {
    Q_OBJECT

    struct Rig : EditingRig {
        explicit Rig(const QByteArray& pgn = {}) {
            open(pgn);
            editor().setTranscribing(true);
        }

        /// Gives what was refused.
        QString enter(const QString& line) { return sheet.read(line).value().refused; }
        [[nodiscard]] Notice card() const { return reviewNotice(review()); }

        Scoresheet sheet{review()};
    };

private slots:
    void aGameIsTypedInAnyStyle() {
        Rig rig;
        for (const char* line : {"1. e4", "1... e6", "2.e5 d5", "3 exd6 e.p.", "3. Bxd6", "nf3",
                                 "4…Nf6 5Be2 0-0", "6. 0-0", "½ - ½"}) {
            QCOMPARE(rig.enter(line), "");
        }
        QCOMPARE(rig.storedMoves(), "1. e4 e6 2. e5 d5 3. exd6 Bxd6 4. Nf3 Nf6 5. Be2 O-O 6. O-O 1/2-1/2");
        QVERIFY(!rig.editor().isTranscribing() && !rig.editor().canDelete());
    }

    void thePieceLettersAreThePersons() {
        Rig rig;
        rig.speak("es");
        QCOMPARE(rig.enter("1. e4 e5 2. Cf3 Cc6 3. Ab5 Re7 4. Tg1 De8 1-0"), "");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 Ke7 4. Rg1 Qe8 1-0");
    }

    void aWrongMoveIsExplainedAndTheRestComesBack() {
        Rig rig;
        const auto leftover = rig.sheet.read("1. e4 e5 2. Bc5 Nc6 3. Qh5").value();
        QCOMPARE(leftover.refused + '|' + leftover.unread, "2. Bc5| Nc6 3. Qh5");
        QCOMPARE(rig.card().kind, Notice::Kind::refusal);
        QCOMPARE(rig.enter("4. Bc4"), "4. Bc4");
        QVERIFY(rig.card().explanation.sentence.startsWith("White’s move 2 comes next"));
        QCOMPARE(rig.enter("2."), "2.");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 *");
    }

    void theRefusedMoveGoesOnAfterAnEarlierOneIsCorrected_data() {
        QTest::addColumn<QStringList>("typedOver");
        QTest::addColumn<QString>("end");
        const QString corrected = "4. d3 Nf6 5. Be3 d6 6. Nbd2 O-O 7. d4 h6 *";
        QTest::newRow("at once") << QStringList{"4. d3"} << corrected;
        QTest::newRow("after slips") << QStringList{"44. d3", "4. Ra5", "4. d3"} << corrected;
        QTest::newRow("the move itself")
            << QStringList{"7. d5"} << "4. d4 Nf6 5. Be3 d6 6. Nbd2 O-O 7. d5 h6 *";
        QTest::newRow("another has to wait")
            << QStringList{"4. a3", "d3"} << "4. a3 Nf6 5. d3 d6 6. Nbd2 O-O 7. d4 h6 *";
    }

    void theRefusedMoveGoesOnAfterAnEarlierOneIsCorrected() {
        QFETCH(const QStringList, typedOver);
        QFETCH(const QString, end);
        Rig rig;
        auto field =
            rig.sheet.read("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d4 Nf6 5. Be3 d6 6. Nbd2 O-O 7. d4 h6").value();
        QCOMPARE(field.refused, "7. d4");
        for (const QString& text : typedOver) {
            field = rig.sheet.read(text + field.unread).value();
        }
        QCOMPARE(field.refused + field.unread, "");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 " + end);
    }

    void aRefusedMoveWithNoNumberKeepsItsPlace() {
        Rig rig;
        QCOMPARE(rig.enter("e4 d6 Nf3 Bc5"), "Bc5");
        QCOMPARE(rig.enter("1... e5"), "");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 Bc5 *");
        QCOMPARE(rig.enter("1... d6"), "");
        QCOMPARE(rig.sheet.prompt(), "Type the right move for 2... Bc5.");
    }

    void aCorrectionKeepsTheRestWithItsNotes() {
        Rig rig("1. e4 e5 2. Nc3 Nc6 3. Bc4 {Aims at f7.} Bc5 1-0");
        QCOMPARE(rig.enter("2. Nf3"), "");
        QCOMPARE(rig.card().explanation.sentence, "2. Nf3 has taken the place of 2. Nc3.");
        QCOMPARE(rig.enter("2. Nf6"), "");
        QCOMPARE(rig.enter("O-O"), "");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 Nf6 3. Bc4 {Aims at f7.} 3... Bc5 4. O-O 1-0");
    }

    void movesThatNoLongerFitWait() {
        Rig rig;
        QCOMPARE(rig.enter("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"), "");
        QCOMPARE(rig.enter("3. Bc4"), "");
        QCOMPARE(rig.card().explanation.title, "Now 4. Ba4 does not fit");
        QCOMPARE(waitingMovesOf(rig.stored()).size(), 4U);
        QCOMPARE(rig.enter("1-0"), "1-0");
        QCOMPARE(rig.enter("Bb3"), "");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 Nc6 3. Bc4 a6 4. Bb3 Nf6 5. O-O Be7 *");

        rig.editor().undo();
        QCOMPARE(rig.enter("3. Bb5"), "");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *");
        QCOMPARE(rig.enter("3. Bc4"), "");
        QVERIFY(accept(rig.card(), "dropWaiting"));
        QCOMPARE(rig.enter("1-0"), "");
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 Nc6 3. Bc4 a6 1-0");
    }

    void aLineWithVariationsStaysBesideItsCorrection() {
        Rig rig("1. e4 e5 (1... c5) 2. Nf3 *");
        QCOMPARE(rig.enter("1. d3"), "");
        QCOMPARE(rig.storedMoves(), "1. d3 (1. e4 e5 (1... c5) 2. Nf3) 1... e5 2. Nf3 *");
    }

    void aMateDecidesTheResult() {
        Rig rig;
        QCOMPARE(rig.enter("f3 e5 g4 Qh4 1-0"), "1-0");
        QVERIFY(rig.card().explanation.sentence.contains("checkmate"));
        QCOMPARE(rig.stored().result(), Result::blackWins);
        QCOMPARE(rig.enter("2. e4"), "");
        QCOMPARE(rig.storedMoves(), "1. f3 e5 2. e4 Qh4+ *");
    }

    void theResultMayComeFirst() {
        const EditingRig rig;
        rig.open({});
        QVERIFY(rig.editor().setResult(Result::whiteWins));
        for (const char* move : {"e4", "e5", "Nf3"}) {
            rig.review().input().tryTyped(move);
        }
        QCOMPARE(rig.storedMoves(), "1. e4 e5 2. Nf3 1-0");
    }

    void noCorrectionLosesAMove() {
        QVERIFY(holdsForGames(
            [](const History& history) {
                Game game(history);
                const std::vector<NodeId> line = game.mainLine();
                if (line.empty()) {
                    return;
                }
                const NodeId from = *game.parent(line[line.size() / 2]);
                replaceMove(game, from, *legalMoves(game.position(from)).begin());
                RC_ASSERT(game.mainLine().size() + waitingMovesOf(game).size() == line.size());
                RC_ASSERT(waitingMovesOf(parseGame(pgnOf(game)).value()) == waitingMovesOf(game));
            },
            40));
    }
};

CLASSMATE_SUITE(ScoresheetTest)

} // namespace classmate::test

#include "scoresheet_test.moc"
