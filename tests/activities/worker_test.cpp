#include "core/activities/worker.h"
#include "tests/support/suite.h"

#include <QSemaphore>

namespace classmate::test {

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerThatIsAlreadyOnItsWayIsDroppedToo() {
        QStringList answers;
        QSemaphore replied;
        Worker worker;
        worker.start([&](const Worker::Job& job) {
            job.reply([&answers] { answers << "stale"; });
            replied.release();
        });
        replied.acquire();
        worker.start([&answers](const Worker::Job& job) { job.reply([&answers] { answers << "fresh"; }); });
        QTRY_COMPARE(answers, QStringList{"fresh"});
    }

    void endingStopsTheJobAndCleansUpOnItsThread() {
        std::thread::id worked;
        std::thread::id cleaned;
        QSemaphore started;
        {
            Worker worker([&cleaned] { cleaned = std::this_thread::get_id(); });
            worker.start([&](const Worker::Job& job) {
                worked = std::this_thread::get_id();
                started.release();
                while (!job.stop().stop_requested()) {
                    std::this_thread::yield();
                }
            });
            started.acquire();
        }
        QVERIFY(worked == cleaned);
        QVERIFY(worked != std::this_thread::get_id());
    }
};

CLASSMATE_SUITE(WorkerTest)

} // namespace classmate::test

#include "worker_test.moc"
