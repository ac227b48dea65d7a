#include "core/course/built_in.h"
#include "core/library/analysis_store.h"
#include "core/progress/imported_puzzles.h"
#include "core/progress/mistakes.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/schooling.h"
#include "core/storage/collections.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

/// What the first release stored must open in every later one, so tests/data/first-release never changes.
class FirstReleaseTest : public QObject {
    Q_OBJECT

    static void checkAnna(SessionRig& rig) {
        rig.passTime(std::chrono::years(10));
        const LearnerRecord anna = rig.learner();
        QCOMPARE(rig.profiles().current().name, "Anna");
        QCOMPARE(anna.stars("rook/1"), 3);
        QCOMPARE(Schooling(anna).standingIn(*builtInCourse().find("rook")).done, 1);
        QCOMPARE(anna.bestScore("squares/4"), 14);
        QCOMPARE(triedPuzzlesOf(anna), (QSet<QString>{"first", "second"}));
        QCOMPARE(qRound(puzzleRatingOf(anna).rating), 852);
        const std::vector<GameChances> chances = chancesInGames(anna);
        QVERIFY(chances.size() == 1 && chances[0].skill == Skill::defensiveMove && chances[0].missed == 1);
        QCOMPARE(nextDueMistake(anna).value().assessment.before, historyOf("f3 e5").current());
        const Preferences& preferences = rig.session().settings().get();
        QVERIFY(preferences.appearance ==
                (Appearance{Look::dark, BoardStyle::blue, PieceSet::goldAndSilver}));
        QVERIFY(preferences.coach == CoachMode::mistakes && !preferences.sound);
    }

    static QString sample(const QString& name = {}) { return samplePath("first-release/" + name); }

private slots:
    void itsDataFolderOpensWhole() {
        SessionRig rig(sample());
        checkAnna(rig);
        QVERIFY(rig.shows("e4 e5"));
        rig.play().redo();
        const Notes& redone = rig.play().record().game().notes(rig.play().record().present());
        QVERIFY(redone.comment.starts_with("Zoë’s idea") && redone.clock == std::chrono::seconds(299));
        QCOMPARE(rig.listed().size(), 4U);
        Random dice(1);
        QCOMPARE(ImportedPuzzles(rig.path()).ratedNear(2900, "mateIn1", dice).size(), 2U);

        rig.profiles().switchTo({});
        QVERIFY(rig.shows("d4 Nf6") && rig.profiles().current().name == "Me" &&
                rig.learner().stars("squares/1") == 2);
        QCOMPARE(rig.listed().size(), 3U);
        QStringList collections;
        for (const auto& [id, name] : rig.session().library().choices().collections) {
            collections << titleOfCollection(name);
        }
        collections.sort();
        QCOMPARE(collections, (QStringList{"Copies", "Pasted"}));
        QCOMPARE(rig.gamesWith("{A quiet game}"), 1);
        QVERIFY(loadAnalysis(Library(DataFolder(rig.path())).index(), historyOf("d4 d5 c4")));
        QCOMPARE(rig.listed(GameFilter::Shelf::bin).size(), 1U);
        QCOMPARE(rig.trouble(), "");
        QCOMPARE(QDir(rig.path("format-1")).entryList(QDir::Files),
                 (QStringList{"classmate.sqlite", "progress-copy.sqlite"}));
        QCOMPARE(Database(rig.path("imported-puzzles.sqlite")).value("PRAGMA journal_mode"), "delete");
    }

    void aMigrationThatIsRepeatedDoublesNothing() {
        SessionRig rig(sample());
        const QByteArrayList games = rig.texts();
        const std::vector<Activity> history = rig.learner().history();
        rig.exit();
        QVERIFY(QFile::copy(sample("classmate.sqlite"), rig.path("classmate.sqlite")));
        rig.restart();
        QVERIFY(rig.texts() == games && rig.learner().history() == history);
    }

    void itsResultsAndItsBinOfImportedGamesComeAlong() {
        const QTemporaryDir old;
        copyFolder(sample(), old.path());
        QVERIFY(Database(old.filePath("classmate.sqlite"))
                    .run("UPDATE games SET deleted = 1 WHERE collection IS NOT NULL"));
        const QString game = old.filePath("games/2026-12-26_21-33-11.pgn");
        QVERIFY(writeAtomically(game, contentOfFile(game).replace("classic:2", "level:2")));
        const SessionRig rig(old.path());
        QCOMPARE(rig.listed(GameFilter::Shelf::bin).size(), 2U);
        QCOMPARE(rig.learner().results(), std::vector{(LevelResult{2, LevelResult::Kind::lost})});
    }

