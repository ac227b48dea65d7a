#include "app/desktop/exit_signals.h"
#include "app/desktop/single_copy.h"
#include "core/files/whole_file.h"
#include "core/notation/move_writing.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/window/faults/fault_rig.h"

#include <QProcess>
#include <QStringEncoder>

#include <csignal>

namespace classmate::test {

class LeavingTest : public QObject {
    Q_OBJECT

    static Preferences preferencesIn(const QTemporaryDir& folder) {
        return Settings(folder.filePath("settings.ini")).get();
    }

    static bool waitForPage(const QTemporaryDir& folder, const QString& page) {
        return QTest::qWaitFor([&] { return preferencesIn(folder).lastPage == page; }, 30'000);
    }

    static bool startProgram(QProcess& program, const QTemporaryDir& folder, const QString& page) {
        program.start(builtProgram("classmate"), {"--data-dir", folder.path(), "--page", page});
        return waitForPage(folder, page);
    }

private slots:
#ifdef Q_OS_UNIX
    void aSignalEndsTheProgramAsExitDoes_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void aSignalEndsTheProgramAsExitDoes() {
        QFETCH(const int, signal);
        // A child would ignore what this process has been told to ignore.
        QVERIFY(std::signal(signal, SIG_DFL) != SIG_ERR);
        const QTemporaryDir folder;
        QProcess program;
        QVERIFY(startProgram(program, folder, "solve"));
        QVERIFY(preferencesIn(folder).windowGeometry.isEmpty());
        QCOMPARE(::kill(static_cast<pid_t>(program.processId()), signal), 0);
        QVERIFY(program.waitForFinished());
        QVERIFY(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0);
        QVERIFY(!preferencesIn(folder).windowGeometry.isEmpty());
    }

    void aSignalSavesACommentThatIsBeingTyped() {
        FaultRig rig;
        const desktop::ExitSignals exit;
        connect(&exit, &desktop::ExitSignals::saveWanted, &rig.session(), &Session::saveAll);
        int savedAtExit = -1;
        connect(&exit, &desktop::ExitSignals::exitWanted, this,
                [&] { savedAtExit = rig.gamesWithComment("half a th"); });
        QVERIFY(rig.review("1. e4 *"));
        rig.writeComment("half a th");
        QCOMPARE(std::raise(SIGTERM), 0);
        QTRY_VERIFY(savedAtExit >= 0);
        QCOMPARE(savedAtExit, 1);
    }
#endif

    void troubleIsToldOnEveryPageUntilItIsDismissed() {
        FaultRig rig;
        rig.exit();
        for (const char* name : {"settings.ini", "imported-puzzles.sqlite"}) {
            QVERIFY(writeAtomically(rig.path(name), QByteArray(5'000, '\1')));
        }
        rig.restart();
        rig.key(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(rig.waitForTrouble("settings.ini.damaged") &&
                rig.waitForTrouble("imported-puzzles.sqlite.damaged"));
        rig.press("dismissTrouble");
        QCOMPARE(rig.trouble(), "");
    }

    void aSecondStartHandsOverToTheFirstUnlessThatHasCrashed() {
        const QTemporaryDir folder;
        QProcess first;
        QVERIFY(startProgram(first, folder, "solve"));
        QCOMPARE(
            runProgram(builtProgram("classmate"), {"--data-dir", folder.path() + "/.", "--page", "games"})
                .exitCode,
            0);
        QVERIFY(waitForPage(folder, "games"));

        first.kill();
        QVERIFY(first.waitForFinished());
        QProcess next;
        QVERIFY(startProgram(next, folder, "play"));
        next.terminate();
        QVERIFY(next.waitForFinished());
    }

    void aSecondStartHandsOverItsStandardInput() {
        const QTemporaryDir folder;
        QProcess first;
        QVERIFY(startProgram(first, folder, "solve"));
        const QByteArray game = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
            u"[White \"Jörg\"]\r\n\r\n1. e4 *");
        QCOMPARE(runProgram(builtProgram("classmate"), {"--data-dir", folder.path(), "-"}, game).exitCode, 0);
        Library library{DataFolder(folder.path())};
        const auto isListed = [&library] {
            return findGames(library, {.search = "Jörg"}).value().size() == 1;
        };
        QVERIFY(QTest::qWaitFor(isListed, 30'000));
        first.terminate();
        QVERIFY(first.waitForFinished());
    }

    void aCopyThatDoesNotAnswerIsPassedOver() {
        const QTemporaryDir folder;
        desktop::SingleCopy busy(folder.path());
        QVERIFY(!busy.handOver({}));
        QVERIFY(
            !desktop::SingleCopy(folder.path()).handOver({.page = "games"}, std::chrono::milliseconds(100)));
    }
};

CLASSMATE_SUITE(LeavingTest)

} // namespace classmate::test

#include "leaving_test.moc"
