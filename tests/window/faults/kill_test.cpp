#include "tests/support/suite.h"
#include "tests/window/faults/claims.h"
#include "tests/window/faults/fault_rig.h"

#include <QProcess>
#include <QThread>

namespace classmate::test {

class KillTest : public QObject {
    Q_OBJECT

    /// Gives what the window had shown as done when it died, or nothing if it ended by itself.
    static std::optional<QStringList> workAndKill(const QString& folder, int round) {
        const QStringList pastimes{"play", "review", "import", "lessons"};
        Random dice(round);
        // Each eleventh dies while it starts, and so while it recovers from the kill before.
        const bool diesStarting = round % 11 == 10;
        const auto lines = static_cast<qsizetype>(diesStarting ? 1 : 2 + dice.below(8));
        QProcess user;
        user.start(QCoreApplication::applicationDirPath() + "/endless-user",
                   {folder, pastimes[round % pastimes.size()], QString::number(round)});
        QByteArray shown;
        while (shown.count('\n') < lines && user.waitForReadyRead(90'000)) {
            shown += user.readAll();
        }
        QThread::usleep(dice.below(diesStarting ? 200'000 : 40'000));
        if (shown.count('\n') < lines || user.waitForFinished(0)) {
            qWarning("%s", user.readAllStandardError().constData());
            return std::nullopt;
        }
        user.kill();
        user.waitForFinished();
        // The first line only says that it is starting, and the last may have been cut short.
        return QString::fromUtf8(shown + user.readAll())
            .remove('\r')
            .section('\n', 1, -2)
            .split('\n', Qt::SkipEmptyParts);
    }

private slots:
    /// CLASSMATE_KILLS sets how many.
    void aKillLosesNothingThatWasShownAsDone() {
        constexpr int killsOfOneFolder = 20;
        const int kills = std::max(8, qEnvironmentVariableIntValue("CLASSMATE_KILLS"));
        const QTemporaryDir home;
        QStringList claims;
        QMap<QString, int> counts;
        for (int round = 0; round < kills; ++round) {
            const QString folder = home.filePath(QString::number(round / killsOfOneFolder));
            if (round % killsOfOneFolder == 0) {
                claims.clear();
            }
            const auto shown = workAndKill(folder, round);
            QVERIFY2(shown, qPrintable(QString("Round %1 ended by itself.").arg(round)));
            for (const QString& claim : *shown) {
                claims << claim;
                ++counts[claim.section(' ', 0, 0)];
            }
            // A copy is examined, so that the next round finds the folder as the kill left it.
            const QTemporaryDir copy;
            QVERIFY(copyFolder(folder, copy.path()));
            const QStringList losses = lossesIn(copy.path(), claims);
            QVERIFY2(losses.isEmpty(),
                     qPrintable(QString("Round %1 lost: %2").arg(round).arg(losses.join("; "))));
        }
        qInfo() << kills << "kills. Claims borne out:" << counts;
        QVERIFY(counts["moves"] > 0 && counts["comment"] > 0 && counts["imported"] > 0 &&
                counts["stars"] > 0);
    }

    void aLossWouldBeNoticed() {
        const QTemporaryDir folder;
        QVERIFY(writeAtomically(folder.filePath("games/a.pgn"), "1. e4 *\n"));
        QVERIFY(writeAtomically(folder.filePath("games/b.pgn"), "1. e4 e"));
        const QStringList untrue{
            "moves a.pgn e2e4 e7e5", "variation 1 d2d4", "comment 1 w", "imported club 1", "puzzles 1",
            "stars pin/1 3",         "solved x"};
        QCOMPARE(lossesIn(folder.path(), QStringList{"moves a.pgn e2e4"} + untrue),
                 QStringList{"b.pgn"} + untrue);
    }
};

CLASSMATE_SUITE(KillTest)

} // namespace classmate::test

#include "kill_test.moc"