    void itsGamesAndPuzzlesAreKnownAgainAndExported() {
        const SessionRig rig(sample());
        const ProgramRun exported = runCli({"export", "--data-dir", rig.path(), "--profile", "me"});
        QVERIFY(exported.exitCode == 0 && exported.output.count("[Event ") == 3 &&
                exported.output.contains("cxb8=N"));
        QCOMPARE(
            runCli({"import", "-", "--data-dir", rig.path(), "--profile", "Me"}, exported.output.toUtf8())
                .lines()
                .at(1),
            "duplicates\t3");
        QVERIFY(runCli({"export", "--data-dir", rig.path(), "--profile", "Bo"}).errors.contains("Me, Anna"));
        QVERIFY(writeAtomically(rig.desk("again.csv"),
                                "one,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1,a2b2 d1d8,2900"));
        QCOMPARE(ImportedPuzzles(rig.path()).importFile(rig.desk("again.csv")).value().known, 1);
    }

    void itsNumbersKeepTheirMeanings() {
        QStringList themes;
        for (const PuzzleTheme theme : allPuzzleThemes) {
            themes << QString::fromUtf8(codeOf(theme));
        }
        QVERIFY(themes.join(' ').startsWith(
            "hangingPiece mateIn1 fork pin skewer discoveredAttack doubleCheck backRankMate smotheredMate "
            "promotion trappedPiece capturingDefender deflection attraction mateIn2 mateIn3 mateIn4 mateIn5 "
            "discoveredCheck overloading interference clearance xRayAttack intermezzo sacrifice quietMove "
            "collinearMove defensiveMove equality kingsideAttack queensideAttack attackingF2F7 exposedKing "
            "advancedPawn underPromotion zugzwang pawnEndgame rookEndgame bishopEndgame knightEndgame "
            "queenEndgame queenRookEndgame anastasiaMate arabianMate balestraMate blindSwineMate bodenMate "
            "cornerMate doubleBishopMate dovetailMate epauletteMate hookMate killBoxMate morphysMate "
            "operaMate pillsburysMate swallowstailMate triangleMate vukovicMate enPassant castling"));
        const SessionRig rig;
        QStringList skills;
        for (int kind = 0; kind <= 15; ++kind) {
            rig.learner().add({rig.learner().row(ProgressTable::reviews, {kind, "2026-03-01", 50}),
                               rig.learner().row(ProgressTable::mistakes, {kind, kind, 1})});
        }
        for (const GameChances& chances : chancesInGames(rig.learner())) {
            skills << chances.game + QString::fromUtf8(codeOf(chances.skill));
        }
        QCOMPARE(
            skills.join(' '),
            "1hangingPiece 2hangingPiece 3fork 4pin 5skewer 6discoveredAttack 7trappedPiece "
            "8capturingDefender 9trades 10hangingPiece 11backRankMate 12defensiveMove 13mateIn1 14stalemate");
        for (int number = 0;
             const PuzzleResult result : {PuzzleResult::missed, PuzzleResult::solved, PuzzleResult::helped}) {
            QCOMPARE(indexOf(result), number++);
        }
        QCOMPARE(Score::mateInPlies(1).value(), 31'999);
    }

    void itsLogsHoldTheSameMovesAsItsGames() {
        const QFileInfoList games = QDir(sample("games")).entryInfoList({"*.pgn"});
        QCOMPARE(games.size(), 3);
        for (const QFileInfo& game : games) {
            QCOMPARE(readGame(logBeside(game.filePath()))->mainLine().size(),
                     readGame(game.filePath())->mainLine().size());
        }
    }

    void itsBackupIsRestoredWholeHoweverItWasSaved() {
        const QByteArray backup = contentOfFile(sample("Anna.classmate"));
        for (const QByteArray& saved : {backup, "\xEF\xBB\xBF" + QByteArray(backup).replace("\n", "\r\n")}) {
            SessionRig rig;
            QVERIFY(writeAtomically(rig.desk("a"), saved) && rig.restore(rig.desk("a")).contains("restored"));
            checkAnna(rig);
            QCOMPARE(rig.listed().size(), 2U);
            QCOMPARE(readGame(rig.savedFiles().at(0)).value().result(), Result::blackWins);
        }
    }

    void anEmptiedDatabaseIsNotPassedOverInSilence() {
        const QTemporaryDir old;
        copyFolder(sample(), old.path());
        QVERIFY(writeAtomically(old.filePath("classmate.sqlite"), {}));
        QVERIFY(SessionRig(old.path()).trouble().contains("some of them may be missing"));
    }

    void itsCopyOfTheProgressStandsInForADamagedDatabase() {
        const QTemporaryDir old;
        copyFolder(sample(), old.path());
        overwrite(old.filePath("classmate.sqlite"), 0, QByteArray(4'096, 'x'));
        SessionRig rig(old.path());
        checkAnna(rig);
        QVERIFY(rig.trouble().contains("some of them may be missing"));
        QCOMPARE(contentOfFile(rig.path("format-1/classmate.sqlite")),
                 contentOfFile(old.filePath("classmate.sqlite")));
    }
};

CLASSMATE_SUITE(FirstReleaseTest)

} // namespace classmate::test

#include "first_release_test.moc"
