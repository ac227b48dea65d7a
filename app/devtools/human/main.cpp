#include "app/devtools/human/fits.h"
#include "core/human/weights_file.h"

#include <QSaveFile>

#include <CLI/CLI.hpp>

#include <iostream>

namespace classmate::fitting {
namespace {

int fail(const QString& cause) {
    std::cerr << cause.toStdString() << '\n';
    return 1;
}

int fitModel(int argc, char** argv) {
    std::string stage;
    std::string games;
    std::string output;
    std::string grounding;
    std::size_t groundingGames = 70'000;
    Schedule schedule;
    CLI::App program("Fits the model of how people choose their moves. See docs/developers/levels.md.");
    program.add_option("STAGE", stage)->required()->check(CLI::IsMember({"intuition", "judgement"}));
    program.add_option("GAMES", games, "A PGN file of rated games between people.")->required();
    program.add_option("OUTPUT", output, "The file of weights to write.")->required();
    program.add_option("--grounding", grounding, "For intuition: a large PGN file to learn from first.");
    program.option_defaults()->always_capture_default();
    program.add_option("--grounding-games", groundingGames, "How many of that file's games to use.");
    program.add_option("--epochs", schedule.epochs, "For intuition.")->check(CLI::PositiveNumber);
    program.add_option("--rate", schedule.rate, "For intuition.")->check(CLI::PositiveNumber);
    program.add_option("--decay", schedule.decay, "For intuition.")->check(CLI::NonNegativeNumber);
    program.add_option("--softening", schedule.softening, "For intuition.")->check(CLI::PositiveNumber);
    CLI11_PARSE(program, argc, argv);

    QSaveFile file(QString::fromStdString(output));
    if (!file.open(QIODevice::WriteOnly)) {
        return fail(file.fileName() + ": " + file.errorString());
    }
    auto corpus = readCorpus(QString::fromStdString(games));
    if (!corpus) {
        return fail(corpus.error());
    }
    if (!grounding.empty()) {
        auto more = readGrounding(QString::fromStdString(grounding), groundingGames, *corpus);
        if (!more) {
            return fail(more.error());
        }
        corpus->forGrounding = std::move(*more);
    }
    file.write(QByteArray::fromStdString(
        stage == "intuition" ? human::packWeights(fitIntuition(*corpus, schedule, std::cerr).rows())
                             : human::packWeights(fitJudgement(*corpus, std::cerr).rows())));
    return file.commit() ? 0 : fail(file.fileName() + ": " + file.errorString());
}

} // namespace
} // namespace classmate::fitting

int main(int argc, char** argv) {
    try {
        return classmate::fitting::fitModel(argc, argv);
    } catch (const std::exception& error) {
        return classmate::fitting::fail(error.what());
    }
}
