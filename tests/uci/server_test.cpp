#include "core/uci/server.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <set>

namespace classmate::test {

class UciServerTest : public QObject {
    Q_OBJECT

    /// The commands are separated by semicolons.
    static QStringList answersTo(const QString& commands, std::uint64_t seed = 1) {
        QStringList answers;
        {
            uci::Server server("Test", seed,
                               [&](const std::string& line) { answers << QString::fromStdString(line); });
            for (const QString& command : commands.split(';')) {
                server.handle(command.toStdString());
            }
        }
        return answers;
    }

    static std::size_t differentFirstMoves(const QString& options) {
        std::set<QString> moves;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            moves.insert(answersTo(options + ";go movetime 10000 nodes 3000", seed).last());
        }
        return moves.size();
    }

private slots:
    void declaresItsOptions() {
        const QStringList answers = answersTo("\uFEFFuci\r;isready");
        QCOMPARE(answers.first(), "id name Test");
        QCOMPARE(answers.last(2), (QStringList{"uciok", "readyok"}));
        QCOMPARE(answers.filter("option name").size(), 11);
        QVERIFY(answers.contains("option name Level type spin default 12 min 1 max 12"));
        QVERIFY(answers.contains("option name Variety type check default true"));
        QVERIFY(answers.contains(
            "option name Opponent type combo default Level var Level var Greedy var Classic"));
    }

    void fullStrengthKnowsTheEndingTables() {
        const QStringList answers = answersTo("position fen 8/8/8/4k3/8/8/8/4KBN1 w;go depth 1");
        QVERIFY2(answers.first().contains("score mate 30"), qPrintable(answers.first()));
    }

    void aSyzygyPathThatIsNotThereIsReported() {
        QCOMPARE(answersTo("setoption name SyzygyPath value <empty>;setoption name SyzygyPath value no such"),
                 QStringList{"info string There is no folder named no such."});
    }

