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

/// Positions where it is easy to say what is false, misleads or is too little.
class SentencesTest : public QObject {
    Q_OBJECT

    struct Demand {
        /// Patterns that the grade and the words must and must not match.
        QString wanted;
        QString barred = "^$";
        bool isWarning = false;
    };

    /// Of faults.tsv. A line is its score and its moves, and the last two are patterns.
    enum Column : std::uint8_t {
        nameColumn,
        fenColumn,
        bestColumn,
        playedColumn,
        wantedColumn,
        barredColumn
    };

    static void addFaults() {
        QTest::addColumn<QStringList>("fault");
        for (const QStringList& row : readTable(samplePath("coach/faults.tsv"))) {
            QTest::newRow(qPrintable(row[nameColumn])) << row;
        }
    }

    static Line lineOf(const Position& start, const QString& text) {
        const History line = historyOf(text.section(' ', 1), start);
        return {
            Score::fromValue(text.section(' ', 0, 0).toInt()), 1, {line.moves().begin(), line.moves().end()}};
    }

    static QString wordsFor(const Assessment& move) { return explainComment(*commentOn(move)).text(); }

private slots:
    void theCoachSaysWhatIsRight_data() {
        const std::vector<Demand> demands{
            {"knight", "cost you|lose"},
            {"g3.*threatens checkmate on g7.*g6.*captures the rook on f8", "pin"},
            {"check.*pawn on g4.*Suppose the king", "has to|guard"},
            {"Trades pawns", "passed"},
            {"Blocks the check"},
            {"starting square.*(no longer attacks|captures) the pawn on d4"},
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

    void aFaultIsToldFromItsLines_data() { addFaults(); }

    /// The lines are recorded, since a search may find any of several that are as good.
    void aFaultIsToldFromItsLines() {
        QFETCH(const QStringList, fault);
        const History before(positionOf(fault[fenColumn]));
        const QString said = wordsFor(assess(before, lineOf(before.current(), fault[bestColumn]),
                                             lineOf(before.current(), fault[playedColumn])));
        QVERIFY2(said.contains(QRegularExpression(fault[wantedColumn])), qPrintable(said));
        QVERIFY2(!said.contains(QRegularExpression(fault[barredColumn])), qPrintable(said));
    }

    void theCoachsOwnLinesDoNotMislead_data() { addFaults(); }

    void theCoachsOwnLinesDoNotMislead() {
        QFETCH(const QStringList, fault);
        const History before(positionOf(fault[fenColumn]));
        const Move move = lineOf(before.current(), fault[playedColumn]).moves.front();
        Engine engine(coachEngine);
        const QString said = wordsFor(assess(Searches(engine, Coach::nodes), before, move));
        QVERIFY2(!said.contains(QRegularExpression(fault[barredColumn])), qPrintable(said));
    }

    void theBetterMoveIsNoStepOfTheAnswer() {
        const History before(positionOf("r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1"));
        const Assessment fault = assess(before, lineOf(before.current(), "250 Rd8 Nf6+ Ke7 Ne4"),
                                        lineOf(before.current(), "-450 h6 Nc7+ Kd7 Nxa8 h5 Nb6+ Kc6 Nc4"));
        const Explanation told = explainComment(*commentOn(fault));
        QVERIFY2(told.steps.size() == 3 && !told.steps.back().contains("Better"), qPrintable(told.text()));
        QVERIFY(told.afterword.startsWith("Better") && told.body().endsWith(told.afterword));
    }

    void theLearnerIsNotCalledTheOtherSide() {
        const History before = historyOf("e4 e5 Nf3");
        const Comment fault = commentOn(assess(before, lineOf(before.current(), "-30 Nf6 Nxe5 Nxe4 Qe2"),
                                               lineOf(before.current(), "-140 f6 Bc4 Nc6 d4 d6 h3 Na5")))
                                  .value();
        QVERIFY(explainComment(fault).text().contains("other side time"));
        QVERIFY(!explainComment(fault, Voice::opponent).text().contains("other side"));
    }

    void aPieceThatHasMovedIsNamedWhereItStands() {
        const History before = historyOf("e4 e5 Nf3 Nc6 Bc4 Nd4");
        Engine engine(coachEngine);
        const QString said =
            wordsFor(assess(Searches(engine, Coach::nodes), before, moveOf(before.current(), "Nxe5")));
        QVERIFY2(said.contains("for the knight on e5"), qPrintable(said));
    }

    void aQuietMoveThatCostsMostOfALeadIsAMistake() {
        const History before(positionOf("5r2/p7/bp3kpp/5p2/8/5P2/P5PP/1R2R1K1 w - - 4 32"));
        Engine engine(coachEngine);
        QCOMPARE_GE(assess(Searches(engine, Coach::nodes), before, moveOf(before.current(), "g4")).grade,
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
