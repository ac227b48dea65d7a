#include "core/files/ending_files.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timed_application.h"

#include <QCommandLineParser>

namespace classmate::bench {
namespace {

/// The quick benchmarks always run, and so do those that hold Classmate against its peers.
enum class Runs : std::uint8_t { always, byName };

struct Benchmark {
    const char* name;
    const char* summary;
    Runs runs;
    Verdict (*run)(const Options&);
};

constexpr std::array benchmarks{
    Benchmark{"perft", "move generation beside stockfish", Runs::always, benchPerft},
    Benchmark{"start-up", "time, memory and idling, beside a bare window", Runs::always, benchStartUp},
    Benchmark{"drag", "a frame of a drag at 1920x1080", Runs::always, benchDrag},
    Benchmark{"answering", "Undo, Reset and Exit while the computer thinks", Runs::always, benchAnswering},
    Benchmark{"coach", "from a move to the comment on it", Runs::always, benchCoach},
    Benchmark{"lines", "from a move to the first engine line, beside stockfish", Runs::always, benchLines},
    Benchmark{"review", "reviewing a game beside stockfish", Runs::always, benchReview},
    Benchmark{"grading", "the review's grades beside deep scores", Runs::byName, benchGrading},
    Benchmark{"commenting", "the processor time of a comment", Runs::byName, benchCommenting},
    Benchmark{"ideas", "how many sound moves get a reason", Runs::byName, benchIdeas},
    Benchmark{"strategy", "the reasons for quiet moves, beside their authors' themes", Runs::byName,
              benchStrategy},
    Benchmark{"beginners", "mates in one and pieces given away, whatever the score", Runs::byName,
              benchBeginners},
    Benchmark{"claims", "1,000 claims of material or mate, as stockfish judges them", Runs::byName,
              benchClaims},
    Benchmark{"usual-faults", "the numbers of core/progress/usual_faults", Runs::byName, benchUsualFaults},
    Benchmark{"weaknesses", "weaknesses planted in 12 of 20 games, and none", Runs::byName, benchWeaknesses},
    Benchmark{"replay", "reading PGN beside pgn-extract", Runs::always, benchReplay},
    Benchmark{"limits", "each reader past its limits, and on ten times the input", Runs::byName, benchLimits},
    Benchmark{"library", "the list of games, with 100,000 in it", Runs::byName, benchLibrary},
    Benchmark{"explorer", "a position among 100,000 games and a million, beside pgn-extract", Runs::byName,
              benchExplorer},
    Benchmark{"pauses", "random use of every page, with 100,000 games", Runs::always, benchPauses},
    Benchmark{"class", "the Class page and the start, with a year of 30 learners and of 300", Runs::byName,
              benchClass},
    Benchmark{"course", "every move that the course teaches, as stockfish judges it", Runs::byName,
              benchCourse},
    Benchmark{"repertoires", "the learner's moves in the built-in repertoires, as stockfish judges them",
              Runs::always, benchRepertoires},
    Benchmark{"plan", "simulated learners who follow the plan for 60 days", Runs::byName, benchPlan},
    Benchmark{"placement", "how near the placement puts simulated players", Runs::byName, benchPlacement},
    Benchmark{"motifs", "the tactics named in puzzles, beside their tags", Runs::always, benchMotifs},
    Benchmark{"puzzles", "300 built-in puzzles, as stockfish judges them", Runs::byName, benchPuzzles},
    Benchmark{"themes", "the themes given to puzzles, beside their tags", Runs::always, benchPuzzleThemes},
    Benchmark{"ratings", "the error of the model that rates puzzles", Runs::always, benchPuzzleRatings},
    Benchmark{"puzzle-file", "importing five million puzzles", Runs::byName, benchPuzzleImport},
    Benchmark{"likeness", "how often a level plays the person's move", Runs::always, benchLikeness},
    Benchmark{"blunders", "how often a level loses two pawns, beside people", Runs::byName, benchBlunders},
    Benchmark{"ladder", "each level against the one below", Runs::byName, benchLadder},
    Benchmark{"lone-king", "mating stockfish with a queen or a rook", Runs::byName, benchLoneKing},
    Benchmark{"endings", "the ending tables beside Gaviota's and Syzygy's", Runs::byName, benchEndings},
    Benchmark{"thinking", "how long each opponent takes over a move", Runs::always, benchThinking},
    Benchmark{"problems", "the solver on problems of all six kinds", Runs::always, benchProblems},
    Benchmark{"matetrack", "the solver on mates in up to 5", Runs::always, benchMatetrack},
    Benchmark{"popeye", "the solver beside Popeye", Runs::always, benchPopeye},
    Benchmark{"two-threads", "the solver on two threads beside one", Runs::always, benchSolverThreads},
    Benchmark{"nodes", "the engine at 25,000 nodes against stockfish at 5,000", Runs::always, benchNodes},
    Benchmark{"strength", "level 12 against stockfish at UCI_Elo 2850", Runs::byName, benchStrength},
    Benchmark{"ethereal", "level 12 against ethereal-chess at full strength", Runs::byName, benchEthereal},
};

QString benchmarkList() {
    QString list = "With no name, the main benchmarks run. \"all\" runs the others too.\n";
    for (const Benchmark& benchmark : benchmarks) {
        list += QString::asprintf("\n  %-12s %s%s", benchmark.name, benchmark.summary,
                                  benchmark.runs == Runs::byName ? " (by name)" : "");
    }
    return list;
}

int runBenchmarks(const QStringList& names, const Options& options) {
    for (const QString& name : names) {
        if (name != "all" && std::ranges::find(benchmarks, name, &Benchmark::name) == benchmarks.end()) {
            qCritical("There is no benchmark named %s.\n%s", qPrintable(name), qPrintable(benchmarkList()));
            return 2;
        }
    }
    bool missed = false;
    for (const Benchmark& benchmark : benchmarks) {
        if (names.contains(benchmark.name) || names.contains("all") ||
            (names.isEmpty() && benchmark.runs == Runs::always)) {
            report(QString("%1: %2").arg(benchmark.name, benchmark.summary));
            missed |= benchmark.run(options) == Verdict::missed;
        } else if (names.isEmpty()) {
            report(QString("%1: slow, so run it with ./dev bench %1").arg(benchmark.name));
        }
    }
    return missed ? 1 : 0;
}

} // namespace
} // namespace classmate::bench

