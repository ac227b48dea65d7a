#include "core/library/game_entries.h"
#include "core/library/game_store.h"
#include "core/library/own_games.h"
#include "core/storage/collections.h"
#include "tests/analysis/analysis_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class FreeAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void itIsSavedFromItsFirstMoveAndOutlivesACrash() {
        AnalysisRig rig;
        QCOMPARE(rig.listed().size(), 0U);
        rig.enter("f3 e5 g4 Qh4");
        rig.review().setSide(Color::black);
        rig.abandon();
        rig.restart();
        rig.session().go(Page::analyse);
        QVERIFY(rig.isAt("f3 e5 g4 Qh4"));
        QCOMPARE(rig.review().side(), Color::black);
        rig.review().editor().setComment("The quickest mate");
        rig.review().back();
        QCOMPARE(rig.listed().size(), 1U);
        QCOMPARE(rig.gamesWith("The quickest mate"), 1);

        Library library{DataFolder(rig.path())};
        QVERIFY(rig.savedFiles().isEmpty() && ownGamesIn(library, {}, {"Me"}, 10).value().empty());
    }

    void itWaitsAtItsPlaceWhileAnotherGameIsReviewed() {
        const AnalysisRig rig;
        rig.enter("e4 e5 Nf3");
        rig.review().back();
        rig.session().go(Page::games);
        QVERIFY(!rig.review().isOpen());
        rig.openPasted("1. d4 d5 1-0");
        rig.session().go(Page::analyse);
        QVERIFY2(!rig.review().isFree(), "The game that is open comes along.");
        rig.review().close();
        QCOMPARE(rig.session().page(), Page::games);
        rig.session().go(Page::analyse);
        QVERIFY(rig.isAt("e4 e5"));
    }

    void aNewOneLeavesTheOldAmongTheGames() {
        const AnalysisRig rig;
        rig.enter("e4");
        rig.session().go(ToAnalysis{});
        rig.enter("d4");
        QCOMPARE(rig.gamesWith("1. e4") + rig.gamesWith("1. d4"), 2);
    }

    void aDeletedOneStaysAway() {
        const AnalysisRig rig;
        rig.enter("e4");
        rig.session().go(Page::games);
        Library library{DataFolder(rig.path())};
        QVERIFY(deleteGames(library, rig.listed()));
        rig.session().go(Page::analyse);
        QVERIFY(!rig.review().game().next(NodeId::start));
    }

    void eachLearnerHasTheirOwn() {
        const AnalysisRig rig;
        rig.enter("e4");
        QVERIFY(rig.profiles().add("Bo"));
        QVERIFY(rig.session().page() == Page::analyse && rig.isAt({}));
        QVERIFY(rig.listed().empty());
        rig.enter("c4");
        QCOMPARE(rig.listed().size(), 1);
        rig.profiles().switchTo({});
        QVERIFY(rig.isAt("e4"));
        QCOMPARE(rig.listed().size(), 1);
    }

    void aBackupTakesOnlyItsLearnersAlong() {
        const AnalysisRig home;
        home.enter("e4");
        QVERIFY(home.profiles().add("Bo"));
        home.enter("c4");
        home.profiles().switchTo({});
        home.profiles().rename("Ann");
        QVERIFY(home.backUp(home.desk("Ann.classmate")).contains("has been saved"));

        // Its first profile is taken, so Ann gets another id.
        const AnalysisRig club;
        club.enter("d4");
        QVERIFY(club.restore(home.desk("Ann.classmate")).contains("Ann"));
        QCOMPARE(club.profiles().current().name, "Ann");
        QCOMPARE(collectionFilesIn(DataFolder(club.path())).size(), 2);
        QCOMPARE(club.listed().size(), 1);
        Library library{DataFolder(club.path())};
        const Game game = loadGame(library, club.listed().front())->game;
        QVERIFY(game.move(game.last()) == moveOf(Position::initial(), "e4"));
    }

    void aPasteStaysOnThePage() {
        const AnalysisRig rig;
        const QString fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";
        rig.session().go(ToText{' ' + fen + "\r\n"});
        QVERIFY(rig.review().shownPosition() == positionOf(fen) && rig.review().side() == Color::black);

        rig.session().go(ToText{"8/8/8/8/8/8/4P3/4K3 w"});
        QVERIFY2(rig.board().notice().aside.contains("king"), qPrintable(rig.board().notice().aside));
        rig.session().go(ToText{});
        QCOMPARE(rig.board().notice().kind, Notice::Kind::problem);
        QVERIFY(rig.review().shownPosition() == positionOf(fen));

        rig.session().go(
            ToText{"[WhitePlayedBy \"person\"]\n[BlackPlayedBy \"greedy\"]\n\n1. b3 {Odd} e5 *"});
        QVERIFY(rig.session().page() == Page::analyse && rig.savedFiles().isEmpty());
        QCOMPARE(rig.gamesWith("1. b3 {Odd}"), 1);

        rig.session().go(ToText{"1. a3 1-0\n\n1. h3 0-1"});
        QCOMPARE(rig.session().page(), Page::games);
        QVERIFY(waitUntil([&] { return rig.listed().size() == 3; }));
    }

    void eachGameRemembersItsSideForEachLearner() {
        SessionRig rig;
        rig.import("[White \"Ann\"]\n\n1. e4 e5 1-0\n\n[White \"Ann\"]\n\n1. d4 d5 1-0");
        const auto sideOf = [&rig](GameId game) {
            rig.review().close();
            rig.review().open(game);
            require([&rig] { return rig.review().isOpen(); });
            return rig.review().side();
        };
        const std::vector<GameId> games = rig.listed();
        QCOMPARE(sideOf(games[0]), Color::white);
        rig.review().setSide(Color::black);
        rig.review().editor().setComment("A note changes nothing");
        rig.restart();
        QCOMPARE(sideOf(games[1]), Color::white);
        QCOMPARE(sideOf(games[0]), Color::black);
        QVERIFY(rig.profiles().add("Bo"));
        QCOMPARE(sideOf(games[0]), Color::white);
    }

    void itIsFiledAsAnAnalysisAndLikeAChapterIsNotUnfinished() {
        const AnalysisRig rig;
        rig.enter("e4");
        const QString file = rig.review().editor().document()->source().path;
        QCOMPARE(titleOfCollection(collectionOfFile(DataFolder(rig.path()).nameOf(file)).value()),
                 "Analyses");
        rig.import("[ChapterName \"Forks\"] 1. d4 *\n\n[White \"Ann\"] [Black \"Bo\"] 1. c4 *");
        Library library{DataFolder(rig.path())};
        QStringList rows;
        for (const GameId id : rig.listed()) {
            const GameEntry entry = entryOf(library, id);
            rows << headingOf(entry) + ": " + resultTextOf(entry);
        }
        rows.sort();
        QCOMPARE(rows, (QStringList{"Analysis: ", "Ann – Bo: Unfinished", "Forks: "}));
    }
};

CLASSMATE_SUITE(FreeAnalysisTest)

} // namespace classmate::test

#include "free_analysis_test.moc"
