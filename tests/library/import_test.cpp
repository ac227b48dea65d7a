#include "core/files/whole_file.h"
#include "core/formats/pgn.h"
#include "core/library/analysis_store.h"
#include "core/library/game_store.h"
#include "core/notation/fen.h"
#include "tests/library/library_rig.h"
#include "tests/support/chess.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ImportTest : public QObject {
    Q_OBJECT

    const QByteArray tags_ = "[White \"Ann\"]\n[Black \"Bo\"]\n\n";

    static QByteArray clubFile(const QString& name) {
        return contentOfFile(samplePath("pgn/club/" + name + ".pgn"));
    }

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

    void aGameWithNewNotesIsNotImportedAgainFromItsFileOrItsExport() {
        LibraryRig rig;
        const QByteArray original = tags_ + "1. e4 {Good.} e5 1-0";
        const GameId id = *rig.add(original).first;
        const auto document = rig.open(id);
        QVERIFY(rig.comment(*document, "Mine."));
        QCOMPARE(rig.add(original).first, id);
        QCOMPARE(rig.add(pgnOf(document->game())).first, id);
        QCOMPARE(pgnOf(loadGame(rig.library, id)->game), pgnOf(document->game()));
    }

    void clubFilesGiveTheirGames_data() {
        QTest::addColumn<int>("added");
        for (const auto& [name, added] : {std::pair("chapters-differ-by-title", 4),
                                          {"two-games-same-day", 2},
                                          {"double-forfeit", 4},
                                          {"null-move-main-line", 3},
                                          {"study-chapter-without-kings", 2},
                                          {"fen-move-zero", 2}}) {
            QTest::newRow(name) << added;
        }
    }

    void clubFilesGiveTheirGames() {
        QFETCH(const int, added);
        LibraryRig rig;
        const QByteArray file = clubFile(QTest::currentDataTag());
        QCOMPARE(rig.add(file).added, added);
        QCOMPARE(rig.add(QByteArray(file).replace("\n", "\r\n")).duplicates, added);
        QVERIFY(
            std::ranges::all_of(rig.ids(), [&](GameId id) { return loadGame(rig.library, id).has_value(); }));
    }

    void aChapterIsListedAndFoundByItsTitle() {
        LibraryRig rig;
        rig.add(clubFile("chapters-differ-by-title"));
        const std::vector<GameId> found = rig.ids({.search = "against 1.D4"});
        QCOMPARE(found.size(), 1U);
        QVERIFY(entryOf(rig.library, found[0]).title.contains("1.d4"));
    }

    void aSecondDownloadBringsItsClocksAndKeepsTheNotes() {
        LibraryRig rig;
        const GameId id = *rig.add(clubFile("first-download")).first;
        QVERIFY(rig.comment(*rig.open(id), "Mine."));
        QCOMPARE(rig.add(clubFile("second-download")).duplicates, 1);
        QCOMPARE(rig.ids(), std::vector{id});
        const Game game = loadGame(rig.library, id)->game;
        QCOMPARE(game.notes(game.mainLine()[1]).clock, std::chrono::seconds(298));
        QCOMPARE(rig.commentOf(id), "Mine.");

        // The copy names no time of day, and can only be one of these two.
        QCOMPARE(rig.add(clubFile("two-games-same-day")).added, 1);
    }

    void aCopyBringsTheWordsOfItsTags() {
        LibraryRig rig;
        const GameId id = *rig.add("[Preamble \"For beginners\"]\n[ECO \"C20\"]\n1. e4 *").first;
        QCOMPARE(rig.add("[Preamble \"Week 2\"]\n[ECO \"B00\"]\n1. e4 *").duplicates, 1);
        const QByteArray pgn = pgnOf(loadGame(rig.library, id)->game);
        QVERIFY(pgn.contains("For beginners") && pgn.contains("Week 2") && !pgn.contains("B00"));
        QCOMPARE(rig.add("[Board \"1\"]\n1. d4 *\n[Board \"2\"]\n1. d4 *").added, 2);
    }

    void aDoubleForfeitIsNotListedAsUnfinished() {
        LibraryRig rig;
        QCOMPARE(entryOf(rig.library, *rig.add(tags_.chopped(1) + "[Result \"0-0\"]\n\n0-0").first).oddResult,
                 "0-0");
        QVERIFY(rig.ids({.verdict = GameFilter::Verdict::unfinished}).empty());
    }

    void twinsInOneFileComeInOnce() {
        LibraryRig rig;
        const QByteArray plain = tags_ + "1. e4 e5 1-0\n";
        const ImportReport report = rig.add(plain + plain + tags_ + "1. e4 {[%clk 0:01:00]} e5 1-0\n");
        QVERIFY(report.added == 1 && report.duplicates == 2);
        QVERIFY(pgnOf(loadGame(rig.library, *report.first)->game).contains("%clk"));
    }

    void aGameTypedUpToMateIsListedWithItsResult() {
        LibraryRig rig;
        QCOMPARE(entryOf(rig.library, *rig.add("1. f3 e5 2. g4 Qh4#").first).result, Result::blackWins);
    }

    void twoWindowsDoNotOverwriteEachOther() {
        LibraryRig rig;
        const std::vector<GameId> ids = rig.add("1. e4 *\n1. d4 *").newGames;
        const std::array documents{rig.open(ids[0]), rig.open(ids[0]), rig.open(ids[1])};
        QVERIFY(rig.comment(*documents[0], "First.") && rig.comment(*documents[1], "Second.") &&
                rig.comment(*documents[2], "Beside."));
        QCOMPARE(rig.commentOf(ids[0]), "First.");
        QCOMPARE(rig.commentOf(ids[1]), "Beside.");
        QCOMPARE(rig.commentOf(rig.ids({.order = GameFilter::Order::lastAdded}).at(0)), "Second.");
    }

    void erasingAGameLeavesTheOthersOfItsFileTheirIds() {
        LibraryRig rig;
        const std::vector<GameId> ids = rig.add("{a} 1. e4 *\n{b} 1. d4 *\n{c} 1. c4 *").newGames;
        QVERIFY(deleteGames(rig.library, std::span(ids).first(2)) &&
                eraseGames(rig.library, std::span(ids).first(1)));
        QVERIFY(!loadGame(rig.library, ids[0]) && rig.commentOf(ids[1]) == "b" &&
                rig.commentOf(ids[2]) == "c");
        QCOMPARE(rig.ids({.shelf = GameFilter::Shelf::bin}), std::vector{ids[1]});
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
        for (int round = 0; round < 1'200; ++round) {
            games += "[Round \"" + QByteArray::number(round) + "\"]\n1. e4 *\n";
        }
        std::stop_source stop;
        const ImportReport first = rig.add(
            games, {.onProgress = [&stop](const auto&) { stop.request_stop(); }, .stop = stop.get_token()});
        QVERIFY(first.wasStopped && first.added > 0 && first.added < 1'200);
        QCOMPARE(rig.add(games).duplicates, first.added);
        QCOMPARE(rig.ids().size(), 1'200U);
    }

    void anAnalysisIsKeptForItsMovesAlone() {
        LibraryRig rig;
        Database& database = rig.library.index();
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
