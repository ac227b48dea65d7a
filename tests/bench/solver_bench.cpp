#include "core/notation/fen.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/popeye.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>
#include <limits>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace classmate::bench {
namespace {

/// In seconds. Popeye's quicker runs are mostly the start of its process.
constexpr double worthTiming = 0.1;
constexpr int longestRun = 60;

struct KnownProblem {
    QString fen;
    char job;
    int depth;
    /// Empty if they are not known, and "-" if there is none.
    QString keys;

    [[nodiscard]] QString name() const { return QString("%1 %2%3").arg(fen, QChar(job)).arg(depth); }
};

struct TimedRun {
    QString output;
    /// Of the processor, with start-up. Where that cannot be asked, by the clock.
    double seconds;
};

TimedRun runTimed(const QString& program, const QStringList& arguments, const QByteArray& input,
                  double limit) {
    const auto used = [] {
#ifdef Q_OS_UNIX
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
#else
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
#endif
    };
    const double before = used();
    const QString output = test::runProgram(program, arguments, input, static_cast<int>(limit * 1000)).output;
    return {output, used() - before};
}

struct OurRun {
    double seconds;
    bool isStopped;
    bool isRight;
};

OurRun solveOurs(const KnownProblem& problem, int limit, int threads = 1) {
    const QString input = QString("F %1\nj%2\nz%3\n").arg(problem.fen, QChar(problem.job)).arg(problem.depth);
    const QStringList arguments{"--json", "--threads", QString::number(threads), "--time",
                                QString::number(limit)};
    const TimedRun run =
        runTimed(test::builtProgram("classmate-solve"), arguments, input.toUtf8(), limit + 10);
    const QJsonObject answer = QJsonDocument::fromJson(run.output.toUtf8()).object();
    const QString keys = answer["keys"].toVariant().toStringList().join(' ');
    const bool hasKeys = problem.keys == "-" ? answer["outcome"] == "none"
                                             : answer["outcome"] == "solved" &&
                                                   (problem.keys.isEmpty() || keys == problem.keys);
    return {run.seconds, answer["outcome"] == "stopped", hasKeys && answer["depth"] == problem.depth};
}

/// Evenly spread over the list.
QList<KnownProblem> sampleOf(const QList<KnownProblem>& all, const Options& options) {
    const qsizetype count = std::min<qsizetype>(all.size(), options.sample.value_or(all.size()));
    QList<KnownProblem> sample;
    for (qsizetype index = 0; index < count; ++index) {
        sample << all[index * all.size() / count];
    }
    return sample;
}

QList<KnownProblem> tableProblems(std::string_view jobs) {
    QList<KnownProblem> problems;
    if (const QString path = test::sharedPath("problems.tsv"); QFile::exists(path)) {
        for (const QStringList& row : test::readTable(path)) {
            if (const char job = row[1][0].toLatin1(); jobs.find(job) != std::string_view::npos) {
                problems << KnownProblem{row[0], job, row[2].toInt(), row[3]};
            }
        }
    }
    return problems;
}

QList<KnownProblem> matetrackProblems(const Options& options, int fewest, int most) {
    static const QRegularExpression pattern(R"(^(.*?) bm #(\d+);)");
    QList<KnownProblem> problems;
    if (QFile file(options.matetrack); !options.matetrack.isEmpty() && file.open(QIODevice::ReadOnly)) {
        for (const QByteArray& line : file.readAll().split('\n')) {
            const QRegularExpressionMatch match = pattern.match(line);
            if (const int depth = match.captured(2).toInt(); depth >= fewest && depth <= most) {
                problems << KnownProblem{match.captured(1), 'o', depth, {}};
            }
        }
    }
    return problems;
}

/// A run that is cut off counts as what it had used, which favours Popeye.
TimedRun runPopeye(const KnownProblem& known, bool isIntelligent, double limit, const Options& options) {
    const solver::Problem problem{parseFen(known.fen.toStdString(), Scrutiny::playable).value(),
                                  *solver::parseJob(known.job), known.depth};
    return runTimed(options.popeye, {"-maxmem", "512M"}, popeyeInput(problem, isIntelligent), limit);
}

bool hasFinished(const TimedRun& popeye) {
    return popeye.output.contains("solution finished");
}

/// In help play it has two modes, and the quicker counts.
TimedRun solveWithPopeye(const KnownProblem& problem, const Options& options) {
    const bool hasTwoModes = problem.job == 'h';
    TimedRun first = runPopeye(problem, hasTwoModes, longestRun, options);
    if (!hasTwoModes || first.seconds <= worthTiming) {
        return first;
    }
    const TimedRun plain =
        runPopeye(problem, false, std::min<double>(longestRun, 0.2 + (3 * first.seconds)), options);
    return plain.seconds < first.seconds && hasFinished(plain) ? plain : first;
}

/// The times of the two programs on a list of problems.
struct Tally {
    int count = 0;
    double ours = 0;
    double theirs = 0;
    double logRatios = 0;
    double leastRatio = std::numeric_limits<double>::infinity();
    bool agrees = true;

