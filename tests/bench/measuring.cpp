#include "tests/bench/measuring.h"

#include <QElapsedTimer>

#include <iostream>
#include <limits>

namespace classmate::bench {
namespace {

double secondsFor(const std::function<void()>& job) {
    QElapsedTimer timer;
    timer.start();
    job();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

void report(const QString& line) {
    std::cout << line.toStdString() << '\n' << std::flush;
}

Verdict check(bool met, const QString& target) {
    report((met ? "  met: " : "  MISSED: ") + target);
    return met ? Verdict::met : Verdict::missed;
}

Verdict skip(const QString& reason) {
    report("  skipped: " + reason);
    return Verdict::skipped;
}

std::pair<double, double> race(int rounds, const std::function<void()>& ours,
                               const std::function<void()>& theirs) {
    constexpr double never = std::numeric_limits<double>::infinity();
    std::pair best(never, never);
    for (int round = 0; round < rounds; ++round) {
        best.first = std::min(best.first, secondsFor(ours));
        best.second = std::min(best.second, secondsFor(theirs));
    }
    return best;
}

} // namespace classmate::bench
