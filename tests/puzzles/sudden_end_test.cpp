#include "core/progress/puzzle_tries.h"
#include "core/storage/database_file.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace classmate::test {

class SuddenEndTest : public QObject {
    Q_OBJECT

    /// Gives the number of rounds that had been reported as saved when it died.
    static int learnAndKill(const QString& folder, int rounds) {
        QProcess learner;
        learner.start(QCoreApplication::applicationDirPath() + "/endless-learner", {folder});
        QByteArray reported;
        while (reported.count('\n') < rounds && learner.waitForReadyRead()) {
            reported += learner.readAll();
        }
        learner.kill();
        learner.waitForFinished();
        return (reported + learner.readAll()).trimmed().split('\n').last().trimmed().toInt();
    }

private slots:
    void aKillLosesNothingThatWasRecorded() {
        const QTemporaryDir folder;
        for (int rounds = 1, before = 0; rounds <= 10; ++rounds) {
            const int saved = learnAndKill(folder.path(), rounds);
            QVERIFY(saved >= std::exchange(before, saved) + rounds);

            const DatabaseFile file(folder.path());
            QCOMPARE(file.problem(), "");
            Database database(file.path());
            const Progress progress(database);
            QVERIFY(triedPuzzlesOf(progress).size() >= saved);
            QCOMPARE(progress.stars(QString::number(saved - 1)), 3);
            QCOMPARE(database.select("PRAGMA integrity_check")->at(0).at(0), "ok");
        }
    }
};

CLASSMATE_SUITE(SuddenEndTest)

} // namespace classmate::test

#include "sudden_end_test.moc"
