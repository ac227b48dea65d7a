#include "core/tactics/tactic.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class MotifsTest : public QObject {
    Q_OBJECT

private slots:
    void motifs_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* fen, const char* moves, const char* motifs) {
            QTest::newRow(name) << fen << moves << motifs;
        };
        row("a fork", "r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8", "fork");
        row("a fork whose line stops short", "r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+", "fork");
        row("a fork that loses the knight", "r3k3/7p/3b4/3N4/8/8/7P/4K3 w", "Nc7+", "");
        row("a pinned queen", "4k3/4q2p/8/8/8/8/5K1P/R7 w", "Re1 Qxe1+ Kxe1", "pin");
        row("a pin that wins nothing", "4k3/3p3p/2n5/8/8/8/7P/4KB2 w", "Bb5", "");
        row("a pinned defender", "4k3/1p6/2n5/1B2p3/8/5N2/8/6K1 w", "Nxe5", "pin");
        row("a pin to the queen", "3qk3/6pp/5n2/6B1/4P3/8/8/4K3 w", "e5 Kf7 exf6", "relativePin");
        row("a skewer", "8/7p/8/3k3q/8/8/P7/1RK5 w", "Rb5+ Kc6 Rxh5", "skewer");
        row("a discovered attack", "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w", "Bxh7+ Kxh7 Rxd8",
            "discoveredAttack");
        row("a double check", "4k3/7p/8/3q4/4N3/8/7P/4RK2 w", "Nf6+ Kd8 Nxd5", "doubleCheck fork");
        row("a free piece", "4k3/8/8/3b4/8/8/8/3RK3 w", "Rxd5", "hangingPiece");
        row("taking back", "4k3/7p/8/3n4/4P3/8/8/4K3 w - - 0 9", "exd5", "");
        row("a piece that is not free", "4k3/8/4p3/3b4/8/8/8/3RK3 w", "Rxd5", "");
        row("a free piece that allows mate", "4r1k1/5ppp/8/3b4/8/8/5PPP/3R2K1 w", "Rxd5", "");
        row("a trapped bishop", "r3k3/Bpp5/8/8/8/8/7P/4K3 b", "b6 h3 Rxa7", "trappedPiece");
        row("a deflection", "3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8", "deflection");
        row("the defender is captured", "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w", "Bxf6 gxf6 Rxd5",
            "capturingDefender");
        row("a promotion", "8/P6k/8/8/8/8/8/K7 w", "a8=Q", "promotion");
        row("a promotion to a lone bishop", "8/5P1k/5K2/8/8/8/8/8 w", "f8=B", "");
        row("a back-rank mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "backRankMate mateIn1");
        row("a smothered mate", "5r1k/6pp/7N/8/2Q5/8/8/K7 w", "Qg8+ Rxg8 Nf7#",
            "deflection smotheredMate mateIn2");
    }

    void motifs() {
        QFETCH(const QString, fen);
        QFETCH(const QString, moves);
        const History line = historyOf(moves, positionOf(fen));
        QStringList codes;
        for (const Finding& finding : tacticBehind(line.start(), line.moves()).findings) {
            codes << QString::fromStdString(codeOf(finding.motif));
        }
        QTEST(codes.join(' '), "expected");
    }

    void aLureGivesWayToTheBlowItPrepares() {
        const History line = historyOf("Rh8+ Kxh8 Nf7+ Kg8 Nxd6", positionOf("6k1/6p1/3q4/6N1/8/8/P7/K6R w"));
        const Tactic tactic = tacticOf(line.start(), line.moves());
        QCOMPARE(codeOf(tactic.findings.at(0).motif), "attraction");
        QCOMPARE(tactic.mainFinding()->ply, 2U);
        QCOMPARE(namesOf(std::get<Fork>(tactic.mainFinding()->motif).targets), "d6 h8");
    }

    void pendingCapturesArePlayedOut() {
        const History line = historyOf("e4 d5 Qg4");
        const LineOutcome outcome = outcomeOf(line.positions()[2], line.moves().last(1));
        QCOMPARE(outcome.points, -9);
        QCOMPARE(outcome.given, std::vector{PieceType::queen});
        QVERIFY(outcome.loses());
    }

    void aBoardFullOfQueensIsSettledAtOnce() {
        const LineOutcome outcome = outcomeOf(positionOf("kn6/pp6/qQqQqQ2/1qQqQq2/1QqQqQ2/8/6PP/6NK w"), {});
        QVERIFY(!outcome.line.moves().empty());
    }
};

CLASSMATE_SUITE(MotifsTest)

} // namespace classmate::test

#include "motifs_test.moc"
