#include "core/activities/classroom/class_activity.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timed_application.h"
#include "tests/session/rig/made_class.h"
#include "tests/window/rig/window_rig.h"

#include <QFileInfo>

#include <ctime>

namespace classmate::bench {
namespace {

/// In milliseconds. Those of the processor are the window thread's and any job's together.
struct ClassTimes {
    double start = qInf();
    double firstPaint = qInf();
    double whole = qInf();
    double wholeOnProcessor = qInf();
    double longestPause = qInf();
    double prepared = qInf();
};

void keepLeast(double& least, const QElapsedTimer& timer) {
    least = std::min(least, static_cast<double>(timer.nsecsElapsed()) / 1e6);
}

void measureOpening(test::WindowRig& rig, int learners, ClassTimes& times) {
    rig.exit();
    QElapsedTimer timer;
    timer.start();
    rig.restart();
    keepLeast(times.start, timer);
    rig.session().go(Page::help);
    test::WindowRig::settle();

    const auto open = [&rig] {
        rig.window().findChild<QAbstractButton*>("classPage")->click();
        QCoreApplication::sendPostedEvents();
        rig.window().repaint();
    };
    const std::clock_t begun = std::clock();
    timer.start();
    open();
    keepLeast(times.firstPaint, timer);
    double longest = 0;
    TimedApplication::listen([&longest](const QString& /*receiver*/, QEvent::Type /*event*/,
                                        double milliseconds) { longest = std::max(longest, milliseconds); });
    while (!rig.session().classroom().table().isComplete()) {
        QCoreApplication::processEvents();
    }
    QCoreApplication::sendPostedEvents();
    TimedApplication::listen({});
    keepLeast(times.whole, timer);
    times.wholeOnProcessor =
        std::min(times.wholeOnProcessor, 1000.0 * static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC);
    times.longestPause = std::min(times.longestPause, longest);

    // As a teacher's session does unasked, soon after its start.
    rig.session().go(Page::help);
    rig.restart();
    rig.session().go(Page::help);
    rig.session().classroom().prepare();
    const ClassTable& table = rig.session().classroom().table();
    while (std::ssize(table.rows) < learners || !table.isComplete()) {
        QCoreApplication::processEvents();
    }
    timer.start();
    open();
    keepLeast(times.prepared, timer);
}

ClassTimes measureClassOf(int learners) {
    test::WindowRig rig;
    rig.session().go(Page::help);
    test::addPractisedClass(rig.session().profiles(), learners, 365);
    if (learners > 0) {
        test::setForkHomework(rig.session().data().progress(), rig.session().profiles(), {10, 4, 0});
    }
    ClassTimes times;
    for (int round = 0; round < 3; ++round) {
        measureOpening(rig, learners, times);
    }
    report(QString::asprintf(
        "  %d learners, %.0f MB: the window starts in %.0f ms, and the prepared page opens in %.0f ms",
        learners, static_cast<double>(QFileInfo(rig.path("progress.sqlite")).size()) / 1e6, times.start,
        times.prepared));
    report(QString::asprintf("    unprepared: painted in %.0f ms, full in %.0f ms (%.0f of processor time), "
                             "longest pause between %.0f ms",
                             times.firstPaint, times.whole, times.wholeOnProcessor, times.longestPause));
    return times;
}

} // namespace

Verdict benchClass(const Options& options) {
    measureClassOf(0);
    const ClassTimes usual = measureClassOf(30);
    const ClassTimes large = measureClassOf(options.sample.value_or(300));
    return check(
        std::max(usual.prepared, usual.firstPaint) <= 300 && large.longestPause <= 50,
        "30 learners within 300 ms, in full if prepared; no pause over 50 ms while a large class fills");
}

} // namespace classmate::bench
