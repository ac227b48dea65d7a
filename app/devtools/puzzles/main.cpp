#include "app/devtools/puzzles/collection.h"
#include "app/devtools/puzzles/finder.h"

#include <QDir>

#include <CLI/CLI.hpp>

#include <iostream>
#include <thread>

namespace classmate::finding {
namespace {

using Puzzles = tl::expected<std::vector<Puzzle>, QString>;

int fail(const QString& cause) {
    std::cerr << cause.toStdString() << '\n';
    return 1;
}

/// A hunt takes minutes, so it is run only if the folder does not hold its finds yet.
Puzzles findsOf(const Hunt& hunt, const QDir& folder, int threads) {
    const QString path = folder.filePath(QString::fromStdString(hunt.name + ".csv"));
    if (!QFile::exists(path)) {
        const std::vector<Puzzle> finds = findPuzzles(hunt, threads, [&](int games, std::size_t found) {
            std::cerr << '\r' << hunt.name << ": " << found << " puzzles in " << games << " games";
        });
        std::cerr << '\n';
        if (const auto written = writePuzzleFile(path, finds); !written) {
            return tl::make_unexpected(written.error());
        }
    }
    return readPuzzleFile(path);
}

int makePuzzles(int argc, char** argv) {
    CLI::App program("Makes the built-in puzzles. See docs/developers/puzzles.md.");
    program.option_defaults()->always_capture_default();
    std::string ratedPath;
    std::string folderPath = "build/puzzle-finds";
    std::string keptPath = "resources/puzzles/kept.csv";
    std::string outputPath = "resources/puzzles/puzzles.csv";
    int threads = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    program.add_option("RATED", ratedPath, "Lichess's puzzles, to fit the ratings to.")->required();
    program.add_option("--finds", folderPath,
                       "Where each hunt's finds are stored. Delete a file to run its hunt again.");
    program.add_option("--kept", keptPath, "Puzzles that are taken over.");
    program.add_option("--output", outputPath, "The file to write.");
    program.add_option("--threads", threads, "They change only how long it takes.")
        ->check(CLI::Range(1, 256));
    CLI11_PARSE(program, argc, argv);

    const Puzzles rated = readPuzzleFile(QString::fromStdString(ratedPath));
    Puzzles all = readPuzzleFile(QString::fromStdString(keptPath));
    const QDir folder(QString::fromStdString(folderPath));
    if (!rated || !all) {
        return fail(rated ? all.error() : rated.error());
    }
    if (rated->size() < 100) {
        return fail("The model needs at least 100 rated puzzles.");
    }
    if (!folder.mkpath(".")) {
        return fail(folder.path() + ": the folder cannot be made");
    }
    for (const Hunt& hunt : builtInHunts()) {
        const Puzzles finds = findsOf(hunt, folder, threads);
        if (!finds) {
            return fail(finds.error());
        }
        all->insert(all->end(), finds->begin(), finds->end());
    }
    const std::vector<Puzzle> puzzles = collect(*all, RatingModel(examplesFrom(*rated)));
    const auto written = writePuzzleFile(QString::fromStdString(outputPath), puzzles);
    if (!written) {
        return fail(written.error());
    }
    std::cerr << outputPath << ": " << puzzles.size() << " puzzles\n";
    return 0;
}

} // namespace
} // namespace classmate::finding

int main(int argc, char** argv) {
    try {
        return classmate::finding::makePuzzles(argc, argv);
    } catch (const std::exception& error) {
        return classmate::finding::fail(error.what());
    }
}
