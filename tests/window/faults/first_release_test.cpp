#include "core/library/analysis_store.h"
#include "core/progress/backup.h"
#include "core/progress/imported_puzzles.h"
#include "core/progress/mistakes.h"
#include "core/progress/puzzle_tries.h"
#include "tests/support/chess.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/faults/fault_rig.h"

namespace classmate::test {

/// What the first release stored must open in every later one, so tests/data/first-release never changes.
class FirstReleaseTest : public QObject {
    Q_OBJECT

    static void checkAnna(FaultRig& rig) {
        const Progress& progress = rig.progress();
        const QDate later(2030, 1, 1);
        QCOMPARE(progress.stars("rook/1"), 3);
        QCOMPARE(progress.bestScore("squares/4"), 14);
        QCOMPARE(triedPuzzlesOf(progress), (QSet<QString>{"first", "second"}));
        QCOMPARE(qRound(puzzleRatingOf(progress, later).rating), 852);
        QCOMPARE(commonMistakes(progress).size(), 1U);
        QCOMPARE(nextDueMistake(progress, later).value().assessment.before, historyOf("f3 e5").current());
        const Preferences& preferences = rig.window().settings().get();
        QVERIFY(preferences.appearance ==
                (Appearance{Look::dark, BoardStyle::blue, PieceSet::goldAndSilver}));
        QVERIFY(preferences.coach == CoachMode::mistakes && !preferences.sound);
        QCOMPARE(preferences.recentResults.size(), 1U);
    }

private slots:
    void itsDataFolderOpensWhole() {
        const QTemporaryDir folder;
        QVERIFY(copyFolder(samplePath("first-release"), folder.path()));
        FaultRig rig(folder.path());
        QCOMPARE(rig.progress().profile().name, "Anna");
        checkAnna(rig);
        QVERIFY(rig.shows("e4 e5"));
        rig.press("redo");
        const Notes& redone = rig.record().game().notes(rig.record().present());
        QVERIFY(redone.comment.starts_with("Zoë’s idea") && redone.clock == std::chrono::seconds(299));
        QVERIFY(rig.waitForList(3));
        QCOMPARE(ImportedPuzzles(folder.path()).ratedNear(2900, PuzzleTheme::mateIn1).size(), 2U);

        QVERIFY(rig.progress().switchTo({}));
        QCOMPARE(rig.progress().stars("squares/1"), 2);
        QVERIFY(rig.shows("d4 Nf6"));
        QVERIFY(rig.waitForList(2));
        QCOMPARE(rig.gamesWithComment("A quiet game"), 1);
        QVERIFY(loadAnalysis(rig.progress().database(), historyOf("d4 d5 c4")));
        rig.games().library().setFilter({.shelf = GameFilter::Shelf::bin});
        QVERIFY(rig.waitForList(1));
        QCOMPARE(rig.trouble(), "");
    }

    void itsLogsHoldTheSameMovesAsItsGames() {
        const QFileInfoList games = QDir(samplePath("first-release/games")).entryInfoList({"*.pgn"});
        QCOMPARE(games.size(), 3);
        for (const QFileInfo& game : games) {
            QCOMPARE(pliesInFile(logBeside(game.filePath())), pliesInFile(game.filePath()));
        }
    }

    void itsBackupIsRestoredWhole() {
        FaultRig rig;
        const auto id = restoreProfile(rig.progress().database(), rig.path({}),
                                       samplePath("first-release/Anna.classmate"));
        QVERIFY(id && rig.progress().switchTo(*id));
        checkAnna(rig);
        QCOMPARE(readGame(rig.savedFiles().at(0)).value().result(), Result::blackWins);
    }

    void itsCopyOfTheProgressStandsInForALostDatabase() {
        const QTemporaryDir folder;
        QVERIFY(copyFolder(samplePath("first-release"), folder.path()) &&
                QFile::remove(folder.filePath("classmate.sqlite")));
        FaultRig rig(folder.path());
        checkAnna(rig);
    }
};

CLASSMATE_SUITE(FirstReleaseTest)

} // namespace classmate::test

#include "first_release_test.moc"
