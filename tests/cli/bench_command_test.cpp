#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace classmate::test {

class BenchCommandTest : public QObject {
    Q_OBJECT

private slots:
    /// The levels are calibrated on this very search. Change the count only with a match that justifies it.
    void theNodeCountIsTheSameOnEveryMachine() {
        QCOMPARE(runCli({"bench"}).lines().value(1), "nodes 524619");
    }
};

CLASSMATE_SUITE(BenchCommandTest)

} // namespace classmate::test

#include "bench_command_test.moc"
