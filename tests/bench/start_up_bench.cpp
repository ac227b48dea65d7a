#include "core/files/whole_file.h"
#include "core/session/guidance.h"
#include "core/storage/game_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"
#include "tests/window/rig/window_rig.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

namespace classmate::bench {
namespace {

constexpr int startPatience = 30'000;

/// A program that runs for as long as this lives.
class Running {
public:
    Running(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment) {
        process_.setProcessEnvironment(environment);
        process_.start(program, arguments);
        while (!process_.canReadLine() && process_.waitForReadyRead(startPatience)) {
        }
        firstLine_ = process_.readLine().trimmed();
    }
    Q_DISABLE_COPY_MOVE(Running)
    ~Running() {
        process_.terminate();
        process_.waitForFinished();
    }

    [[nodiscard]] const QByteArray& firstLine() const { return firstLine_; }

    [[nodiscard]] double megabytes() const {
        const QString status = contentOfFile(QString("/proc/%1/status").arg(process_.processId()));
        return QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() * 1024 / 1e6;
    }

    /// Of all its threads.
    [[nodiscard]] double processorMilliseconds() const {
        double nanoseconds = 0;
        const QDir threads(QString("/proc/%1/task").arg(process_.processId()));
        for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            nanoseconds +=
                contentOfFile(threads.filePath(thread + "/schedstat")).split(' ').first().toDouble();
        }
        return nanoseconds / 1e6;
    }

private:
    QProcess process_;
    QByteArray firstLine_;
};

struct Starter {
    QString name;
    QString program;
    QStringList arguments;
    /// Emptied before each start.
    QString freshFolder;
    double milliseconds = qInf();
    double millisecondsToRest = qInf();
    double megabytes = 0;
    double idleMilliseconds = 0;

    void measure(const QProcessEnvironment& environment, bool alsoIdle) {
        if (!freshFolder.isEmpty()) {
            QDir(freshFolder).removeRecursively();
        }
        const std::chrono::nanoseconds begun = std::chrono::steady_clock::now().time_since_epoch();
        const Running running(program, arguments, environment);
        if (const QByteArrayList moments = running.firstLine().split(' '); moments.size() == 2) {
            const auto until = [begun](const QByteArray& moment) {
                return static_cast<double>(moment.toLongLong() - begun.count()) / 1e6;
            };
            milliseconds = std::min(milliseconds, until(moments[0]));
            millisecondsToRest = std::min(millisecondsToRest, until(moments[1]));
        }
        if (alsoIdle) {
            QThread::sleep(1);
            const double before = running.processorMilliseconds();
            QThread::sleep(5);
            idleMilliseconds = running.processorMilliseconds() - before;
        }
        megabytes = std::max(megabytes, running.megabytes());
    }
};

} // namespace

Verdict benchStartUp(const Options& /*options*/) {
    if (test::peerProgram("Xvfb").isEmpty() || !QFile::exists("/proc/self/schedstat")) {
        return skip("it needs Linux and Xvfb");
    }
    test::WindowRig used;
    used.startGame({});
    used.type("e4");
    if (!used.waitForPersonsTurn()) {
        return check(false, "the computer replies");
    }
    // Or the plan would have no puzzles, which are most of its cost.
    answerWelcome(used.session(), Experience::hasPlayed);
    used.exit();

    const QString here = QCoreApplication::applicationDirPath();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const Running display(test::peerProgram("Xvfb"),
                          {"-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"}, environment);
    environment.insert("DISPLAY", ':' + display.firstLine());
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("QT_PLUGIN_PATH", here + "/plugins");
    environment.insert("QT_QPA_GENERIC_PLUGINS", "start-up-probe");

    const QString classmate = test::builtProgram("classmate");
    const QString fresh = used.path("fresh");
    std::vector starters{
        Starter{"a bare QMainWindow", here + "/bare-window"},
        Starter{"the first start", classmate, {"--data-dir", fresh}, fresh},
    };
    for (const char* page : {"today", "learn", "play", "puzzles", "games", "openings", "analyse", "solve",
                             "class", "progress"}) {
        starters.push_back(
            {QString("the page %1").arg(page), classmate, {"--data-dir", used.path({}), "--page", page}});
    }
    for (int round = 1; round <= 7; ++round) {
        for (Starter& starter : starters) {
            starter.measure(environment, round == 7);
        }
    }
    bool met = std::isfinite(starters[0].milliseconds);
    for (const Starter& starter : starters) {
        const double ratio = starter.milliseconds / starters[0].milliseconds;
        report(QString::asprintf("  %s: usable in %.0f ms, %.1f times the bare window; at rest in %.0f ms; "
                                 "%.0f MB; %.2f ms of processor time in 5 idle seconds",
                                 qPrintable(starter.name), starter.milliseconds, ratio,
                                 starter.millisecondsToRest, starter.megabytes, starter.idleMilliseconds));
        // That page is there to search for as long as it is on show.
        const bool isSearching = starter.arguments.contains("analyse");
        met &= ratio <= 3 && starter.megabytes <= 60 && (starter.idleMilliseconds < 1 || isSearching);
    }
    return check(met, "within 3 times the bare window and 60 MB, and no work when idle");
}

} // namespace classmate::bench
