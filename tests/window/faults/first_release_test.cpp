#include "core/library/analysis_store.h"
#include "core/progress/backup.h"
#include "core/progress/imported_puzzles.h"
#include "core/progress/mistakes.h"
#include "core/progress/puzzle_tries.h"
#include "core/storage/collection_names.h"
#include "core/storage/data_folder.h"
#include "tests/support/chess.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/faults/fault_rig.h"

#include <QBuffer>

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
        QCOMPARE(commonMistakes(progress), (std::vector{MistakeCount{MistakeKind::allowedMate, 1, 1}}));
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
        QVERIFY(rig.waitForList(4));
        QCOMPARE(ImportedPuzzles(folder.path()).ratedNear(2900, PuzzleTheme::mateIn1).size(), 2U);

        QVERIFY(rig.progress().switchTo({}));
        QCOMPARE(rig.progress().stars("squares/1"), 2);
        QVERIFY(rig.shows("d4 Nf6"));
        QCOMPARE(rig.progress().profile().name, "Me");
        QVERIFY(rig.waitForList(3));
        QStringList collections;
        for (const auto& [id, name] : rig.games().library().choices().collections) {
            collections << titleOfCollection(name);
        }
        QCOMPARE(collections, (QStringList{"Copies", "Pasted"}));
        QCOMPARE(rig.gamesWithComment("A quiet game"), 1);
        QVERIFY(loadAnalysis(rig.progress().database(), historyOf("d4 d5 c4")));
        rig.games().library().setFilter({.shelf = GameFilter::Shelf::bin});
        QVERIFY(rig.waitForList(1));
        QCOMPARE(rig.trouble(), "");
    }

    /// A change to the bits of a move, or to the hash of a position, would let them all come in twice.
    void itsGamesAndPuzzlesAreKnownAgain() {
        const QTemporaryDir folder;
        QVERIFY(copyFolder(samplePath("first-release"), folder.path()));
        const DatabaseFile file(folder.path());
        Library library({file.path(), gamesFolderOf(folder.path())});
        QBuffer games;
        games.setData(library.database.select("SELECT group_concat(pgn, '') FROM imported_games")
                          .value()[0][0]
                          .toByteArray());
        QVERIFY(games.open(QIODevice::ReadOnly) && games.data().contains("cxb8=N"));
        QCOMPARE(importGames(library, games, "again.pgn").duplicates, 2);
        QVERIFY(writeAtomically(folder.filePath("again.csv"),
                                "one,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1,a2b2 d1d8,2900"));
        QCOMPARE(ImportedPuzzles(folder.path()).importFile(folder.filePath("again.csv")).value().known, 1);
    }

    void itsNumbersKeepTheirMeanings() {
        QStringList themes;
        for (const PuzzleTheme theme : allPuzzleThemes) {
            themes << QString::fromUtf8(codeOf(theme));
        }
        QVERIFY(themes.join(' ').startsWith(
            "hangingPiece mateIn1 fork pin skewer discoveredAttack doubleCheck backRankMate smotheredMate "
            "promotion trappedPiece capturingDefender deflection attraction mateIn2 mateIn3"));
        using enum MistakeKind;
        for (int number = 0;
             const MistakeKind kind : {positional, leftUnprotected, missedFreePiece, fork, pin, skewer,
                                       discoveredAttack, trappedPiece, defenderRemoved, lostMaterial,
                                       missedMaterial, backRank, allowedMate, missedMate, allowedDraw}) {
            QCOMPARE(indexOf(kind), number++);
        }
        for (int number = 0;
             const PuzzleResult result : {PuzzleResult::missed, PuzzleResult::solved, PuzzleResult::helped}) {
            QCOMPARE(indexOf(result), number++);
        }
        QCOMPARE(Score::mateInPlies(1).value(), 31'999);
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
