#include "core/files/whole_file.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/faults/claims.h"
#include "tests/window/faults/fault_rig.h"

#include <QProcess>
#include <QThread>

namespace classmate::test {

class KillTest : public QObject {
    Q_OBJECT

    /// Gives what the window had shown as done when it died, or nothing if it ended by itself.
    static std::optional<QStringList> workAndKill(const QString& folder, const QString& pastime, int round) {
        Random dice(round);
        // Each eleventh dies while it starts, and so while it recovers from the kill before.
        const bool diesStarting = round % 11 == 10 || pastime == "migrate";
        // Each second one lives to take every step of its pastime.
        const int fewestLines = round % 2 == 0 ? 2 : 6;
        const auto lines = static_cast<qsizetype>(diesStarting ? 1 : fewestLines + dice.below(6));
        QProcess user;
        user.start(QCoreApplication::applicationDirPath() + "/endless-user",
                   {folder, pastime, QString::number(round)});
        QByteArray shown;
        while (shown.count('\n') < lines && user.waitForReadyRead(90'000)) {
            shown += user.readAll();
        }
        // The migration has begun once it has made the folder for its first file.
        while (pastime == "migrate" && !QFile::exists(folder + "/collections") && !user.waitForFinished(1)) {
        }
        QThread::usleep(dice.below(diesStarting && pastime != "migrate" ? 200'000 : 80'000));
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

    /// The first release's folder, with enough games for its migration to take a while.
    static void makeOldFolder(const QString& folder) {
        copyFolder(samplePath("first-release"), folder);
        QVERIFY(Database(folder + "/classmate.sqlite")
                    .runScript(QString("WITH RECURSIVE round (number) AS (SELECT 1 UNION SELECT number + 1 "
                                       "FROM round WHERE number < %1) "
                                       "INSERT INTO games (id, collection) SELECT 100 + number, (SELECT "
                                       "min(id) FROM collections) FROM round;"
                                       "INSERT INTO imported_games SELECT id, '[Event \"' || id || '\"]' || "
                                       "char(10, 10) || '1. e4 *' || char(10, 10) FROM games WHERE id > 100")
                                   .arg(gamesToMigrate)));
    }

    /// One of each kind.
    static QStringList untrueClaims() {
        return {"moves games/a.pgn e2e4 e7e5",
                "noted games/a.pgn w",
                "variation 1 d2d4",
                "comment 1 w",
                "imported club 1",
                "named w",
                "puzzles 1",
                "stars pin/1 3",
                "solved x",
                "run 1",
                "repeated 1 1",
                "repertoire - e2e4",
                "drilled 1",
                "received x 0",
                "handed x",
                "set x 1",
                "collected x",
                "enrolled w",
                "kept x",
                "written lessons/a.lessons x w",
                "restored 1",
                "migrated"};
    }

private slots:
    /// CLASSMATE_KILLS sets how many.
    void aKillLosesNothingThatWasShownAsDone() {
        const QStringList pastimes{"play",   "review",     "analyse", "import",  "lessons",
                                   "train",  "repertoire", "restore", "migrate", "homework",
                                   "roster", "set",        "write"};
        const auto killsOfOneFolder = 3 * pastimes.size();
        const auto kills =
            std::max<qsizetype>(2 * pastimes.size(), qEnvironmentVariableIntValue("CLASSMATE_KILLS"));
        const QTemporaryDir home;
        QMap<QString, QStringList> claimsByFolder;
        QMap<QString, int> counts;
        for (int round = 0; round < kills; ++round) {
            const QString& pastime = pastimes[round % pastimes.size()];
            // A class's learners would count as restored ones.
            const QString kind = pastime == "roster" || pastime == "set" ? "school-%1" : "home-%1";
            const QString folder = home.filePath(pastime == "migrate" ? QString("old-%1").arg(round)
                                                                      : kind.arg(round / killsOfOneFolder));
            QStringList& claims = claimsByFolder[folder];
            if (pastime == "migrate") {
                makeOldFolder(folder);
                claims << "migrated";
            }
            const auto shown = workAndKill(folder, pastime, round);
            QVERIFY2(shown, qPrintable(QString("Round %1 ended by itself.").arg(round)));
            for (const QString& claim : *shown) {
                claims << claim;
                ++counts[claim.section(' ', 0, 0)];
            }
            for (const char* sign : {"classmate.sqlite", "restoring", "restoring.part"}) {
                counts[QString("cut off with ") + sign] += QDir(folder).exists(sign) ? 1 : 0;
            }
            // A copy is examined, so that the next round finds the folder as the kill left it.
            const QTemporaryDir copy;
            copyFolder(folder, copy.path());
            const QStringList losses = lossesIn(copy.path(), claims);
            QVERIFY2(losses.isEmpty(),
                     qPrintable(QString("Round %1 lost: %2").arg(round).arg(losses.join("; "))));
        }
        qInfo() << kills << "kills. Claims borne out:" << counts;
        for (const QString& claim : untrueClaims()) {
            const QString kind = claim.section(' ', 0, 0);
            QVERIFY2(counts[kind] > 0 || kind == "migrated", qPrintable(kind));
        }
    }

    void aLossWouldBeNoticed() {
        const QTemporaryDir folder;
        QVERIFY(writeAtomically(folder.filePath("games/a.pgn"), "1. e4 *\n"));
        QVERIFY(writeAtomically(folder.filePath("games/b.pgn"), "1. e4 e"));
        QCOMPARE(lossesIn(folder.path(), QStringList{"moves games/a.pgn e2e4"} + untrueClaims()),
                 QStringList{"b.pgn"} + untrueClaims());
    }
};

CLASSMATE_SUITE(KillTest)

} // namespace classmate::test

#include "kill_test.moc"
