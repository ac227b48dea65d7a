#include "core/coach/coach.h"
#include "core/coach/threat.h"
#include "core/wording/answers.h"
#include "core/wording/comments.h"
#include "tests/support/chess.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace classmate::test {

/// The positions of sentences.tsv, where the first release was false, misled or said too little.
class SentencesTest : public QObject {
    Q_OBJECT

    struct Demand {
        /// Patterns that the grade and the words must and must not match.
        QString wanted;
        QString barred = "^$";
        bool isWarning = false;
    };

private slots:
    void theCoachSaysWhatIsRight_data() {
        const std::vector<Demand> demands{
            {"knight", "cost you|lose"},
            {"g3.*threatens checkmate on g7.*g6.*captures the rook on f8", "pin"},
            {"check.*pawn on g4.*Suppose the king", "has to|guard"},
            {"Trades pawns", "passed"},
            {"Blocks the check"},
            {"starting square.*no longer attacks the pawn on d4"},
            {"Trades.*ending", "stalemate|wins a rook"},
            {"Your queen is in danger.*bishop captures your queen on c7", "^$", true},
            {"captures your queen on e5.*queen on h4.*f3 with check.*both your king and your rook"},
            {"You captured back", "wins a rook"},
            {"king goes to d5.*become a queen", "too few"},
            {"e8 with check.*has to capture on e8.*captures the rook on e8.*checkmate"},
            {"captures back.*captures the knight on c1"},
            {"goes to g5.*pinned"},
            {"cannot be stopped from becoming a queen", "worth"},
            {"bishop.*escape to h7"},
            {"attacks your pawn on d4.*2 pieces attack and only one defends"},
            {"Brings out a knight"},
            {"only move", "good move"},
            {"^mistake.*captures your bishop on a6"},
            {"never castle.*blocks"},
            {"^mistake.*missed checkmate in 1"},
            {"^(best|good)", "allowed|Better"},
        };
        const QList<QStringList> rows = readTable(samplePath("coach/sentences.tsv"));
        QCOMPARE(rows.size(), std::ssize(demands));
        for (const char* column : {"fen", "moves", "wanted", "barred"}) {
            QTest::addColumn<QString>(column);
        }
        QTest::addColumn<bool>("isWarning");
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const Demand& demand = demands[row];
            QTest::newRow(qPrintable(rows[row][4]))
                << rows[row][0] << rows[row][1] << demand.wanted << demand.barred << demand.isWarning;
        }
    }

    void theCoachSaysWhatIsRight() {
        QFETCH(const QString, fen);
        QFETCH(const QString, moves);
        QFETCH(const QString, wanted);
        QFETCH(const QString, barred);
        QFETCH(const bool, isWarning);
        History before = historyOf(moves, positionOf(fen));
        const Move move = *before.lastMove();
        before.takeBack();
        Engine engine(coachEngine);
        const Searches searches(engine, Coach::nodes);
        const Assessment assessment = assess(searches, before, move);
        const QString said = isWarning
                                 ? explainThreat(findThreat(searches, before, assessment.best).value()).text()
                                 : QString::fromUtf8(codeOf(assessment.grade)) + ' ' +
                                       explainComment(*commentOn(assessment)).text();
        QVERIFY2(said.contains(QRegularExpression(wanted)) && !said.contains(QRegularExpression(barred)),
                 qPrintable(said));
    }

    void aFaultIsToldWithoutMisleading_data() {
        for (const char* column : {"fen", "move", "wanted", "barred"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* name, const char* fen, const char* move, const char* wanted,
                            const char* barred) { QTest::newRow(name) << fen << move << wanted << barred; };
        row("a recapture is counted", "rnbqkbnr/1pp2ppp/8/p2pp3/1P1P4/P1P5/4PPPP/RNBQKBNR b KQkq - 0 4",
            "Qe7", "Better", "does not help|cost you");
        row("a check protects nothing", "r1bqkbnr/ppp3pp/2n1pp2/3pN3/3PP3/2P5/PP3PPP/RNBQKB1R w KQkq - 0 7",
            "Nxc6", "h5, with check", "enough protection");
        row("a step attacks only what it reaches",
            "rnbqkb1r/ppp2ppp/3p3n/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 0 4", "g3", "f7 with check",
            "d7. That attacks");
        row("a blunder gets no praise",
            "r2q3r/bpp2k2/p1np1nbp/2P1p1p1/1PNPP1P1/P4N1P/5P2/R1BQ1RK1 b - - 0 15", "Qd7",
            "pawn on e5 takes on d4", "diagonal");
        row("the same capture is not missed",
            "r2qR1k1/1ppb1ppp/pb4n1/8/2BP1p2/N1PQ1N2/PP3PPP/5RK1 b - - 0 16", "Qxe8",
            "bishop on d7 takes on e8", "wins a rook|gain is a rook");
        row("a capture that is put off is not missed",
            "2r1rk2/1p3p2/p1qp4/3p2Qn/P2P4/1PPb1P2/6PP/R3R1K1 w - - 1 24", "Qh6+", "takes on h5",
            "missed|a knight");
        row("a loss comes before a miss",
            "rn1qk2r/p1pp1pp1/1p2p1Bp/4P1nQ/3P4/2N5/PPP2PPP/R1B2bK1 w kq - 0 11", "Bxf7+",
            "^That gives up your bishop", "more to win");
        row("a gain names the capture",
            "2r1r1k1/1p3p2/p1qp1n1p/3p2p1/P2P1N1B/1PPb1P2/6PP/R1Q1R1K1 w - - 0 21", "Bxg5",
            "captures the bishop on d3", "move wins a pawn");
        row("a fork is named", "r1b1kr2/ppp1qpQp/5n2/3p4/1P1n4/2N5/1PP1BPPP/R1B1K1NR b KQq - 0 10", "Bg4",
            "c2,? with check.*rook on a1 is attacked", "more than it gives");
        row("a threat wins what it takes", "r2qkr2/ppp1b2p/4pn1Q/2n1p3/4P3/6P1/PPPP3P/RNB1K1NR w KQq - 0 14",
            "g4", "threatens to capture your pawn on e4.*both your king and your rook on h1",
            "e4, which would win a rook");
        row("castling is not worth a piece",
            "r3kr2/ppp1qpQp/5n2/3p1b2/1P1n4/2N2P2/1PP1B1PP/R1B1K1NR w KQq - 1 12", "Kf2", "Better", "castl");
        row("a trade is no king hunt", "2r1r1k1/1p3p2/p1qp1n1p/3p2B1/P2P1N2/1PPb1P2/6PP/R1Q1R1K1 b - - 0 21",
            "hxg5", "takes on e1", "chase the king");
        row("a discovered attack is the point",
            "r3kbnr/1b1p1ppp/p1n5/1ppBp1q1/4P3/2N5/PPPP1PPP/R1BQ1RK1 w kq - 0 8", "Qf3",
            "Better.*bishop on c1, which now attacks the queen on g5", "attacks the pawn on c5");
        row("a recapture fails", "r1bqkbnr/3p1ppp/p1n5/1ppBp3/4P3/2N2N2/PPPP1PPP/R1BQ1RK1 b kq - 1 6", "Bb7",
            "If your knight on c6 takes on e5.*your bishop on b7", "^$");
        row("a piece cannot just move", "2rqk2r/1b1pnppp/8/p2P4/Pp6/1P5P/3BBPP1/bN1QR1K1 w k - 0 18", "Bb5",
            "If the knight goes to .*rook on e1, which gives the check", "^$");
        row("a sacrifice that mates costs nothing",
            "r3r1k1/1p3p1p/2b1p1p1/p3P3/3P3Q/P7/1PnB2PP/R4R1K w - - 0 1", "Bc3", "checkmate", "less harm");
        row("what is lost anyway is no cause", "r1b1k2r/ppN2ppp/8/2b1P3/4n3/8/PPP2PPP/R1B1KB1R b - - 0 1",
            "Kd7", "Better", "lose a rook|cost you a rook");
        row("a free queen comes before a lost bishop",
            "r1b3k1/1pp2pp1/p2p3B/3P4/2P1r2P/2q3Q1/P2R1PP1/5RK1 w - - 0 1", "Rc2", "^You missed.*queen on c3",
            "cost you");
        row("a threat shows how it works",
            "rnbqkb1r/p4p1p/2p1p2p/1p1pP3/3P4/1BN2N2/PPP2PPP/R2QK2R b KQkq - 0 1", "Bg7",
            "a5.*a4.*bishop on b3 would have no safe square", "^$");
        row("a check that any move avoids is no reason",
            "r3qrk1/pppb1p2/2n1pPn1/3p2Q1/3P3P/2P5/PP3PP1/RN3RK1 b - - 0 15", "Kh7",
            "allowed checkmate.*queen to d8", "no check on");
        row("a mate that is put off is not stopped", "2k5/6p1/4N2p/8/3PpP2/2P1Pq2/3K2p1/2B5 w - - 0 40", "d5",
            "allowed checkmate.*still lost", "stops");
        row("a lost game is not blamed for a lost rook",
            "r1b2rk1/pppp1ppp/2n5/1N2p1N1/2B1Pn1P/8/PPP2Kq1/R1B4R w - - 0 14", "Ke1", ".",
            "cost you|less harm");
        row("a forked rook falls either way", "r3r2k/p1N2ppp/4b3/1p6/2B5/1P2P3/P5PP/R4RK1 b - - 1 18", "Bxc4",
            "rook on a8 is lost either way", "cost you a rook|attacks the pawn");
        row("a far pawn after a quiet move is not won",
            "r1b1k2r/ppp1q1pp/8/8/3Q4/8/PPP1NPPP/R3K2R b KQkq - 0 16", "c5", "castl", "wins? a pawn");
        row("a king is needed near a passed pawn", "R7/1r6/5pk1/P7/8/1KP1b3/1P6/8 w - - 1 40", "Ka3",
            "king is needed nearer to the pawn on f6", "wins time");
        row("a trade of queens is named", "rnbqkbnr/pp3ppp/8/8/2Bp4/5N2/PP3PPP/RNBQK2R w KQkq - 0 7", "Qxd4",
            "queens be traded", "wins time");
        row("a skewer of rooks is named", "2k3r1/1p4r1/pbp1p3/3nP3/1P1P2p1/P3P1R1/4B1P1/2B2RK1 w - - 2 27",
            "Rf2", "skewer.*rook on g3.*rook on f2", "^$");
        row("a pin to a rook is named", "3rr1k1/ppp5/5p2/4b2p/7P/2P5/PPK1RP2/4R3 w - - 0 25", "Rg1",
            "bishop on e5 is pinned.*rook on e8", "^$");
        row("a capture opens a line", "2k1r2r/Qp1b2pp/8/2p3q1/8/8/PPP1NPPP/1K1RR3 b - - 0 23", "Qxg2",
            "Taking on g2 opens a line", "^$");
        row("a sacrifice that fails is a loss",
            "r1b1k2r/ppp2ppp/2n3q1/4p1N1/3P4/4P3/PPP2PPP/RN1QK2R w KQkq - 3 12", "Nxf7", "cost you", "^$");
        row("a heavy loss has a heading to match",
            "r4rk1/1p1q1ppp/p4n2/4n3/P1PppN2/1P4P1/2NP1PKP/R3QR2 w - - 2 18", "Rd1",
            "cost you.*fork.*attack on two pieces at once", "side the advantage");
        row("a king hunt says more than a pawn",
            "r1bq2k1/pppp1ppp/2nr4/2b1p1NQ/4P3/1PNP4/P1PB1PPP/R4K1R b - - 0 1", "Rf6",
            "h7 with check.*costs material to save your king from the attack", "^$");
        row("a far pawn does not expose the king",
            "r3kb1r/1bqp1ppp/p1n1p1n1/1p2P3/3P4/1B3N2/PBPN1PPP/R2Q1RK1 w kq - 1 12", "a4", "d5",
            "[Ee]xposes");
        row("a captured piece is not yours", "3r2k1/3r1pp1/p3b3/1p2q1n1/2p1PR2/1P2Q2N/P1P1B3/5R1K w - - 0 29",
            "Bg4", "takes on g5", "Your knight on g5 was");
        row("a piece that is traded is not the one that is lost",
            "r1bq1rk1/1pp1bpp1/p1np3p/4p1N1/2P1P1nP/3P4/PPN1BPP1/R1BQK2R b KQ - 2 10", "Bxg5",
            "knight on g4.*no safe square", "cost you a bishop|for your bishop");
        row("a piece flees from its cheapest attacker",
            "r1b1k1nr/ppp3pp/2p2p2/4N3/3Pq3/2Q1B3/PPP2P1P/R3KR2 w Qkq - 0 12", "O-O-O",
            "safe from the pawn on f6", "safe from the queen");
        row("a pawn that costs more later is not won",
            "rnbq1bkr/pp4p1/4pn1p/2p1N3/2BP4/5Q2/PPP2PPP/R1B1K2R b KQ - 3 10", "Qxd4", "pawn on d4",
            "wins a pawn");
        row("a poisoned pawn is not won", "r4k1r/1bq2ppp/p2bpn2/1p2N3/P4P2/1BP5/1PQB2PP/R1K1R3 b - - 2 21",
            "Bxg2", "g2", "wins a pawn");
        row("a trap is summed up", "r5k1/1p3pp1/p2Rb2p/1Bp5/4P3/2P5/PKP2PPP/8 w - - 0 19", "Ba4",
            "In short, your bishop runs out of safe squares", "^$");
        row("a pin is told once", "r2qk2r/4b1pp/p4p2/2p2bB1/8/5N2/PP2QPPP/R3R1K1 w kq - 0 16", "Bh4",
            "pinned", "e7 is pinned.*e7 is pinned");
        row("a pawn that gets through late is a proof", "5b2/8/3k1K2/2p3P1/8/3P4/4N3/8 b - - 2 47", "Kd7",
            "too fast to be stopped", "^$");
        row("a quiet fault says where it leads",
            "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3", "f6",
            "In the end, your king is left in the open middle", "^$");
        row("nothing is safe from a piece that it has captured",
            "r1r3k1/5pp1/7p/5p2/1p1R4/P7/5PPP/4R1K1 w - - 0 31", "Rxb4", "takes on b4", "safe from");
        row("no king takes the centre among queens",
            "rnb1qr1k/ppp3pp/5p2/3Q4/2PR4/8/PP3PPP/2K2BNR w - - 3 14", "Nf3", "Better", "takes the centre");
        row("the natural capture is answered",
            "r1b2rk1/1p3ppp/1qn1p3/2Np4/p2P3Q/P7/1PP2PPP/2KR1B1R w - - 2 16", "Rd3",
            "takes on e5, the queen captures your knight on c5", "h7 is attacked");
        row("a queen is given up for a reason", "2k4r/p1ppq1p1/1p1b4/5P2/4R3/1P1P1Q2/PBP2PPr/R5K1 w - - 0 20",
            "g3", "If your king goes to g2, .* checkmate on h2", "comes under attack");
        row("a move pins its own guard", "r1bqk2r/ppppnpbp/2n3p1/1B2P1B1/3p4/5N2/PPP2PPP/RN1Q1RK1 b kq - 0 7",
            "d6", "knight on c6 is pinned", "already in danger");
        row("a queen for two pieces is not a lost queen",
            "1r1q4/1pk1b3/p1np4/2p1p3/2Q1P3/2PP4/PP3P2/RN2K1N1 w Q - 2 19", "b4", "Better",
            "cost you your queen");
        row("a piece that is won back is not lost",
            "rnbqr1k1/pp3pp1/7p/2bB4/3N2n1/PPN5/1BP2PPP/R2Q1K1R b - - 2 13", "Nd7", "c6",
            "cost you a knight");
        row("a pawn is no prize in a lost game", "7k/1p3R2/3bB2p/p3p3/3pP3/P2P3P/KPq3Pn/8 w - - 0 33", "Rxb7",
            ".*", "wins a pawn");
        row("a trade of queens is not told as a loss",
            "r1bqkbnr/ppp1pppp/2n5/3p4/2P5/4P3/PP1P1PPP/RNBQKBNR w KQkq - 0 3", "d3", "takes on d5",
            "captures your queen");
        row("a knight does not settle where it stands",
            "1k1r1b2/8/7p/pp1Npp1B/2Pn4/1P3P1P/P5P1/5K1R w - - 0 25", "Kf2", "g4", "settles on d4");
        row("a pair of bishops is not worth a mating attack",
            "r3kb2/p1pp4/1p2p3/n3Ppp1/3P1q2/5B2/PPPKQNp1/R5Br w q - 2 27", "Kc3", "c5", "bishop pair");
    }

    void aFaultIsToldWithoutMisleading() {
        QFETCH(const QString, fen);
        QFETCH(const QString, move);
        QFETCH(const QString, wanted);
        QFETCH(const QString, barred);
        const History before(positionOf(fen));
        Engine engine(coachEngine);
        const Assessment fault =
            assess(Searches(engine, Coach::nodes), before, moveOf(before.current(), move));
        const QString said = explainComment(*commentOn(fault)).text();
        QVERIFY2(said.contains(QRegularExpression(wanted)) && !said.contains(QRegularExpression(barred)),
                 qPrintable(said));
    }

    void aDropNearAMistakeGetsADeeperLook() {
        const History before(positionOf("5r2/p7/bp3kpp/5p2/8/5P2/P5PP/1R2R1K1 w - - 4 32"));
        Engine engine(coachEngine);
        QCOMPARE(assess(Searches(engine, Coach::nodes), before, moveOf(before.current(), "g4")).grade,
                 Grade::mistake);
    }

    void aQueenGivenAwayInALostGameIsABlunder() {
        const History before(positionOf("r4rk1/p2n1ppp/2pN1nb1/8/3q2P1/1N1P2BP/P1P1BP2/R2Q1RK1 b - - 0 1"));
        Engine engine(coachEngine);
        const Assessment fault =
            assess(Searches(engine, Coach::nodes), before, moveOf(before.current(), "Qxd6"));
        QVERIFY(fault.drop() < 10);
        QCOMPARE(fault.grade, Grade::blunder);

        const Position after = before.current().after(fault.move());
        const Comment comment = commentOn(fault).value();
        QCOMPARE(explainPunishment(comment, moveOf(after, "Bxd6")).value().title,
                 "That move cost you your queen");
        QVERIFY(!explainPunishment(comment, moveOf(after, "a3")));
        QCOMPARE(describeVerdict(fault), "It would be a blunder.");
    }

    void everyCaptureInATotalIsTold() {
        const Position start = positionOf("rnb1kbnr/pp3pp1/2p1p3/3pPq2/1P1P1P1p/2P3PN/P6P/RNBQKB1R b");
        const auto told = [&start](const QString& moves) {
            const History line = historyOf(moves, start);
            return explainThreat(tacticOf(tallyOf(start, line.moves()))).text();
        };
        QVERIFY(told("Qe4+ Qe2 Qxh1").endsWith("captures your rook on h1. In all, you would lose a rook."));
        const QString late = told("Qe4+ Qe2 Qxh1 Nf2 Qg1 gxh4");
        QVERIFY2(late.endsWith("captures the pawn on h4. You would get only a pawn for your rook."),
                 qPrintable(late));
    }
};

CLASSMATE_SUITE(SentencesTest)

} // namespace classmate::test

#include "sentences_test.moc"
