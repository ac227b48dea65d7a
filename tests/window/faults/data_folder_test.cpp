#include "core/progress/puzzle_tries.h"
#include "tests/support/suite.h"
#include "tests/window/faults/fault_rig.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace classmate::test {

class DataFolderTest : public QObject {
    Q_OBJECT

    static Stored solvePuzzle(Progress& progress, const char* id) {
        return recordPuzzleTry(progress, {.id = id, .rating = 900}, PuzzleResult::solved, {2026, 3, 1});
    }

private slots:
    void aFullDiskLosesNothing() {
#ifdef Q_OS_UNIX
        FaultRig rig;
        rig.startForTwo();
        rig.type("e4");
        const QByteArray settings = contentOfFile(rig.path("settings.ini"));
        {
            // Each write is cut short after a few bytes.
            rlimit limit{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &limit), 0);
            const auto makeRoom = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            limit.rlim_cur = 150;
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0);

            rig.type("e5");
            QVERIFY(rig.search<QLabel>("saveAlert"));
            QCOMPARE(pliesInFile(rig.savedFiles().at(0)), 1U);
            rig.press("solvePage");
            QVERIFY(rig.waitForTrouble("Classmate cannot save in"));
            QCOMPARE(contentOfFile(rig.path("settings.ini")), settings);
            QVERIFY(!rig.progress().recordStars("pin/1", 3) && !solvePuzzle(rig.progress(), "a"));
            QVERIFY(rig.waitForTrouble("the disk is full"));
            QCOMPARE(rig.progress().stars("pin/1"), 3);
        }
        QVERIFY(rig.waitForTrouble(""));
        rig.restart();
        QCOMPARE(rig.plies(), 2U);
        QCOMPARE(rig.progress().stars("pin/1"), 3);
        QCOMPARE(triedPuzzlesOf(rig.progress()), QSet<QString>{"a"});
        QCOMPARE(rig.window().settings().get().lastPage, "solve");
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

    void progressWaitsForALockAndOutlastsExit() {
        FaultRig rig;
        QVERIFY(solvePuzzle(rig.progress(), "a") && rig.waitForList(0));
        Database other(rig.path("classmate.sqlite"));
        QVERIFY(other.run("BEGIN IMMEDIATE"));
        QVERIFY(!solvePuzzle(rig.progress(), "b") && !rig.progress().recordStars("pin/1", 2));
        QVERIFY(rig.waitForTrouble("another program is using the file"));
        rig.exit();
        QVERIFY(other.run("COMMIT"));
        rig.restart();
        QCOMPARE(triedPuzzlesOf(rig.progress()), (QSet<QString>{"a", "b"}));
        QCOMPARE(rig.progress().stars("pin/1"), 2);
        QVERIFY(!QFile::exists(spareFolderOf(rig.path({}))));
    }

    void whatIsDoneBesideAFileThatCannotBeOpenedJoinsItLater() {
        FaultRig rig;
        QVERIFY(rig.progress().addProfile("Anna") && solvePuzzle(rig.progress(), "a") &&
                rig.review("{old} 1. e4 *"));
        rig.exit();
        {
            Database other(rig.path("classmate.sqlite"));
            QVERIFY(other.run("PRAGMA locking_mode = EXCLUSIVE") && other.run("BEGIN EXCLUSIVE"));
            rig.restart();
            QVERIFY(rig.waitForTrouble("kept in another place"));
            QCOMPARE(rig.progress().profile().name, "Anna");
            QVERIFY(solvePuzzle(rig.progress(), "b") && rig.review("{new} 1. d4 *"));
            rig.exit();
        }
        rig.restart();
        QVERIFY(rig.waitForList(2));
        QCOMPARE(rig.trouble(), "");
        QCOMPARE(triedPuzzlesOf(rig.progress()), (QSet<QString>{"a", "b"}));
        QVERIFY(rig.gamesWithComment("old") == 1 && rig.gamesWithComment("new") == 1);
    }

    void aFolderThatCannotBeMadeLosesNothing() {
        const QTemporaryDir home;
        QVERIFY(writeAtomically(home.filePath("data"), "a file in the folder's place"));
        FaultRig rig(home.filePath("data"));
        QVERIFY(rig.waitForTrouble("cannot be made"));
        rig.startForTwo();
        rig.type("e4 e5");
        QVERIFY(rig.progress().recordStars("pin/1", 3));
        rig.key(Qt::Key_Q, Qt::ControlModifier);
        rig.restart();
        QVERIFY(rig.waitForTrouble("is waiting in"));
        rig.exit();

        QVERIFY(QFile::remove(home.filePath("data")));
        rig.restart();
        QVERIFY(rig.waitForTrouble("has been brought back"));
        QVERIFY(rig.shows("e4 e5"));
        QCOMPARE(rig.progress().stars("pin/1"), 3);
    }

    void aFolderThatIsRemovedIsMadeAgainFromWhatIsOpen() {
#ifdef Q_OS_WIN
        QSKIP("Windows does not let an open database be removed.");
#endif
        FaultRig rig;
        QVERIFY(rig.progress().addProfile("Anna") && rig.progress().recordStars("pin/1", 2) &&
                rig.review("{mine} 1. d4 *"));
        rig.press("playPage");
        rig.startForTwo();
        rig.type("e4");
        QVERIFY(QDir(rig.path({})).removeRecursively());
        QVERIFY(!rig.progress().recordStars("pin/2", 3));
        QVERIFY(rig.waitForTrouble("have been saved there again"));
        rig.abandon();
        rig.restart();
        QVERIFY(rig.shows("e4"));
        QCOMPARE(rig.progress().stars("pin/1") + rig.progress().stars("pin/2"), 5);
        QCOMPARE(rig.gamesWithComment("mine"), 1);
        QVERIFY(rig.waitForList(2));
        QCOMPARE(rig.games().library().choices().collections.at(0).second, "/pasted");
    }

    void theGameInPlayOutlivesItsFile() {
        FaultRig rig;
        rig.startForTwo();
        rig.type("e4");
        QVERIFY(QFile::remove(rig.savedFiles().at(0)));
        rig.restart();
        QVERIFY(rig.shows("e4"));
        QVERIFY(QFile::remove(rig.savedFiles().at(0)));
        rig.type("e5");
        QVERIFY(rig.waitForTrouble("had been removed"));

        const QString first = rig.savedFiles().at(0);
        QVERIFY(writeAtomically(first, "1. d4 *\n"));
        rig.press("reset");
        QVERIFY(rig.waitForTrouble("Something else has changed"));
        QCOMPARE(contentOfFile(first), "1. d4 *\n");
        QCOMPARE(pliesInFile(rig.savedFiles().at(1)), 2U);

        rig.type("c4");
        rig.exit();
        QVERIFY(QFile::remove(rig.savedFiles().at(2)));
        rig.restart();
        QVERIFY(rig.waitForTrouble("is no longer there"));
    }

    void theGameInReviewOutlivesItsFile_data() {
        QTest::addColumn<QByteArray>("replacement");
        QTest::newRow("changed") << QByteArray("1. d4 *\n");
        QTest::newRow("removed") << QByteArray();
    }

    void theGameInReviewOutlivesItsFile() {
        QFETCH(const QByteArray, replacement);
        FaultRig rig;
        rig.startForTwo();
        rig.type("e4 e5");
        rig.press("reset");
        QVERIFY(rig.openSavedGame(0));
        const QString file = rig.savedFiles().at(0);
        QVERIFY(replacement.isEmpty() ? QFile::remove(file) : writeAtomically(file, replacement).has_value());
        rig.writeComment("kept");
        QTRY_COMPARE(rig.card().title(), "This is now a copy");
        rig.restart();
        QVERIFY(rig.waitForList(replacement.isEmpty() ? 1 : 2));
        QCOMPARE(contentOfFile(file), replacement);
        QCOMPARE(rig.gamesWithComment("kept"), 1);
    }
};

CLASSMATE_SUITE(DataFolderTest)

} // namespace classmate::test

#include "data_folder_test.moc"
