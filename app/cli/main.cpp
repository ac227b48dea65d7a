#include "app/cli/commands.h"
#include "app/engine/serve_uci.h"
#include "core/files/ending_files.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <iostream>
#include <map>

namespace classmate::cli {
namespace {

struct Command {
    const char* name;
    QString summary;
    Action (*setUp)(CLI::App&);
};

std::vector<Command> allCommands() {
    return {
        {"perft", Words::tr("Count the lines of legal moves, to test the move generator."), setUpPerft},
        {"bench", Words::tr("Search a fixed set of positions, and print the nodes and the speed."),
         setUpBench},
        {"status", Words::tr("Say whether a game is over, and how."), setUpStatus},
        {"why", Words::tr("Say whether a move is legal, and if not, why."), setUpWhy},
        {"replay", Words::tr("Print the last position, length and result of each game in a file."),
         setUpReplay},
        {"convert", Words::tr("Write the games of a file in another format."), setUpConvert},
        {"import", Words::tr("Add the games of a file to the window’s library."), setUpImport},
        {"export", Words::tr("Print every game of the window’s library as PGN, with its notes."),
         setUpExport},
        {"explore",
         Words::tr("Print the moves that the library’s games play from a position, and how they ended."),
         setUpExplore},
        {"report", Words::tr("Review a learner’s games, and print their weaknesses and today’s plan."),
         setUpReport},
        {"class", Words::tr("Print how each learner of the class is getting on, as CSV."), setUpClass},
        {"review", Words::tr("Grade every move of each game in a file, and say why."), setUpReview},
        {"analyse", Words::tr("Print the best moves of a position, each with its reason, as JSON."),
         setUpAnalyse},
        {"repertoire", Words::tr("Print where each game of a file leaves a repertoire."), setUpRepertoire},
        {"coach", Words::tr("Print what the coach would say during each game of a file."), setUpCoach},
        {"explain", Words::tr("Name the tactics in lines of moves, as JSON."), setUpExplain},
        {"ending", Words::tr("Say who wins an ending of up to four pieces, and how soon."), setUpEnding},
        {"lessons", Words::tr("Check a lesson file, and print each exercise’s solution."), setUpLessons},
        {"puzzles", Words::tr("Print the built-in puzzles, in the format of Lichess’s file."), setUpPuzzles},
        {"play", Words::tr("Play a game against the computer in the terminal."), setUpPlay},
        {"uci", Words::tr("Be an engine for another chess program."),
         [](CLI::App&) { return Action(serveUci); }},
        {"match", Words::tr("Let two computer players play, and rate the result."), setUpMatch},
    };
}

ExitCode runCommandLine(int argc, char** argv) {
    CLI::App program(Words::tr("Classmate’s chess, for the terminal and for scripts.").toStdString(),
                     "classmate-cli");
    program.set_version_flag("--version", "classmate-cli " CLASSMATE_VERSION);
    program.failure_message([](const CLI::App* app, const CLI::Error& error) {
        return forTerminal(CLI::FailureMessage::simple(app, error));
    });
    // Not required here, so that a misspelt command is reported by its name.
    program.require_subcommand(0, 1);
    const QStringList searching{"analyse", "coach", "lessons", "match", "play", "report", "review"};
    std::string syzygy;
    std::map<const CLI::App*, Action> actions;
    for (const Command& command : allCommands()) {
        CLI::App* options = program.add_subcommand(command.name, command.summary.toStdString());
        actions[options] = command.setUp(*options);
        if (searching.contains(command.name)) {
            options
                ->add_option("--syzygy", syzygy, Words::tr("A folder of Syzygy endgame files.").toStdString())
                ->type_name("FOLDER");
        }
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitCode::success : ExitCode::wrongCommandLine;
    }
    if (program.get_subcommands().empty()) {
        std::cerr << program.help();
        return ExitCode::wrongCommandLine;
    }
    if (const auto used = useSyzygyFiles(QFile::decodeName(syzygy.c_str())); !used) {
        return refuse(used.error());
    }
    return actions[program.get_subcommands().front()]();
}

} // namespace
} // namespace classmate::cli

int main(int argc, char** argv) {
    return classmate::runInTerminal(argc, argv, classmate::cli::runCommandLine);
}
