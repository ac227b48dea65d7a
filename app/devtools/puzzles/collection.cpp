#include "app/devtools/puzzles/collection.h"

#include "app/devtools/puzzles/themes.h"
#include "core/puzzles/puzzle_csv.h"
#include "core/puzzles/puzzle_reader.h"
#include "core/tactics/tactic.h"

#include <QFile>

#include <algorithm>
#include <map>

namespace classmate::finding {

tl::expected<std::vector<Puzzle>, QString> readPuzzleFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::make_unexpected(path + ": " + file.errorString());
    }
    std::vector<Puzzle> puzzles;
    for (PuzzleReader reader(file); auto row = reader.next();) {
        if (!*row) {
            return tl::make_unexpected(row->error().in(path));
        }
        puzzles.push_back(std::move(**row));
    }
    return puzzles;
}

Stored writePuzzleFile(const QString& path, std::span<const Puzzle> puzzles) {
    std::string text = std::string(puzzleCsvHeader) + '\n';
    for (const Puzzle& puzzle : puzzles) {
        text += toCsvRow(puzzle) + '\n';
    }
    return writeAtomically(path, QByteArray::fromStdString(text));
}

bool hasAPoint(const Puzzle& puzzle) {
    if (puzzle.hasTag("defensiveMove")) {
        return true;
    }
    const LineOutcome outcome = tacticBehind(puzzle.start(), puzzle.solution()).outcome;
    // A line that stops just short of a mate should have gone on.
    return puzzle.themes().needed().size() > 0 &&
           (outcome.end == LineOutcome::End::mates) == puzzle.hasTag("mate") &&
           (outcome.wins() || isSlowEnding(puzzle.start()));
}

std::vector<Puzzle> collect(std::span<const Puzzle> finds, const RatingModel& model) {
    constexpr int lowestPuzzleRating = 400;
    std::map<std::string, Puzzle> byId;
    for (Puzzle puzzle : finds) {
        puzzle.tags = tagsOf(puzzle);
        if (hasAPoint(puzzle)) {
            puzzle.rating = std::max(qRound(model.ratingOf(difficultySignsOf(puzzle))), lowestPuzzleRating);
            byId.try_emplace(puzzle.id, puzzle);
        }
    }
    std::vector<Puzzle> puzzles;
    puzzles.reserve(byId.size());
    for (const auto& [id, puzzle] : byId) {
        puzzles.push_back(puzzle);
    }
    return puzzles;
}

} // namespace classmate::finding
