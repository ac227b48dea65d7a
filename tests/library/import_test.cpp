#include "core/formats/pgn.h"
#include "core/library/analysis_store.h"
#include "core/library/game_store.h"
#include "core/notation/fen.h"
#include "tests/library/library_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ImportTest : public QObject {
    Q_OBJECT

    const QByteArray tags_ = "[White \"Ann\"]\n[Black \"Bo\"]\n\n";

private slots:
    void aBadGameIsNamedAndTheRestComeIn() {
        LibraryRig rig;
        const ImportReport report = rig.add("1. e4 e5 1-0\n1. e4 e5\n2. Ke3 *\n1. d4 0-1\n");
        QCOMPARE(report.added, 2);
        QCOMPARE(report.refused, 1);
        QCOMPARE(report.faults.at(0).line, 3U);
        QCOMPARE(rig.ids().size(), 2U);
    }

    void onlyACopyWithNothingNewIsADuplicate_data() {
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<int>("duplicates");
        QTest::newRow("the same") << tags_ + "1. e4 {Good.} e5 1-0" << 1;
        QTest::newRow("typed otherwise")
            << QByteArray("[Black \"BO\"]\r\n[White \"Ann\"]\r\n1.e2-e4 { Good. } e7e5 1-0") << 1;
        QTest::newRow("without notes") << tags_ + "1. e4 {[%clk 0:03:00]} e5 1-0" << 1;
        QTest::newRow("another comment") << tags_ + "1. e4 {Bad.} e5 1-0" << 0;
        QTest::newRow("a variation") << tags_ + "1. e4 {Good.} (1. d4) e5 1-0" << 0;
        QTest::newRow("another move") << tags_ + "1. e4 e6 1-0" << 0;
        QTest::newRow("another result") << tags_ + "1. e4 e5 0-1" << 0;
        QTest::newRow("another day") << "[Date \"2026.01.02\"]\n" + tags_ + "1. e4 e5 1-0" << 0;
        QTest::newRow("other players") << QByteArray("1. e4 e5 1-0") << 0;
    }

    void onlyACopyWithNothingNewIsADuplicate() {
        QFETCH(const QByteArray, second);
        LibraryRig rig;
        rig.add(tags_ + "1. e4 {Good.} e5 1-0");
        QTEST(rig.add(second).duplicates, "duplicates");
    }

    void anEditedGameIsNotImportedAgainFromItsFileOrItsExport() {
        LibraryRig rig;
        const QByteArray original = tags_ + "1. e4 {Good.} e5 1-0";
        StoredGame stored = loadGame(rig.library, *rig.add(original).first).value();
        stored.game.notes(stored.game.last()).comment = "Mine.";
        QVERIFY(saveGame(rig.library, stored));
        QCOMPARE(rig.add(original).first, stored.id);
        QCOMPARE(rig.add(QByteArray::fromStdString(toPgn(stored.game))).first, stored.id);
        QCOMPARE(toPgn(loadGame(rig.library, stored.id)->game), toPgn(stored.game));
    }

    void twoWindowsDoNotOverwriteEachOther() {
        LibraryRig rig;
        const GameId id = *rig.add("1. e4 *").first;
        for (std::array both{loadGame(rig.library, id).value(), loadGame(rig.library, id).value()};
             StoredGame & each : both) {
            each.game.notes(NodeId::start).comment = &each == both.data() ? "First." : "Second.";
            QVERIFY(saveGame(rig.library, each));
        }
        QCOMPARE(loadGame(rig.library, id)->game.notes(NodeId::start).comment, "First.");
        QCOMPARE(rig.ids().size(), 2U);
    }

    void whatCouldNotBeReadAgainIsNotSaved() {
        LibraryRig rig;
        StoredGame stored = loadGame(rig.library, *rig.add("1. e4 *").first).value();
        stored.game.notes(NodeId::start).comment.assign(2'000'000, 'x');
        QVERIFY(!saveGame(rig.library, stored));
        QVERIFY(loadGame(rig.library, stored.id));
    }

    void aFenBecomesAGameWithoutMoves() {
        LibraryRig rig;
        const QByteArray fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7";
        const auto stored = loadGame(rig.library, *rig.add("\xEF\xBB\xBF " + fen + "\r\n").first);
        QCOMPARE(toFen(stored->game.position(NodeId::start)), fen.toStdString());
        QVERIFY(rig.add("8/8/8/8/8/8/4P3/4K3 w").faults.at(0).cause.contains("king"));
    }

    void aStoppedImportKeepsWhatIsIn() {
        LibraryRig rig;
        QByteArray games;
        for (int round = 0; round < 500; ++round) {
            games += "[Round \"" + QByteArray::number(round) + "\"]\n1. e4 *\n";
        }
        std::stop_source stop;
        const ImportReport first = rig.add(
            games, {.onProgress = [&stop](const auto&) { stop.request_stop(); }, .stop = stop.get_token()});
        QVERIFY(first.wasStopped && first.added > 0 && first.added < 500);
        QCOMPARE(rig.add(games).duplicates, first.added);
        QCOMPARE(rig.ids().size(), 500U);
    }

    void anAnalysisIsKeptForItsMovesAlone() {
        LibraryRig rig;
        Database& database = rig.library.database;
        const History game = historyOf("f3 e5 g4 Qh4");
        const auto analysis = analyseGame(game, {.nodes = 500});
        QVERIFY(saveAnalysis(database, game, *analysis));
        QCOMPARE(loadAnalysis(database, game), analysis);
        QVERIFY(!loadAnalysis(database, historyOf("f3 e5 g4 d5")));
        QVERIFY(database.run("UPDATE analyses SET moves = replace(moves, 'd8h4', 'd8h5')"));
        QVERIFY(!loadAnalysis(database, game));
    }
};

CLASSMATE_SUITE(ImportTest)

} // namespace classmate::test

#include "import_test.moc"