    void add(const KnownProblem& problem, const TimedRun& peer) {
        static const QRegularExpression firstMove(R"(\n +1\.)");
        const OurRun run = solveOurs(problem, longestRun);
        const bool isSame =
            run.isRight && (!hasFinished(peer) || peer.output.contains(firstMove) == (problem.keys != "-"));
        report(QString::asprintf("    %8.3f s %8.3f s  %s%s", run.seconds, peer.seconds,
                                 qPrintable(problem.name()), isSame ? "" : "  THE ANSWERS DIFFER"));
        ++count;
        ours += run.seconds;
        theirs += peer.seconds;
        logRatios += std::log(peer.seconds / run.seconds);
        leastRatio = std::min(leastRatio, peer.seconds / run.seconds);
        agrees = agrees && isSame;
    }

    [[nodiscard]] double typicalRatio() const { return std::exp(logRatios / count); }

    void print(const char* kind) const {
        report(
            QString::asprintf("  %s, %d problems: classmate %.2f s, Popeye %.2f s, %.1f times its speed in "
                              "all, %.1f as a geometric mean and %.1f at least",
                              kind, count, ours, theirs, theirs / ours, typicalRatio(), leastRatio));
    }
};

Verdict outrunPopeye(const char* kind, const QList<KnownProblem>& problems, int target,
                     const Options& options) {
    Tally tally;
    for (const KnownProblem& problem : sampleOf(problems, options)) {
        if (const TimedRun peer = solveWithPopeye(problem, options); peer.seconds > worthTiming) {
            tally.add(problem, peer);
        }
    }
    if (tally.count == 0) {
        return skip(QString("none of the %1 takes Popeye over %2 s").arg(kind).arg(worthTiming));
    }
    tally.print(kind);
    return check(tally.agrees && std::min(tally.theirs / tally.ours, tally.typicalRatio()) >= target,
                 QString("%1 times Popeye's speed on %2, by both ratios").arg(target).arg(kind));
}

Verdict keepUpOnLongHelpmates(const Options& options) {
    QList<KnownProblem> problems = tableProblems("h");
    problems.removeIf([](const KnownProblem& problem) { return problem.depth < 5; });
    Tally tally;
    for (const KnownProblem& problem : sampleOf(problems, options)) {
        tally.add(problem, runPopeye(problem, true, longestRun, options));
    }
    tally.print("helpmates in 5 and 6");
    return check(tally.agrees && tally.leastRatio >= 1, "no slower than its intelligent mode on any of them");
}

} // namespace

