#include "core/puzzles/puzzle_csv.h"

#include "core/notation/fen.h"
#include "core/notation/move_writing.h"

namespace classmate {

std::string toCsvRow(const Puzzle& puzzle) {
    std::string row = puzzle.id + ',' + toFen(puzzle.before) + ',';
    for (const Move move : puzzle.moves) {
        row += toUci(move) + ' ';
    }
    row.back() = ',';
    row += std::to_string(puzzle.rating) + ",300,0,0,";
    for (const std::string& tag : puzzle.tags) {
        row += (row.back() == ',' ? "" : " ") + tag;
    }
    return row + ",,";
}

} // namespace classmate
