#include "core/files/ending_files.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timed_application.h"

#include <QCommandLineParser>

namespace classmate::bench {
namespace {

enum class Length : std::uint8_t { seconds, minutes };

struct Benchmark {
    const char* name;
    const char* summary;
    Length length;
    Verdict (*run)(const Options&);
};

constexpr std::array benchmarks{
    Benchmark{"perft", "move generation beside stockfish", Length::seconds, benchPerft},
    Benchmark{"start-up", "time, memory and idling, beside a bare window", Length::seconds, benchStartUp},
    Benchmark{"drag", "a frame of a drag at 1920x1080", Length::seconds, benchDrag},
    Benchmark{"answering", "Undo, Reset and Exit while the computer thinks", Length::seconds, benchAnswering},
    Benchmark{"coach", "from a move to the comment on it", Length::seconds, benchCoach},
    Benchmark{"lines", "from a move to the first engine line, beside stockfish", Length::seconds, benchLines},
    Benchmark{"review", "reviewing a game beside stockfish", Length::seconds, benchReview},
    Benchmark{"grading", "the review's grades beside deep scores", Length::minutes, benchGrading},
    Benchmark{"commenting", "the processor time of a comment", Length::minutes, benchCommenting},
    Benchmark{"ideas", "how many sound moves get a reason", Length::minutes, benchIdeas},
    Benchmark{"strategy", "the reasons for quiet moves, beside their authors' themes", Length::minutes,
              benchStrategy},
    Benchmark{"beginners", "mates in one and pieces given away, whatever the score", Length::minutes,
              benchBeginners},
    Benchmark{"claims", "1,000 claims of material or mate, as stockfish judges them", Length::minutes,
              benchClaims},
    Benchmark{"usual-faults", "the numbers of core/progress/usual_faults", Length::minutes, benchUsualFaults},
    Benchmark{"weaknesses", "weaknesses planted in 12 of 20 games, and none", Length::minutes,
              benchWeaknesses},
    Benchmark{"replay", "reading PGN beside pgn-extract", Length::seconds, benchReplay},
    Benchmark{"limits", "each reader past its limits, and on ten times the input", Length::minutes,
              benchLimits},
    Benchmark{"library", "the list of games, with 100,000 in it", Length::minutes, benchLibrary},
    Benchmark{"explorer", "a position among 100,000 games and a million, beside pgn-extract", Length::minutes,
              benchExplorer},
    Benchmark{"pauses", "random use of every page, with 100,000 games", Length::minutes, benchPauses},
    Benchmark{"class", "the Class page and the start, with a year of 30 learners and of 300", Length::minutes,
              benchClass},
    Benchmark{"course", "every move that the course teaches, as stockfish judges it", Length::minutes,
              benchCourse},
    Benchmark{"repertoires", "the learner's moves in the built-in repertoires, as stockfish judges them",
              Length::seconds, benchRepertoires},
    Benchmark{"plan", "simulated learners who follow the plan for 60 days", Length::minutes, benchPlan},
    Benchmark{"placement", "how near the placement puts simulated players", Length::minutes, benchPlacement},
    Benchmark{"motifs", "the tactics named in puzzles, beside their tags", Length::seconds, benchMotifs},
    Benchmark{"puzzles", "300 built-in puzzles, as stockfish judges them", Length::minutes, benchPuzzles},
    Benchmark{"themes", "the themes given to puzzles, beside their tags", Length::seconds, benchPuzzleThemes},
    Benchmark{"ratings", "the error of the model that rates puzzles", Length::seconds, benchPuzzleRatings},
    Benchmark{"puzzle-file", "importing five million puzzles", Length::minutes, benchPuzzleImport},
    Benchmark{"likeness", "how often a level plays the person's move", Length::minutes, benchLikeness},
    Benchmark{"blunders", "how often a level loses two pawns, beside people", Length::minutes, benchBlunders},
    Benchmark{"ladder", "each level against the one below", Length::minutes, benchLadder},
    Benchmark{"lone-king", "mating stockfish with a queen or a rook", Length::minutes, benchLoneKing},
    Benchmark{"endings", "the ending tables beside Gaviota's and Syzygy's", Length::minutes, benchEndings},
    Benchmark{"thinking", "how long each opponent takes over a move", Length::seconds, benchThinking},
    Benchmark{"problems", "the solver on problems of all six kinds", Length::seconds, benchProblems},
    Benchmark{"matetrack", "the solver on mates in up to 5", Length::seconds, benchMatetrack},
    Benchmark{"popeye", "the solver beside Popeye", Length::seconds, benchPopeye},
    Benchmark{"two-threads", "the solver on two threads beside one", Length::seconds, benchSolverThreads},
    Benchmark{"nodes", "the engine at 25,000 nodes against stockfish at 5,000", Length::minutes, benchNodes},
    Benchmark{"strength", "level 12 against stockfish at UCI_Elo 2850", Length::minutes, benchStrength},
    Benchmark{"ethereal", "level 12 against ethereal-chess at full strength", Length::minutes, benchEthereal},
};

QString benchmarkList() {
    QString list = "With no name, the quick benchmarks run. \"all\" runs the slow ones too.\n";
    for (const Benchmark& benchmark : benchmarks) {
        list += QString::asprintf("\n  %-12s %s%s", benchmark.name, benchmark.summary,
                                  benchmark.length == Length::minutes ? " (slow)" : "");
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
            (names.isEmpty() && benchmark.length == Length::seconds)) {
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
    options.lessons = parser.values("lesson");
    options.popeye = parser.value("popeye");
    options.matetrack = parser.value("matetrack");
    options.analyses = parser.value("analyses");
    options.gaviota = parser.value("gaviota");
    options.syzygy = parser.value("syzygy");
    classmate::cacheEndingTables();
    return runBenchmarks(parser.positionalArguments(), options);
}
