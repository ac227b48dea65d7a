#include "core/puzzles/puzzle_csv.h"
#include "core/puzzles/puzzle_reader.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

namespace classmate::fuzz {
namespace {

std::vector<PuzzleOrError> puzzlesIn(std::string_view bytes) {
    MemoryFile file(bytes);
    std::vector<PuzzleOrError> rows;
    for (PuzzleReader reader(file); auto row = reader.next();) {
        rows.push_back(std::move(*row));
    }
    return rows;
}

void checkPuzzle(const Puzzle& puzzle) {
    checkPosition(puzzle.before);
    checkMoves(puzzle.before, puzzle.moves);
    require(!puzzle.moves.empty() && puzzle.moves.size() % 2 == 0, "the solver has the last move");
    require(!puzzle.id.empty() && puzzle.rating >= 0 && puzzle.rating <= 9'999, "it has an id and a rating");
    const auto again = puzzlesIn(std::string(puzzleCsvHeader) + '\n' + toCsvRow(puzzle));
    require(again.size() == 1 && again.front() == puzzle, "a puzzle's row reads back");
}

bool isSameRow(const PuzzleOrError& one, const PuzzleOrError& other) {
    return one ? other == *one : !other && one.error().line == other.error().line;
}

} // namespace

void checkPuzzles(std::string_view bytes) {
    const std::vector<PuzzleOrError> rows = puzzlesIn(bytes);
    for (const PuzzleOrError& row : rows) {
        row ? checkPuzzle(*row) : checkRefusal(row.error(), bytes);
    }
    const auto resaved = resavedOnWindows(bytes);
    require(!resaved || std::ranges::equal(puzzlesIn(*resaved), rows, isSameRow),
            "the encoding does not matter");
}

} // namespace classmate::fuzz
