#include "core/endings/syzygy.h"
#include "core/files/whole_file.h"
#include "core/storage/data_folder.h"
#include "core/storage/game_file.h"
#include "tests/support/chess.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"

#include <QComboBox>
#include <QLabel>

namespace classmate::test {

class EnginesTest : public QObject {
    Q_OBJECT

    using Values = QMap<QString, QString>;

    static void fill(WindowRig& rig, const QString& field, const QString& text) {
        rig.find<QWidget>(field).setFocus();
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.typeText(text);
    }

    static void startAdding(WindowRig& rig, const QString& path, const QString& arguments) {
        rig.press("settingsPage");
        fill(rig, "engineArguments", arguments);
        fill(rig, "enginePath", path);
        rig.key(Qt::Key_Return);
    }

    static QString outcome(WindowRig& rig) {
        const auto isOver = [&] {
            return rig.search<QLabel>("engineMessage") && !rig.search<QWidget>("stopLoading");
        };
        return QTest::qWaitFor(isOver, 30'000) ? rig.find<QLabel>("engineMessage").text() : QString();
    }

    static QString addEngine(WindowRig& rig, const QString& path, const QString& arguments = {}) {
        startAdding(rig, path, arguments);
        return outcome(rig);
    }

    static bool openOptions(WindowRig& rig, const QString& option) {
        rig.press("engineOptions");
        return QTest::qWaitFor([&] { return rig.search<QWidget>("option " + option) != nullptr; }, 30'000);
    }

    static OutsideEngine engineOf(WindowRig& rig) { return rig.session().settings().get().engines.first(); }

private slots:
    void aFolderOfSyzygyFilesIsCheckedAndKept() {
        WindowRig rig;
        const QString folder = rig.path("syzygy");
        const auto enter = [&rig](const QString& text) {
            fill(rig, "syzygyFolder", text);
            rig.key(Qt::Key_Return);
            return rig.find<QLabel>("syzygyMessage").text();
        };
        rig.press("settingsPage");
        QVERIFY(enter(folder).startsWith("There is no folder named"));
        QCOMPARE(rig.session().settings().get().syzygyFolder, "");
        QVERIFY(makeFolder(folder) && writeAtomically(folder + "/KRPvKR.rtbw", QByteArray(80, 0)) &&
                writeAtomically(folder + "/KRPvKR.rtbz", QByteArray(80, 0)));
        QCOMPARE(enter(folder), "The files are in use, for endings of up to 5 pieces.");

        useSyzygyFolders({});
        rig.restart();
        QCOMPARE(mostSyzygyMen(), 5);
        rig.press("settingsPage");
        fill(rig, "syzygyFolder", {});
        rig.key(Qt::Key_Backspace);
        rig.key(Qt::Key_Return);
        QCOMPARE(mostSyzygyMen(), 0);
    }

    void whatTheFormShowsReachesTheEngine() {
        WindowRig rig;
        const QString record = rig.path("what it heard");
        QVERIFY(
            addEngine(rig, MOCK_ENGINE, "records \"" + record + '"').startsWith("Mock Engine 1 is ready"));
        QVERIFY(openOptions(rig, "Style"));
        QVERIFY(!rig.search<QWidget>("option MultiPV"));
        rig.choose("limitUnit", "Nodes");
        fill(rig, "limitAmount", "1");
        fill(rig, "option Skill Level", "3");
        rig.press("Own Book1");
        rig.choose("option Style", "Wild");
        fill(rig, "option Weights", "<b>my net</b>");
        rig.press("option Clear Hash");
        QTRY_VERIFY(contentOfFile(record).contains("setoption name Clear Hash"));

        rig.restart();
        rig.press("playPage");
        rig.startGame({.players = {{OpponentSpec::outside("Mock Engine 1"), std::nullopt}}});
        QVERIFY(rig.waitForPersonsTurn());
        QVERIFY(contentOfFile(record).replace('\r', "").endsWith(
            "uci\nsetoption name Own Book value true\nsetoption name Skill Level value 3\n"
            "setoption name Style value Wild\nsetoption name Weights value <b>my net</b>\n"
            "ucinewgame\nisready\nposition startpos\ngo nodes 1\n"));

        rig.press("settingsPage");
        QVERIFY(openOptions(rig, "Style"));
        QCOMPARE(rig.find<QComboBox>("option Style").currentText(), "Wild");
        rig.press("resetOptions");
        QCOMPARE(engineOf(rig).options, Values());
        QCOMPARE(rig.find<QComboBox>("option Style").currentText(), "Very Solid");
    }

    void addingShowsProgressAndCanBeStopped() {
        WindowRig rig;
        startAdding(rig, MOCK_ENGINE, "loads \"" + rig.path("loaded") + '"');
        QTRY_VERIFY(rig.search<QLabel>("engineProgress") &&
                    rig.find<QLabel>("engineProgress").text().startsWith("Loading part"));
        rig.press("stopLoading");
        QVERIFY(outcome(rig).contains("closed"));
        QVERIFY(rig.session().settings().get().engines.isEmpty());

        rig.press("addEngine");
        QTRY_VERIFY(rig.search<QWidget>("stopLoading"));
        QVERIFY(writeAtomically(rig.path("loaded"), "yes"));
        QVERIFY(outcome(rig).contains("is ready"));
    }

    void aGameAndItsClockWaitForALoadingEngine() {
        WindowRig rig;
        rig.exit();
        Settings(DataFolder(rig.path({})).settingsOf({}))
            .set(&Preferences::engines, {{"Slow", {MOCK_ENGINE, "loads \"" + rig.path("loaded") + '"'}}});
        rig.restart();
        rig.startGame({.players = {{OpponentSpec::outside("Slow"), std::nullopt}},
                       .timeControl = TimeControl::parse("60"),
                       .start = positionOf("4k3/p7/8/8/8/8/4P3/4K3 b")});
        rig.type("a5");
        QTRY_VERIFY(!rig.session().coach().isThinking());
        QTRY_COMPARE(rig.card().title(), "Slow is loading");
        rig.passTime(std::chrono::minutes(5));
        rig.press("stopLoading");
        rig.press("goOn");
        QTRY_COMPARE(rig.card().title(), "Slow is loading");
        QVERIFY(writeAtomically(rig.path("loaded"), "yes"));
        QTRY_COMPARE(rig.plies(), 2U);
        QVERIFY(!rig.record().outcome());
    }

    void anOutsideEnginePlaysAndScores() {
        const QString stockfish = peerProgram("stockfish");
        if (stockfish.isEmpty()) {
            QSKIP("stockfish is not installed");
        }
        WindowRig rig;
        QVERIFY(addEngine(rig, stockfish).startsWith("Stockfish"));
        rig.choose("analysisEngine", "Stockfish");
        QVERIFY(openOptions(rig, "UCI_Elo"));
        rig.press("UCI_LimitStrength1");
        fill(rig, "option UCI_Elo", "1500");
        QCOMPARE(engineOf(rig).options, (Values{{"UCI_Elo", "1500"}, {"UCI_LimitStrength", "true"}}));
        rig.press("playPage");
        rig.press("newGame");
        rig.choose("blackPlayer", "Stockfish");
        rig.press("startGame");
        rig.type("e4");
        QVERIFY(rig.waitForPersonsTurn());
        QCOMPARE(rig.plies(), 2U);
        rig.press("info");
        QVERIFY(QTest::qWaitFor([&rig] { return rig.board().scene().labels.size() > 20; }, 30'000));
    }

    void anEngineThatFailsLeavesTheGameWhole() {
        WindowRig rig;
        const QString missing = rig.path("engine");
        QVERIFY(addEngine(rig, missing).contains(missing));
        QVERIFY(rig.session().settings().get().engines.isEmpty());

        rig.press("playPage");
        rig.startGame({.players = {{std::nullopt, OpponentSpec::outside("Gone")}}});
        rig.type("e4");
        QTRY_COMPARE(rig.card().title(), "Gone cannot move");
        QVERIFY(rig.shows("e4"));
        QCOMPARE(readGame(rig.savedFiles().at(0))->mainLine().size(), 1U);
    }
};

CLASSMATE_SUITE(EnginesTest)

} // namespace classmate::test

#include "engines_test.moc"
