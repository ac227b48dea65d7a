#include "core/activities/play/play_notices.h"
#include "core/coach/accuracy.h"
#include "core/library/own_openings.h"
#include "core/notation/move_lists.h"
#include "core/openings/openings.h"
#include "core/progress/mistakes.h"
#include "core/storage/game_file.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

using namespace std::chrono_literals;

class SparringTest : public QObject {
    Q_OBJECT

    static GameSetup asWhite(const char* opening) { return {.opening = readMoveList(opening)}; }
    static GameSetup forTwo(const char* opening) { return {.players = {}, .opening = readMoveList(opening)}; }

    static void keepAsWhite(const SessionRig& rig, const QStringList& lines) {
        Repertoire repertoire(Color::white);
        for (const QString& line : lines) {
            repertoire.merge(std::array{Game(historyOf(line))});
        }
        rig.session().data().repertoires().replace(std::make_shared<const Repertoire>(repertoire));
    }

    static void playAndWait(const SessionRig& rig, const QString& move) {
        rig.play().setAway(false);
        rig.type(move);
        require([&rig] {
            if (rig.play().phase() == PlayActivity::Phase::askingIfSure) {
                rig.play().playOn();
            }
            return rig.play().isPersonsTurn();
        });
    }

private slots:
    void theOpeningIsPartOfTheSavedGame() {
        const SessionRig rig;
        rig.startGame(forTwo("e4 e6"));
        QVERIFY(rig.savedFiles().isEmpty());
        rig.type("d4");
        const Game saved = readGame(rig.savedFiles().at(0)).value();
        QCOMPARE(toUciList(saved.historyAt(saved.last()).moves()), "e2e4 e7e6 d2d4");
        QVERIFY(openingOf(saved.historyAt(saved.last())).startsWith("French Defence"));
        QCOMPARE(setupOf(saved), forTwo("e4 e6"));
    }

    void theOpeningCostsAndEarnsNoTime() {
        SessionRig rig;
        GameSetup setup = forTwo("e4 e5 Nf3 Nc6");
        setup.timeControl = TimeControl::parse("60+5");
        rig.startGame(setup);
        rig.play().setAway(false);
        rig.passTime(20s);
        const auto left = [&rig](Color color) { return rig.play().timer().stateOf(color)->remaining; };
        QVERIFY(left(Color::white) == 60s && left(Color::black) == 60s);
        rig.type("Bc4");
        rig.passTime(7s);
        QVERIFY(left(Color::white) == 65s && left(Color::black) == 53s);
    }

    void undoStopsAtTheEndOfTheOpening() {
        const SessionRig rig;
        rig.startGame(forTwo("e4 e5"));
        QVERIFY(!rig.play().record().undoTarget());
        rig.type("Nf3 Nc6");
        for (int times = 0; times < 3; ++times) {
            rig.play().undo();
        }
        QVERIFY(rig.shows("e4 e5"));
    }

    void theChoiceOutlastsARestartAndARematch() {
        SessionRig rig;
        rig.play().game().startAndRemember(forTwo("d4 d5 c4"));
        rig.restart();
        QVERIFY(rig.shows("d4 d5 c4"));
        rig.type("e6");
        rig.restart();
        QVERIFY(rig.shows("d4 d5 c4 e6"));
        rig.play().resign(Color::white);
        QVERIFY(accept(currentNotice(rig.play()), "playAgain"));
        QVERIFY(rig.shows("d4 d5 c4"));
    }

    void theCoachLeavesTheOpeningAloneButWarnsOfItsThreat() {
        const SessionRig rig;
        rig.startGame(
            {.players = {{OpponentSpec(), std::nullopt}}, .opening = readMoveList("e4 e5 Qh5 a6 Bc4")});
        require([&rig] { return !rig.session().coach().isThinking(); });
        QVERIFY(!rig.session().coach().comment() && rig.session().coach().threat());
        QCOMPARE(currentNotice(rig.play()).explanation.title, "You play Black");
    }

    void aGivenBlunderIsNotTheLearners_data() {
        QTest::addColumn<bool>("isGiven");
        QTest::newRow("given") << true;
        QTest::newRow("after going back") << false;
    }

