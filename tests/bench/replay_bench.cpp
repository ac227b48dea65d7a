#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"

#include <QTemporaryFile>

namespace classmate::bench {
namespace {

struct ReplayCost {
    double seconds = std::numeric_limits<double>::infinity();
    double megabytes = 0;
    qsizetype lines = 0;
};

/// The least processor time of some runs, as GNU time measures it.
ReplayCost costOf(const QStringList& command, int rounds) {
    ReplayCost best;
    for (int round = 0; round < rounds; ++round) {
        const test::ProgramRun run =
            test::runProgram(test::peerProgram("time"), QStringList{"-f", "\n%U %S %M"} + command);
        const QStringList figures = run.errors.trimmed().section('\n', -1).split(' ');
        if (run.exitCode == 0 && figures.size() == 3) {
            best = {std::min(best.seconds, figures[0].toDouble() + figures[1].toDouble()),
                    figures[2].toDouble() / 1024, run.lines().size()};
        }
    }
    return best;
}

} // namespace

Verdict benchReplay(const Options& /*options*/) {
    QFile games(test::sharedPath("lichess/games.pgn"));
    QTemporaryFile tenfold;
    const QString pgnExtract = test::peerProgram("pgn-extract");
    if (!games.open(QIODevice::ReadOnly) || !tenfold.open() || pgnExtract.isEmpty() ||
        test::peerProgram("time").isEmpty()) {
        return skip("it needs pgn-extract, GNU time and ../shared/data/lichess/games.pgn");
    }
    const QByteArray text = games.readAll();
    tenfold.write(text.repeated(10));
    tenfold.close();

    const QString cli = test::builtProgram("classmate-cli");
    const ReplayCost theirs = costOf({pgnExtract, "-r", "--quiet", games.fileName()}, 5);
    const ReplayCost once = costOf({cli, "replay", games.fileName()}, 5);
    const ReplayCost tenTimes = costOf({cli, "replay", tenfold.fileName()}, 3);
    report(QString::asprintf(
        "  %lld games: classmate %.2f s in %.1f MB, pgn-extract -r %.2f s, %.1f times its speed",
        static_cast<long long>(once.lines), once.seconds, once.megabytes, theirs.seconds,
        theirs.seconds / once.seconds));
    report(
        QString::asprintf("  ten times the file: %.2f s in %.1f MB", tenTimes.seconds, tenTimes.megabytes));
    const bool complete =
        once.lines == text.count("[Event ") && tenTimes.lines == 10 * once.lines && theirs.megabytes > 0;
    const bool scales = tenTimes.seconds <= 12 * once.seconds && tenTimes.megabytes <= once.megabytes + 1;
    return check(
        complete && scales && 2 * once.seconds <= theirs.seconds,
        "twice as fast as pgn-extract, and ten times the file in ten times the time and the same memory");
}

} // namespace classmate::bench