    void everyOpponentFindsAMate_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("full strength") << "setoption name Threads value 2;setoption name Hash value 1";
        QTest::newRow("level") << "setoption name level value 9";
        QTest::newRow("rating")
            << "setoption name UCI_LimitStrength value TRUE;setoption name UCI_Elo value 2150";
        QTest::newRow("Greedy") << "setoption name Opponent value Greedy";
        QTest::newRow("Classic")
            << "setoption name Opponent value Classic;setoption name ClassicDepth value 2";
    }

    void everyOpponentFindsAMate() {
        QFETCH(const QString, options);
        const QStringList answers = answersTo(options + ";position fen 6k1/5ppp/8/8/8/8/8/R3K3 w;go depth 3");
        QCOMPARE(answers.last(), "bestmove a1a8");
        QVERIFY(answers.filter("option").isEmpty());
    }

    void listsSeveralLines() {
        const QStringList answers = answersTo("setoption name MultiPV value 3;go depth 2");
        QVERIFY(answers[answers.size() - 2].startsWith("info depth 2 multipv 3 score cp "));
    }

    void keepsToTheMovesThatItIsGiven() {
        QCOMPARE(answersTo("setoption name Level value 2;go depth 2 searchmoves h2h4").last(),
                 "bestmove h2h4");
    }

    void hasNoMoveWhenTheGameIsOver() {
        QCOMPARE(answersTo("position startpos moves f2f3 e7e5 g2g4 d8h4;go"),
                 (QStringList{"info depth 0 score mate 0", "bestmove 0000"}));
    }

    void anEndlessSearchAnswersOnceAndOnlyAfterStop() {
        for (const char* level : {"1", "12"}) {
            const QStringList answers =
                answersTo(QString("setoption name Level value %1;go infinite;isready;stop;stop").arg(level));
            QVERIFY(answers.last().startsWith("bestmove "));
            QCOMPARE(answers.filter(QRegularExpression("^(bestmove|readyok)")).size(), 2);
        }
        QVERIFY(answersTo("go").last().startsWith("bestmove "));
    }

    void varietyAndSeedDecideWhetherGamesDiffer() {
        QVERIFY(differentFirstMoves("setoption name Level value 3") > 1);
        QVERIFY(differentFirstMoves("") > 1);
        QCOMPARE(differentFirstMoves("setoption name Level value 3;setoption name Seed value 0"), 1);
        QCOMPARE(differentFirstMoves("setoption name Level value 3;setoption name Variety value false"), 1);
    }

    void aMalformedLineIsNamed_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("hello there") << "“hello there” is not a UCI command";
        QTest::newRow("position") << "Write “startpos”";
        QTest::newRow("position startpos e2e4") << "Write “startpos”";
        QTest::newRow("position fen 8/8/8/8/8/8/8/4K3 w") << "Black has no king";
        QTest::newRow("position startpos moves e2e4 zz") << "“zz”";
        QTest::newRow("setoption name Hash value lots") << "“lots”";
        QTest::newRow("setoption name Opponent value Nobody") << "“Nobody”";
        QTest::newRow("setoption name Colour value red") << "“Colour”";
        QTest::newRow("setoption") << "no option";
    }

    void aMalformedLineIsNamed() {
        QFETCH(const QString, cause);
        const QStringList answers = answersTo(
            QString("position startpos moves f2f3 e7e5 g2g4;%1;go depth 2").arg(QTest::currentDataTag()));
        QVERIFY2(answers.first().startsWith("info string ") && answers.first().contains(cause),
                 qPrintable(answers.first()));
        const bool isPosition = QByteArray(QTest::currentDataTag()).startsWith("position");
        QCOMPARE(answers.last(), isPosition ? "bestmove 0000" : "bestmove d8h4");
    }

    void aRefusedPositionGetsNoMoveUntilTheNextSoundOne() {
        const QString tooLong = "position startpos moves" + QString(uci::Server::maxLineBytes, ' ');
        QCOMPARE(answersTo(tooLong + ";go mate 1;position startpos moves f2f3 e7e5 g2g4;go depth 1")
                     .filter("bestmove"),
                 (QStringList{"bestmove 0000", "bestmove d8h4"}));
    }

    void goMateGivesTheShortestMateAtAnyLevel() {
        const QString morphy = "setoption name Level value 1;position fen kbK5/pp6/1P6/8/8/8/8/R7 w;go mate ";
        for (const char* rest : {"2", "9", "2 movetime 60000", "3 searchmoves a1a2 a1a6"}) {
            const QStringList answers = answersTo(morphy + rest);
            QVERIFY2(answers.first().contains(QRegularExpression("score mate 2 .* pv a1a6 \\w+ \\w+$")),
                     qPrintable(answers.first()));
            QCOMPARE(answers.last(), "bestmove a1a6");
        }
        QVERIFY(answersTo(morphy + "1").first().contains("no forced mate"));
        QCOMPARE(answersTo(morphy + "2 searchmoves a1a2").last(), "bestmove a1a2");
    }

    void goMateEndsAtAStopOrALimit() {
        for (const char* end : {";stop", " movetime 20", " nodes 1000", " wtime 200 btime 200"}) {
            const QStringList answers = answersTo(QString("go mate 30") + end);
            QVERIFY(answers.last().contains(QRegularExpression("^bestmove [a-h]")));
            QVERIFY(answers.filter("mate").isEmpty());
        }
    }

    void survivesAnyJumbleOfItsOwnWords() {
        const QStringList words =
            QString(
                "go position setoption stop ucinewgame ponderhit name value moves fen startpos depth nodes "
                "wtime movetime mate searchmoves Level MultiPV e2e4 0000 0 -1 3 99999999999999999999 8/8 w ÿ")
                .split(' ');
        Random random(1);
        QString commands;
        for (int line = 0; line < 400; ++line) {
            commands += words[static_cast<qsizetype>(random.below(6))];
            for (std::size_t count = random.below(7); count > 0; --count) {
                commands += ' ' + words[static_cast<qsizetype>(random.below(words.size()))];
            }
            commands += ";stop;";
        }
        QCOMPARE(answersTo(commands + "isready").last(), "readyok");
    }
};

CLASSMATE_SUITE(UciServerTest)

} // namespace classmate::test

#include "server_test.moc"
