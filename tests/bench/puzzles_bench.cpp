#include "app/devtools/puzzles/collection.h"
#include "app/devtools/puzzles/themes.h"
#include "core/notation/move_writing.h"
#include "core/progress/puzzle_picker.h"
#include "core/puzzles/built_in.h"
#include "core/puzzles/puzzle_csv.h"
#include "core/rules/status.h"
#include "core/uci/external_engine.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>

namespace classmate::bench {
namespace {

/// What the referee has against the first of the solver's moves that it does not accept.
std::optional<QString> objectionTo(const Puzzle& puzzle, ExternalEngine& referee) {
    History line(puzzle.before);
    for (std::size_t ply = 0; ply < puzzle.moves.size(); line.play(puzzle.moves[ply++])) {
        const Move move = puzzle.moves[ply];
        if (ply % 2 == 0 || isCheckmate(line.current().after(move))) {
            continue;
        }
        const std::vector<Line> lines = referee.analyse(line, {.nodes = 300'000, .lines = 2}).value().lines;
        if (lines.at(0).moves.front() != move) {
            return QString("it prefers %1").arg(QString::fromStdString(toUci(lines[0].moves.front())));
        }
        const double margin =
            lines.size() < 2 ? 100 : winningChances(lines[0].score) - winningChances(lines[1].score);
        if (margin < uniquenessMargin) {
            return QString::asprintf("%s is only %.0f points better", toUci(move).c_str(), margin);
        }
    }
    return std::nullopt;
}

/// In percent, of a random sample.
double agreementOn(const QString& name, std::vector<Puzzle> rest, int sampleSize, ExternalEngine& referee) {
    Random dice(1);
    int agreed = 0;
    for (int count = 0; count < sampleSize; ++count, rest.pop_back()) {
        std::swap(rest[dice.below(rest.size())], rest.back());
        if (const auto objection = objectionTo(rest.back(), referee)) {
            report(QString("  %1: %2").arg(QString::fromStdString(rest.back().id), *objection));
        } else {
            ++agreed;
        }
    }
    report(QString("  %1: %2 of %3 are right and unique").arg(name).arg(agreed).arg(sampleSize));
    return 100.0 * agreed / sampleSize;
}

/// The built-in puzzles over and over, under ids that rise as Lichess's do, and with ratings as widely
/// spread.
void writeManyPuzzles(QIODevice& file, int count) {
    std::vector<std::string> rows;
    std::ranges::transform(builtInPuzzles(), std::back_inserter(rows), toCsvRow);
    file.write(QByteArray::fromStdString(std::string(puzzleCsvHeader) + '\n'));
    Random dice(1);
    for (int number = 0; number < count; ++number) {
        QByteArrayList cells = QByteArray::fromStdString(rows[number % rows.size()]).split(',');
        cells[0] = QByteArray::number(number, 36).rightJustified(5, '0');
        cells[3] = QByteArray::number(400 + static_cast<int>(dice.below(2'600)));
        file.write(cells.join(',') + '\n');
    }
}

} // namespace

Verdict benchPuzzles(const Options& /*options*/) {
    const QString stockfish = test::peerProgram("stockfish");
    if (stockfish.isEmpty()) {
        return skip("stockfish is not installed");
    }
    ExternalEngine referee(stockfish);
    std::vector<Puzzle> hard;
    std::vector<Puzzle> easier;
    std::ranges::partition_copy(builtInPuzzles(), std::back_inserter(hard), std::back_inserter(easier),
                                [](const Puzzle& each) { return each.rating >= 1400; });
    const double ofHard = agreementOn("rated 1400 or more", hard, 200, referee);
    const double ofEasier = agreementOn("rated lower", easier, 100, referee);
    return check(std::min(ofHard, ofEasier) >= 97, "at least 97% of each");
}

Verdict benchPuzzleThemes(const Options& /*options*/) {
    const auto tagged = finding::readPuzzleFile(test::sharedPath("lichess/puzzles.csv"));
    if (!tagged) {
        return skip(tagged.error());
    }
    ByPuzzleTheme<int> ours{};
    ByPuzzleTheme<int> theirs{};
    ByPuzzleTheme<int> both{};
    for (const Puzzle& puzzle : *tagged) {
        Puzzle retagged{puzzle.id, puzzle.before, puzzle.moves};
        retagged.tags = finding::tagsOf(retagged);
        for (const PuzzleTheme theme : puzzle.themes().list()) {
            ++theirs[theme];
        }
        for (const PuzzleTheme theme : retagged.themes().list()) {
            ++ours[theme];
            both[theme] += puzzle.hasTag(codeOf(theme)) ? 1 : 0;
        }
    }
    int given = 0;
    int shared = 0;
    for (const PuzzleTheme theme : allPuzzleThemes) {
        if (ours[theme] > 0 && theirs[theme] > 0 && ThemeSet{theme}.needed().has(theme)) {
            report(QString::asprintf("  %-18s ours %4d, Lichess's %4d, both %4d",
                                     std::string(codeOf(theme)).c_str(), ours[theme], theirs[theme],
                                     both[theme]));
            given += ours[theme];
            shared += both[theme];
        }
    }
    report(QString("  Lichess has %1 of our %2 tags").arg(shared).arg(given));
    return check(100 * shared >= 80 * given, "at least 80%");
}

Verdict benchPuzzleRatings(const Options& /*options*/) {
    const auto rated = finding::readPuzzleFile(test::sharedPath("lichess/puzzles.csv"));
    if (!rated) {
        return skip(rated.error());
    }
    const finding::RatingErrors errors = finding::heldOutErrors(finding::examplesFrom(*rated));
    report(QString::asprintf("  on %zu puzzles, each held out: mean error %.0f, root mean square %.0f",
                             rated->size(), errors.mean, errors.rootMeanSquare));
    report(QString::asprintf("  the average rating as a guess: mean error %.0f", errors.meanOfGuess));
    return check(errors.mean < errors.meanOfGuess * 2 / 3, "a third less than the guess");
}

Verdict benchPuzzleImport(const Options& /*options*/) {
    constexpr int rows = 5'000'000;
    const QTemporaryDir folder;
    QFile file(folder.filePath("puzzles.csv"));
    if (!file.open(QIODevice::WriteOnly)) {
        return skip(file.errorString());
    }
    writeManyPuzzles(file, rows);
    file.close();

    ImportedPuzzles imported(folder.path());
    QElapsedTimer timer;
    timer.start();
    const std::clock_t before = std::clock();
    const auto outcome = imported.importFile(file.fileName());
    report(QString::asprintf("  %d rows in %lld s (%.0f s of processor time), into %lld MB", rows,
                             timer.elapsed() / 1000,
                             static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC,
                             QFileInfo(folder.filePath("imported-puzzles.sqlite")).size() / 1'000'000));
    qint64 slowest = 0;
    for (const PuzzleTheme theme : allPuzzleThemes) {
        timer.start();
        ImportedPuzzles fresh(folder.path());
        pickPuzzles({1500, theme}, 1, fresh, Random(1));
        slowest = std::max(slowest, timer.elapsed());
    }
    report(QString("  picking a puzzle of each theme: at worst %1 ms").arg(slowest));
    return check(outcome && outcome->added == rows && slowest <= 200, "all rows, and a pick within 200 ms");
}

} // namespace classmate::bench