    void aGivenBlunderIsNotTheLearners() {
        QFETCH(const bool, isGiven);
        const SessionRig rig;
        rig.startGame(asWhite(isGiven ? "e4 e5 Ba6 Nxa6" : "e4 e5 Nf3 Nc6"));
        if (!isGiven) {
            rig.play().goTo(rig.play().record().game().mainLine().at(1));
        }
        for (const Move move :
             readMoveList(isGiven ? "Nf3" : "Ba6 Nxa6 Nf3", rig.play().record().history().current())) {
            rig.play().game().play(move, {});
        }
        rig.play().resign(Color::white);
        emit rig.play().reviewWanted();
        require([&rig] { return rig.review().analysis().state() == GameAnalysis::State::done; });
        QCOMPARE(accuracyOf(rig.review().analysis().moves(), Color::white).value() > 85, isGiven);
        QCOMPARE(rig.review().keyMoments().empty(), isGiven);
        QCOMPARE(mistakesWaiting(rig.learner()).all, isGiven ? 0 : 1);
    }

    void theComputerKeepsToTheRepertoireThroughARestartAndThenPlaysOn() {
        SessionRig rig;
        keepAsWhite(rig, {"e4 Nh6 d4 Rg8 Nf3 Na6"});
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(8)}}, .followsRepertoire = true});
        playAndWait(rig, "e4");
        rig.restart();
        playAndWait(rig, "d4");
        QVERIFY(rig.shows("e4 Nh6 d4 Rg8"));
        playAndWait(rig, "c3");
        QCOMPARE(rig.play().record().history().moves().size(), 6U);
        rig.play().game().restart();
        playAndWait(rig, "e4");
        QVERIFY(rig.shows("e4 Nh6"));
    }

    void theRepliesComeAsPeopleChooseThem() {
        const SessionRig rig;
        keepAsWhite(rig, {"e4 Na6", "e4 e5", "e4 d5"});
        rig.startGame({.followsRepertoire = true});
        std::map<std::string, int> times;
        constexpr int games = 24;
        for (int game = 0; game < games; ++game) {
            playAndWait(rig, "e4");
            ++times[toUciList(rig.play().record().history().moves().last(1))];
            rig.play().game().restart();
        }
        QCOMPARE(times["b8a6"] + times["e7e5"] + times["d7d5"], games);
        QVERIFY(times["e7e5"] > times["d7d5"] && times["d7d5"] > times["b8a6"]);
    }

    /// No engine of that name is set up, so only the repertoire can have moved.
    void withoutARepertoireTheStarterIsFollowed() {
        const SessionRig rig;
        rig.startGame({.players = {{std::nullopt, OpponentSpec::outside("absent")}},
                       .opening = readMoveList("e4 b6"),
                       .followsRepertoire = true});
        QVERIFY(currentNotice(rig.play()).aside.contains("ready-made"));
        playAndWait(rig, "d4");
        QVERIFY(rig.shows("e4 b6 d4 Bb7"));
    }

    void aLineThatEndsInMateIsProposedWithoutIt() {
        const SessionRig rig;
        GameSetup proposal;
        connect(&rig.play(), &PlayActivity::proposed, this,
                [&](const GameSetup& setup) { proposal = setup; });
        rig.session().go(ToSparring{Color::black, readMoveList("f3 e5 g4 Qh4")});
        QCOMPARE(toUciList(proposal.opening), "f2f3 e7e5 g2g4");
        QCOMPARE(proposal.learner(), Color::black);
    }

    void playingOnFromTheReviewKeepsAsMuchOfTheOpeningAsLiesBehind() {
        const SessionRig rig;
        rig.startGame(forTwo("e4 e5 Nf3"));
        rig.type("Nc6 Bb5");
        const OpenGames::Document document = rig.play().game().document();
        const std::vector<NodeId> line = document->game().mainLine();
        rig.play().game().continueFrom(document, line.at(3), forTwo("e4 e5 Nf3"));
        QVERIFY(rig.shows("e4 e5 Nf3 Nc6") && rig.play().record().givenPlies() == 3);
        rig.play().game().continueFrom(document, line.at(1), forTwo("e4 e5 Nf3"));
        QVERIFY(rig.shows("e4 e5") && rig.play().record().givenPlies() == 2);
    }

    void aGameGivenUpBeforeAnOwnMoveIsNoneOfMyOpenings() {
        const SessionRig rig;
        const auto counted = [&rig] {
            std::ignore = rig.listed();
            Library library{DataFolder(rig.path())};
            return ownOpeningsIn(library, {}).value()[Color::white].size();
        };
        rig.startGame(asWhite("e4 c5"));
        rig.play().resign(Color::white);
        QCOMPARE(counted(), 0U);
        rig.startGame(asWhite("e4 c5"));
        playAndWait(rig, "Nf3");
        rig.play().resign(Color::white);
        QCOMPARE(counted(), 1U);
    }
};

CLASSMATE_SUITE(SparringTest)

} // namespace classmate::test

#include "sparring_test.moc"