Verdict benchPopeye(const Options& options) {
    if (!QFileInfo(options.popeye).isFile()) {
        return skip("build Popeye from https://github.com/thomas-maeder/popeye, and name its program py with "
                    "--popeye PATH or in CLASSMATE_POPEYE");
    }
    if (tableProblems("o").empty()) {
        return skip("../shared/data/problems.tsv is absent");
    }
    const QList<KnownProblem> moreMates = matetrackProblems(options, 4, 4);
    if (moreMates.empty()) {
        report(
            "  For more mates, name the file matetrack.epd with --matetrack PATH or in CLASSMATE_MATETRACK.");
    }
    const QList<KnownProblem> rookEnding{{"7R/8/8/4k3/8/8/8/K7 w - -", 'o', 10, "-"}};
    const std::array verdicts{outrunPopeye("mates", tableProblems("o") + moreMates + rookEnding, 40, options),
                              outrunPopeye("selfmates", tableProblems("s"), 60, options),
                              outrunPopeye("helpmates", tableProblems("h"), 6, options),
                              keepUpOnLongHelpmates(options)};
    return std::ranges::count(verdicts, Verdict::missed) > 0 ? Verdict::missed : Verdict::met;
}

Verdict benchProblems(const Options& options) {
    const QList<KnownProblem> problems = sampleOf(tableProblems(solver::jobLetters), options);
    if (problems.empty()) {
        return skip("../shared/data/problems.tsv is absent");
    }
    int right = 0;
    double slowest = 0;
    for (const KnownProblem& problem : problems) {
        const OurRun run = solveOurs(problem, 20);
        right += run.isRight ? 1 : 0;
        slowest = std::max(slowest, run.seconds);
    }
    report(QString::asprintf("  %d of %d right, the slowest in %.2f s", right,
                             static_cast<int>(problems.size()), slowest));
    return check(right == problems.size(), "every depth and key, within 20 s each");
}

Verdict benchMatetrack(const Options& options) {
    const QList<KnownProblem> problems = sampleOf(matetrackProblems(options, 1, 5), options);
    if (problems.empty()) {
        return skip("it needs --matetrack PATH, the file matetrack.epd");
    }
    int right = 0;
    int wrong = 0;
    double slowest = 0;
    for (const KnownProblem& problem : problems) {
        const OurRun run = solveOurs(problem, 10);
        right += run.isRight ? 1 : 0;
        wrong += run.isRight || run.isStopped ? 0 : 1;
        slowest = std::max(slowest, run.seconds);
    }
    report(QString::asprintf("  %d of %d proved, %d wrong, the slowest in %.2f s", right,
                             static_cast<int>(problems.size()), wrong, slowest));
    return check(wrong == 0 && right >= 0.95 * static_cast<double>(problems.size()),
                 "95% within 10 s each, and none wrong");
}

Verdict benchSolverThreads(const Options& /*options*/) {
    const std::array<KnownProblem, 3> problems{
        {{"r1bq1rk1/pp2bppp/2n1pn2/3p4/3P4/2NBPN2/PP3PPP/R2QK2R w KQ -", 'o', 6, "-"},
         {"Q2R4/Q1B4R/8/8/8/2k5/4r3/K7 w - -", 's', 5, "-"},
         {"7R/8/8/4k3/8/8/P7/K7 w - -", 'o', 8, "-"}}};
    double one = 0;
    double two = 0;
    bool isRight = true;
    for (const KnownProblem& problem : problems) {
        const auto solveWith = [&](int threads) {
            isRight = solveOurs(problem, 60, threads).isRight && isRight;
        };
        const auto [alone, together] = race(2, [&] { solveWith(1); }, [&] { solveWith(2); });
        report(QString::asprintf("  %.2f s on one, %.2f s on two: %s", alone, together,
                                 qPrintable(problem.name())));
        one += alone;
        two += together;
    }
    report(QString::asprintf("  two threads are %.2f times as fast as one", one / two));
    return check(isRight && one / two >= 1.6, "1.6 times as fast, by the clock");
}

} // namespace classmate::bench