int main(int argc, char** argv) {
    using namespace classmate::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const TimedApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(benchmarkList());
    parser.addHelpOption();
    parser.addPositionalArgument("NAME", "The benchmarks to run.", "[NAME...]");
    parser.addOption({"games", "Play that many games in each match.", "N"});
    parser.addOption(
        {"sample", "Solve only that many problems of each list, or make that many gestures.", "N"});
    parser.addOption({"seed", "The seed of the levels' dice, in ladder and blunders.", "N"});
    parser.addOption({"popeye", "The Popeye program.", "PATH", qEnvironmentVariable("CLASSMATE_POPEYE")});
    parser.addOption(
        {"matetrack", "The file matetrack.epd.", "PATH", qEnvironmentVariable("CLASSMATE_MATETRACK")});
    parser.addOption({"analyses", "A folder in which reviews are kept from run to run.", "PATH"});
    parser.addOption({"lesson", "Check only that lesson of the course. It may be repeated.", "NAME"});
    parser.addOption(
        {"gaviota", "A folder of Gaviota's .gtb.cp4 files, in place of Debian's of three men.", "PATH"});
    parser.addOption({"syzygy", "A folder of Syzygy files.", "PATH"});
    parser.process(application);

    Options options;
    if (parser.isSet("games")) {
        options.games = std::max(2, parser.value("games").toInt());
    }
    if (parser.isSet("sample")) {
        options.sample = std::max(1, parser.value("sample").toInt());
    }
    if (parser.isSet("seed")) {
        options.seed = parser.value("seed").toULongLong();
    }
    options.lessons = parser.values("lesson");
    options.popeye = parser.value("popeye");
    options.matetrack = parser.value("matetrack");
    options.analyses = parser.value("analyses");
    options.gaviota = parser.value("gaviota");
    options.syzygy = parser.value("syzygy");
    classmate::cacheEndingTables();
    return runBenchmarks(parser.positionalArguments(), options);
}
