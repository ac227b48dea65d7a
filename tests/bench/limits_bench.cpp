#include "tests/bench/benchmarks.h"
#include "tests/bench/readers.h"

#include <QTemporaryFile>

#ifdef Q_OS_LINUX
#include <sys/resource.h>

namespace classmate::bench {
namespace {

/// A file of one part many times over. A "@" in the part stands for its number.
struct Trial {
    const char* name;
    QString (*read)(const QString& path);
    QByteArray head;
    QByteArray part;
    int parts;
    QByteArray tail;
    /// Words of the refusal that is due, if one is.
    QString cause;
};

constexpr const char* logHead = "Classmate move log\n";
constexpr const char* factsHead = "square(1,1).\n";
constexpr const char* unitHead = "unit: u\ntitle: U\n";
constexpr const char* lessonHead =
    "unit: u\ntitle: U\nlesson: l\ntitle: L\nexercise: 1\nsay: S\ngoal: check\n";
constexpr const char* csvHead = "FEN,Moves,Rating\n";
constexpr const char* engineHead = "uciok\nreadyok\n";
constexpr const char* knightDance = "Nf3 Nf6 Ng1 Ng8 ";

std::vector<Trial> trialsPastLimits() {
    using namespace readers;
    constexpr int many = 30'000'000;
    const QByteArray zero(1, '\0');
    const QByteArray longLine(100, 'x');
    return {
        {"PGN, zeros", games, {}, zero, many, {}, "not a text file"},
        {"PGN, one line", games, {}, "x", many, {}, "too long"},
        {"PGN, empty lines", games, {}, "\n", many, {}, "too long"},
        {"PGN, prose", games, {}, "Dear Ida, see you at e4.\n", many / 25, {}, "too long"},
        {"PGN, nesting", games, "1. e4 ", "(", many, {}, "too long"},
        {"PGN, moves", games, {}, knightDance, many / 16, {}, "too long"},
        {"PGN, move numbers", games, "1. e4 ", "2 ", many / 2, {}, "too long"},
        {"PGN, glyphs", games, "1. e4 ", "$1 ", many / 3, {}, "too long"},
        {"PGN, comments", games, "1. e4 ", "{}", many / 2, {}, "too long"},
        {"PGN, one comment", games, "1. e4 {", "x", many, {}, "too long"},
        {"PGN, tags", games, {}, "[T@ \"\"]", many / 12, {}, "too long"},
        {"PGN, Windows-1252", games, {}, "\x80\n", many / 2, {}, "too long"},
        {"log, one line", games, logHead, "1. ", many / 3, {}, "too long"},
        {"log, remarks", games, logHead, "A remark\n", many / 9, {}, "too long"},
        {"facts, nesting", games, factsHead, "a(", many / 2, {}, "too long"},
        {"facts, positions",
         games,
         factsHead,
         "state(white,king,square(1,1),@).\n",
         many / 36,
         {},
         "too long"},
        {"facts, others", games, factsHead, "a(1).", many / 5, {}, "too long"},
        {"facts, one comment", games, factsHead, "/* ", many / 3, {}, "too long"},
        {"problems, one line", problems, {}, "x", many, {}, "longer than"},
        {"problems, one job", problems, {}, "> A title\n", many / 10, {}, "more than"},
        {"problems, bad jobs", problems, {}, "jx\n.\n", many / 5, {}, "must be"},
        {"problems, EPD", problems, {}, "k7/8/8/8/8/8/8/7K w - - dm 3;\n", many / 30, {}, "too long"},
        {"lessons, one line", lessons, {}, "x", many, {}, "too long"},
        {"lessons, lines", lessons, unitHead, "lesson: l@\n", many / 15, {}, "too long"},
        {"lessons, long lines",
         lessons,
         unitHead,
         "# " + longLine.repeated(50) + '\n',
         many / 5000,
         {},
         "too long"},
        {"puzzles, one line", puzzles, csvHead, ",", many, {}, "too long"},
        {"puzzles, empty rows", puzzles, csvHead, ",,,,,,,,,\n", many / 10, {}, "too long"},
        {"backup, size", backup, {}, longLine, 1'100'000, {}, "larger than"},
        {"backup, values", backup, "[", "0,", 49'000'000, "0]", "more than"},
        {"backup, nesting", backup, {}, "[", 1'000'000, {}, "not a backup"},
        {"homework, size", homework, {}, "x", many, {}, "larger than"},
        {"homework, nesting", homework, {}, "[", 1'900'000, {}, "damaged"},
        {"homework, keys", homework, "{", R"("@":0,)", 170'000, R"("":0})", "another kind"},
        {"result, size", result, {}, zero, many, {}, "larger than"},
        {"result, values", result, R"({"format":"classmate-result","games":[)", "{},", 600'000, "{}]}",
         "damaged"},
        {"settings, size", settings, {}, "k@=1\n", many / 10, {}, "damaged"},
        {"settings, empty lines", settings, {}, "\n", many, {}, "damaged"},
        {"engine, one line", engine, engineHead, "x", many, {}, "too much"},
        {"engine, lines", engine, engineHead, "info depth 1 score cp 1 pv e2e4\n", many / 32, {}, "too much"},
        {"uci, zeros", uci, {}, zero, many, {}, "too long"},
        {"play, one line", play, {}, "x", many, {}, "too long"},
        {"explain, one line", explain, {}, "x", many, {}, "too long"},
        {"solve, one line", solve, {}, "x", many, {}, "too long"},
        {"solve, one job", solve, {}, "> A title\n", many / 10, {}, "more than"},
    };
}

/// At the larger of their two sizes.
std::vector<Trial> trialsBelowLimits() {
    using namespace readers;
    const QByteArray kings = "k7/8/8/8/8/8/8/7K w";
    const QByteArray backupHead =
        R"({"format":"classmate-profile","name":"A","games":{},"tables":{"best_scores":[],)"
        R"("puzzle_tries":[],"reviews":[],"mistakes":[],"practice":[],"stars":[)";
    return {
        {"PGN, games", games, {}, "1. e4 *\n", 200'000},
        {"PGN, moves", games, {}, knightDance, 25'000},
        {"PGN, variations", games, {}, "Nf3 " + QByteArray("(e4)").repeated(900) + "Nf6 Ng1 Ng8 ", 100},
        {"PGN, comments on one move", games, "1. e4 ", "{x}", 450'000},
        {"PGN, unclosed comments", games, {}, "[A \"\"]{\n", 100'000, {}, "unclosed"},
        {"log, games", games, {}, QByteArray(logHead) + "1. e4 e5\n", 50'000},
        {"facts, games",
         games,
         {},
         "game(1).\nstate(white,king,square(1,1),1).\nstate(black,king,square(8,8),1).\n",
         30'000},
        {"FEN, no-break spaces", fen, kings, "\u00A0", 2'000'000},
        {"problems, jobs", problems, {}, "F " + kings + "\nz2\n.\n", 90'000},
        {"problems, EPD", problems, {}, kings + " - - dm 3; id \"@\";\n", 90'000},
        {"lessons, lessons", lessons, unitHead, "lesson: l@\ntitle: L\nexercise: 1\nsay: S\ngoal: check\n",
         10'000},
        {"lessons, one exercise", lessons, lessonHead, "mistake: e4 | No.\n", 50'000},
        {"puzzles, rows", puzzles, csvHead, kings + ",Kg1 Ka7,900\n", 100'000},
        {"backup, rows", backup, backupHead, R"({"id":"@","stars":1},)", 20'000, R"({"id":"","stars":1}]}})"},
        {"settings, keys", settings, "[engines]\n", "@\\name=A@\n", 30'000},
        {"engine, lines", engine, engineHead, "info depth 1 score cp 1 pv e2e4\n", 100'000,
         "bestmove e2e4\n"},
        {"uci, lines", uci, {}, "position startpos moves e2e4\n", 200'000},
        {"uci, moves", uci, "position startpos moves ", knightDance, 60'000},
        {"explain, lines", explain, {}, kings + "\tKg1\n", 10'000},
    };
}

/// With that of the programs that have ended.
double processorSeconds() {
    double seconds = 0;
    for (const int whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(whose, &usage);
        for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
            seconds += static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
        }
    }
    return seconds;
}

void writeTrial(QIODevice& file, const Trial& trial, int parts) {
    file.write(trial.head);
    if (trial.part.contains('@')) {
        for (int number = 1; number <= parts; ++number) {
            file.write(QByteArray(trial.part).replace('@', QByteArray::number(number)));
        }
    } else {
        file.write(trial.part.repeated(parts));
    }
    file.write(trial.tail);
}

/// The least processor time of some rounds. Nothing unless the reader answers as it should.
std::optional<double> secondsToRead(const Trial& trial, int parts, int rounds) {
    QTemporaryFile file;
    if (!file.open()) {
        return std::nullopt;
    }
    writeTrial(file, trial, parts);
    file.close();
    double least = std::numeric_limits<double>::infinity();
    for (int round = 0; round < rounds; ++round) {
        const double start = processorSeconds();
        const QString cause = trial.read(file.fileName());
        least = std::min(least, processorSeconds() - start);
        if (trial.cause.isEmpty() ? !cause.isEmpty() : !cause.contains(trial.cause)) {
            report(QString("  %1: the answer is “%2”").arg(trial.name, cause));
            return std::nullopt;
        }
    }
    return least;
}

bool refusesQuickly(const Trial& trial) {
    const std::optional<double> seconds = secondsToRead(trial, trial.parts, 1);
    report(QString::asprintf("  %-26s refused in %.2f s", trial.name, seconds.value_or(NAN)));
    return seconds && *seconds < 1;
}

bool growsInProportion(const Trial& trial) {
    // Caches make a small file a little quicker. A quadratic cost would be near 100 times.
    constexpr double mostGrowth = 20;
    const double once = secondsToRead(trial, trial.parts / 10, 3).value_or(NAN);
    const double tenfold = secondsToRead(trial, trial.parts, 2).value_or(NAN);
    report(QString::asprintf("  %-26s %.3f s, and %.1f times that for ten times the input", trial.name, once,
                             tenfold / once));
    return tenfold <= mostGrowth * once;
}

} // namespace

Verdict benchLimits(const Options& /*options*/) {
    rlimit before{};
    getrlimit(RLIMIT_AS, &before);
    const rlimit cap{std::min(rlim_t{1} << 30, before.rlim_max), before.rlim_max};
    if (setrlimit(RLIMIT_AS, &cap) != 0) {
        return skip("the memory cannot be capped");
    }
    const auto slow = std::ranges::count(trialsPastLimits(), false, refusesQuickly);
    const auto steep = std::ranges::count(trialsBelowLimits(), false, growsInProportion);
    setrlimit(RLIMIT_AS, &before);
    return check(
        slow + steep == 0,
        "in 1 GB, each refusal within a second, and ten times the input in about ten times the time");
}

} // namespace classmate::bench

#else

classmate::bench::Verdict classmate::bench::benchLimits(const Options& /*options*/) {
    return skip("it needs Linux, to cap the memory");
}

#endif
