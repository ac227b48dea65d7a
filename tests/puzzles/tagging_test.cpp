#include "app/devtools/puzzles/collection.h"
#include "app/devtools/puzzles/themes.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class TaggingTest : public QObject {
    Q_OBJECT

    static Puzzle taggedPuzzle(const QString& fen, const QString& moves) {
        const History line = historyOf(moves, positionOf(fen));
        Puzzle puzzle{{}, line.start(), {line.moves().begin(), line.moves().end()}};
        puzzle.tags = finding::tagsOf(puzzle);
        return puzzle;
    }

private slots:
    void eachThemeIsSeenAndNoOther_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char* themes, const char* fen, const char* moves) {
            QTest::newRow(themes) << fen << moves;
        };
        row("anastasiaMate mateIn1", "5r2/4Nppk/8/8/8/R7/8/6K1 b", "Rb8 Rh3");
        row("arabianMate mateIn1", "7k/R7/5N2/8/1p6/8/8/6K1 b", "b3 Rh7");
        row("hookMate mateIn1", "R7/4kp2/5N2/4P3/1p6/8/8/6K1 b", "b3 Re8");
        row("bodenMate mateIn1", "2kr4/3p4/8/7p/5B2/8/8/5BK1 b", "h4 Ba6");
        row("dovetailMate mateIn1", "7Q/8/8/p7/6p1/5qk1/8/6K1 b", "a4 Qh2");
        row("backRankMate mateIn2 sacrifice xRayAttack", "R2r2k1/5ppp/1p6/8/8/8/4QPPP/6K1 b",
            "b5 Qe8 Rxe8 Rxe8");
        row("backRankMate mateIn2 rookEndgame", "r5k1/5ppp/1p6/8/8/8/4RPPP/4R1K1 b", "b5 Re8 Rxe8 Rxe8");
        row("deflection overloading", "3r2k1/2q2ppp/1p6/8/8/2n4P/5PP1/2RR2K1 b", "b5 Rxd8 Qxd8 Rxc3");
        row("interference", "3r4/4kp2/1p6/8/5N2/8/3q1QPP/6K1 b", "b5 Nd5 Kf8 Qxd2");
        row("clearance mateIn2 sacrifice smotheredMate", "6rk/5Qpp/8/p5N1/8/8/8/6K1 b", "a4 Qb3 axb3 Nf7");
        row("intermezzo", "3q2k1/4bppp/8/5N2/3Q4/4P3/5PPP/6K1 b", "Qxd4 Nxe7 Kf8 exd4");
        row("advancedPawn fork promotion queenEndgame underPromotion", "8/2q1P1k1/7p/8/8/8/7P/6K1 b",
            "h5 e8=N Kf7 Nxc7");
        row("mateIn2 quietMove", "1r4k1/5p1p/5Pp1/p7/8/8/3Q4/6K1 b", "a4 Qh6 a3 Qg7");
        row("deflection kingsideAttack", "r1bq1rk1/ppp2ppp/2n5/3pP1NQ/8/8/PPP2PPP/R1B2RK1 b",
            "Re8 Qxh7 Kf8 Qh8 Ke7 Qxg7");
    }

    void eachThemeIsSeenAndNoOther() {
        QFETCH(const QString, fen);
        QFETCH(const QString, moves);
        const QStringList labels{"advantage",  "endgame", "long",    "mate",
                                 "middlegame", "oneMove", "opening", "short"};
        QStringList themes;
        for (const std::string& tag : taggedPuzzle(fen, moves).tags) {
            if (!labels.contains(tag.c_str())) {
                themes << tag.c_str();
            }
        }
        QCOMPARE(themes.join(' '), QTest::currentDataTag());
    }

    void aForkIsPlayedOutToTheCapture() {
        const QString fen = "6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b";
        QVERIFY(taggedPuzzle(fen, "Qc8 Ne7 Kf8 Nxc8").hasTag("fork"));
        QVERIFY(finding::hasAPoint(taggedPuzzle(fen, "Qc8 Ne7 Kf8 Nxc8")));
        QVERIFY(!finding::hasAPoint(taggedPuzzle(fen, "Qc8 Ne7")));
    }

    void aFreeQueenIsNoFork() {
        for (const char* moves : {"Qc7 Nxc7", "Qc7 Nxc7 Kd7 Nxa8"}) {
            const Puzzle puzzle = taggedPuzzle("r3k3/7p/2q5/3N4/8/8/7P/4K3 b", moves);
            QCOMPARE(puzzle.themes().needed(), ThemeSet{PuzzleTheme::hangingPiece});
            QVERIFY(!puzzle.hasTag("fork"));
        }
    }
};

CLASSMATE_SUITE(TaggingTest)

} // namespace classmate::test

#include "tagging_test.moc"
