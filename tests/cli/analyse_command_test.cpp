#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace classmate::test {

class AnalyseCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* beforeScholarsMate =
        "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";

    static QList<QJsonObject> analyse(const QStringList& options) {
        QList<QJsonObject> objects;
        for (const QString& line : runCli(QStringList("analyse") + options).lines()) {
            objects << QJsonDocument::fromJson(line.toUtf8()).object();
        }
        return objects;
    }

private slots:
    void theBestMovesComeFirstAndThenTheOneAskedAbout() {
        const auto moves =
            analyse({"--fen", beforeScholarsMate, "--lines", "2", "--rating", "600", "--move", "Nf6"});
        QCOMPARE(moves.size(), 3);
        QVERIFY2(moves[0]["cp"].toInt() <= moves[1]["cp"].toInt(), "Scores are White's.");
        QCOMPARE(moves[0]["line"].toArray().first(), moves[0]["move"]);
        QCOMPARE(moves[0]["ideas"].toArray().first().toObject()["kind"].toString(), "prevents");

        const QJsonObject& trap = moves[2];
        QCOMPARE(trap["line"].toArray(), (QJsonArray{"g8f6", "h5f7"}));
        QCOMPARE(trap["cp"].toInt(), 10'000);
        QVERIFY(trap["text"].toString().startsWith("That would allow checkmate"));
        const auto ofMasters =
            analyse({"--fen", beforeScholarsMate, "--lines", "1", "--rating", "2200", "--move", "g8f6"});
        QVERIFY(trap["people"].toDouble() > ofMasters.last()["people"].toDouble() &&
                trap["people"].toDouble() < 1);
    }

    void noMoveIsPrintedTwiceOrInvented() {
        QCOMPARE(analyse({"--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w", "--lines", "1", "--move", "Ra8"}).size(), 1);
        QCOMPARE(analyse({"--fen", "R5k1/5pp1/7p/8/8/8/8/4K3 b", "--lines", "5"}).size(), 1);
        const ProgramRun mated = runCli({"analyse", "--fen", "R5k1/5ppp/8/8/8/8/8/4K3 b"});
        QVERIFY(mated.exitCode == 0 && mated.output.isEmpty());
    }

    void badInputIsRefusedWithItsCause() {
        const ProgramRun illegal = runCli({"analyse", "--move", "e2e5"});
        QVERIFY2(illegal.exitCode == 1 && illegal.output.isEmpty() && illegal.errors.contains("pawn"),
                 qPrintable(illegal.errors));
        QCOMPARE(runCli({"analyse", "--fen", "8/8 w"}).exitCode, 1);
        QCOMPARE(runCli({"analyse", "--lines", "0"}).exitCode, 2);
    }
};

CLASSMATE_SUITE(AnalyseCommandTest)

} // namespace classmate::test

#include "analyse_command_test.moc"
