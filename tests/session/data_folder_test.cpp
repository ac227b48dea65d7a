#include "core/progress/puzzle_tries.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace classmate::test {

class DataFolderTest : public QObject {
    Q_OBJECT

    static void solvePuzzle(SessionRig& rig, const char* id) {
        recordPuzzleTry(rig.learner(), {.id = id, .rating = 900}, PuzzleResult::solved);
    }

private slots:
#ifdef Q_OS_UNIX
    void aFullDiskLosesNothingAndIsTriedAgain() {
        SessionRig rig;
        rig.startGame();
        rig.type("e4");
        rig.openPasted("1. d4 *");
        require([&] { return rig.review().analysis().state() == GameAnalysis::State::done; });
        const QByteArray settings = contentOfFile(rig.path("settings.ini"));
        {
            // Each write is cut short after a few bytes.
            rlimit limit{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &limit), 0);
            const auto makeRoom = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            limit.rlim_cur = 100;
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0);
            rig.review().editor().setComment("my idea");
            rig.review().close();
            rig.type("e5");
            rig.session().go(Page::solve);
            rig.learner().recordStars("pin/1", 3);
            solvePuzzle(rig, "a");
            QVERIFY(rig.trouble().contains("A game could not be saved") && rig.learner().stars("pin/1") == 3);
            QVERIFY(readGame(rig.savedFiles().at(0))->mainLine().size() == 1 &&
                    contentOfFile(rig.path("settings.ini")) == settings);
            QVERIFY(!rig.session().sitting().askToLeave() && rig.trouble().contains("If you leave again") &&
                    rig.session().sitting().askToLeave());
            rig.session().data().dismiss();
        }
        QTRY_COMPARE(rig.trouble(), "");
        rig.abandon();
        rig.restart();
        QVERIFY(rig.shows("e4 e5") && rig.gamesWith("my idea") == 1 && rig.listed().size() == 2);
        QVERIFY(rig.learner().stars("pin/1") == 3 && triedPuzzlesOf(rig.learner()) == QSet<QString>{"a"});
    }
#endif

    void progressWaitsForALockAndOutlivesAKill_data() {
        QTest::addColumn<QString>("lock");
        QTest::newRow("it can be read") << "BEGIN IMMEDIATE";
        QTest::newRow("it cannot") << "BEGIN EXCLUSIVE";
    }

    void progressWaitsForALockAndOutlivesAKill() {
        QFETCH(const QString, lock);
        SessionRig rig;
        solvePuzzle(rig, "a");
        rig.exit();
        Database other(rig.path("progress.sqlite"));
        QVERIFY(other.run(lock));
        for (const char* id : {"b", "c"}) {
            rig.restart();
            solvePuzzle(rig, id);
            QVERIFY(rig.trouble().contains("another program is using the file"));
            rig.abandon();
        }
        QVERIFY(other.run("COMMIT"));
        rig.restart();
        QCOMPARE(other.value("SELECT group_concat(number || puzzle) FROM puzzle_tries"), "1a,2b,3c");
        QVERIFY(!QFile::exists(DataFolder(rig.path()).spare()));
    }

    void aFolderThatCannotBeWrittenLosesNothingToAKill() {
        SessionRig rig;
        rig.exit();
        QVERIFY(QDir(rig.path()).removeRecursively() &&
                writeAtomically(rig.path(), "a file in the folder's place"));
        rig.restart();
        QVERIFY(rig.trouble().contains("cannot be made"));
        rig.startGame();
        rig.learner().recordStars("pin/1", 3);
        for (const char* move : {"e4", "e5"}) {
            rig.type(move);
            rig.abandon();
            rig.restart();
            QVERIFY(rig.trouble().contains("safe in another place"));
        }
        const SessionRig school;
        QVERIFY(!rig.backUp(rig.desk("rescue")).startsWith('!') &&
                !school.restore(rig.desk("rescue")).startsWith('!'));
        QVERIFY(school.gamesWith("e5") == 1 && school.learner().stars("pin/1") == 3);
        rig.abandon();
        QVERIFY(QFile::remove(rig.path()));
        rig.restart();
        QVERIFY(rig.trouble().contains("has been brought back") && rig.shows("e4 e5") &&
                rig.savedFiles().size() == 1);
        QCOMPARE(rig.learner().stars("pin/1"), 3);
    }

    void aFolderThatIsRemovedIsMadeAgainFromWhatIsOpen() {
        SessionRig rig;
        QVERIFY(rig.profiles().add("Anna"));
        rig.learner().recordStars("pin/1", 2);
        rig.startGame();
        rig.type("e4");
        QVERIFY(QDir(rig.path()).removeRecursively());
        rig.restart();
        QVERIFY(rig.shows("e4") && rig.profiles().current().name == "Anna" &&
                rig.learner().stars("pin/1") == 2);
    }

    void theGameInPlayOutlivesItsFile() {
        SessionRig rig;
        rig.startGame();
        rig.type("e4");
        QVERIFY(QFile::remove(rig.savedFiles().at(0)));
        rig.type("e5");
        QVERIFY(rig.trouble().contains("had been removed"));

        const QString first = rig.savedFiles().at(0);
        QVERIFY(writeAtomically(first, "1. d4 *\n"));
        rig.play().game().restart();
        QVERIFY(rig.trouble().contains("Something else has changed") && contentOfFile(first) == "1. d4 *\n");
        QCOMPARE(readGame(rig.savedFiles().at(1))->mainLine().size(), 2U);

        rig.type("c4");
        rig.exit();
        QVERIFY(QFile::remove(rig.savedFiles().at(2)));
        rig.restart();
        QVERIFY(rig.trouble().contains("is no longer there"));
    }

    void theGameInReviewOutlivesItsFile() {
        const SessionRig rig;
        rig.openPasted("1. e4 *");
        QVERIFY(QDir(rig.path("collections")).removeRecursively());
        rig.review().editor().setComment("kept");
        QTRY_VERIFY(rig.review().interjection());
        QCOMPARE(rig.review().interjection()->explanation.title, "This is now a copy");
        QCOMPARE(rig.gamesWith("{kept}"), 1);
    }

    void twoWindowsOnOneGameLoseNoMove() {
        const SessionRig rig;
        rig.startGame();
        rig.type("e4");
        Session second(rig.path());
        second.sitting().begin();
        second.play().input().tryTyped("c5");
        rig.type("e5");
        QVERIFY(rig.gamesWith("c5") == 1 && rig.gamesWith("e5") == 1);
    }

    void anotherComputerThatHasTheFolderOpenIsNamed() {
        SessionRig rig;
        rig.exit();
        const auto lock = DataFolder(rig.path()).lockNamed("classmate");
        QVERIFY(lock->tryLock());
        QFile file(rig.path("classmate.lock"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("1\nclassmate\nroom-12\nother\nother\n") > 0 &&
                file.flush());
        rig.restart();
        QVERIFY(rig.trouble().contains("also open on room-12"));
    }
};

CLASSMATE_SUITE(DataFolderTest)

} // namespace classmate::test

#include "data_folder_test.moc"
