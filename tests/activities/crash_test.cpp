#include "core/activities/play_activity.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace classmate::test {

class CrashTest : public QObject {
    Q_OBJECT

    /// Gives the number of half-moves that had been shown when it died.
    static std::size_t playAndKill(const QString& folder, int round) {
        QProcess player;
        player.start(QCoreApplication::applicationDirPath() + "/endless-player",
                     {folder, QString::number(round)});
        QByteArray shown;
        while (shown.count('\n') <= round && player.waitForReadyRead()) {
            shown += player.readAll();
        }
        player.kill();
        player.waitForFinished();
        return (shown + player.readAll()).trimmed().split('\n').last().trimmed().toUInt();
    }

private slots:
    void aKillLosesNoMoveThatWasShown() {
        for (int round = 0; round < 12; ++round) {
            const QTemporaryDir folder;
            const std::size_t shown = playAndKill(folder.path(), round);
            QVERIFY(shown > 0);

            const Environment environment;
            Settings settings(folder.filePath("settings.ini"));
            const Game saved =
                readGame(Autosave(folder.filePath("games"), settings).lastFile().value()).value();
            QVERIFY(saved.mainLine().size() >= shown);
            if (saved.result() == Result::unfinished) {
                PlayActivity play(settings, folder.filePath("games"), environment);
                play.resume();
                QCOMPARE(play.record().history().current(), saved.position(saved.last()));
            }
        }
    }
};

CLASSMATE_SUITE(CrashTest)

} // namespace classmate::test

#include "crash_test.moc"
