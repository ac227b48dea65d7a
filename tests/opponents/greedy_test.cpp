#include "core/notation/move_writing.h"
#include "core/opponents/greedy.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class GreedyTest : public QObject {
    Q_OBJECT

    static Choice choiceIn(const Position& position, std::optional<std::uint64_t> seed) {
        return Greedy(seed).choose(History(position), std::nullopt, {}).value();
    }

private slots:
    void usesTheFirstRuleThatGivesAMove_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<GreedyRule>("rule");
        QTest::addColumn<QString>("moves");
        QTest::newRow("mate before a queen") << "6k1/5ppp/8/7q/8/6N1/8/R3K3 w" << GreedyRule::mate << "Ra8#";
        QTest::newRow("no mate with five pawns at home")
            << "6k1/5ppp/8/7q/8/6N1/1PPPPP2/R3K3 w" << GreedyRule::capture << "Nxh5";
        QTest::newRow("the biggest piece") << "7k/8/2r1p3/8/3N4/8/8/K7 w" << GreedyRule::capture << "Nxc6";
        QTest::newRow("guarded, but worth more")
            << "7k/1p6/2r5/8/3N4/8/8/K7 w" << GreedyRule::capture << "Nxc6";
        QTest::newRow("not a guarded knight")
            << "7k/1p6/2n1p3/8/3N4/8/8/K7 w" << GreedyRule::capture << "Nxe6";
        QTest::newRow("a pinned guard is none")
            << "3k4/3b4/2p5/8/1N6/8/8/K2R4 w" << GreedyRule::capture << "Nxc6+";
        QTest::newRow("en passant") << "7k/8/8/3pP3/8/8/8/K7 w - d6" << GreedyRule::capture << "exd6";
        QTest::newRow("runs to a safe square")
            << "7k/8/8/8/p7/8/6b1/K6N w" << GreedyRule::rescue << "Nf2 Ng3";
        QTest::newRow("nothing to attack") << "7k/8/8/8/8/8/8/K7 w" << GreedyRule::safeMove << "Ka2 Kb1 Kb2";
        QTest::newRow("nothing safe") << "7k/8/8/1p6/8/P7/2q5/K7 w" << GreedyRule::anyMove << "a4";
    }

    void usesTheFirstRuleThatGivesAMove() {
        QFETCH(const QString, fen);
        QFETCH(const GreedyRule, rule);
        QFETCH(const QString, moves);
        const Position position = positionOf(fen);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Choice choice = choiceIn(position, seed);
            QCOMPARE(choice.rule, rule);
            const QString move = QString::fromStdString(toSan(position, choice.move));
            QVERIFY2(moves.split(' ').contains(move), qPrintable(move));
        }
    }

    void makesAThreatHalfOfTheTime() {
        const Position start = positionOf("7k/8/8/3r4/8/8/8/KN6 w");
        int threats = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Choice choice = choiceIn(start, seed);
            QCOMPARE(choice.rule == GreedyRule::threat && choice.move != moveOf(start, "Nc3"), false);
            threats += choice.rule == GreedyRule::threat ? 1 : 0;
        }
        QVERIFY(threats > 75 && threats < 125);
    }

    void alwaysHasALegalMoveAndARule() {
        QVERIFY(holdsForPositions(
            [](const Position& position) {
                if (countLegalMoves(position) > 0) {
                    const Choice choice = choiceIn(position, 1);
                    RC_ASSERT(isLegal(position, choice.move) && choice.rule.has_value());
                }
            },
            30));
    }
};

CLASSMATE_SUITE(GreedyTest)

} // namespace classmate::test

#include "greedy_test.moc"
