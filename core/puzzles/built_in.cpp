#include "core/puzzles/built_in.h"

#include "core/puzzles/puzzle_reader.h"
#include "core/text/plain_text.h"

#include <QBuffer>

namespace classmate {

std::span<const std::string_view> builtInPuzzleFile();

namespace {

/// The file is embedded in pieces of one size, which a row may straddle.
std::string rowAt(std::size_t start) {
    const std::span<const std::string_view> pieces = builtInPuzzleFile();
    const std::size_t pieceSize = pieces.front().size();
    std::string row;
    for (std::size_t next = start; next / pieceSize < pieces.size() && !row.ends_with('\n');
         next += pieceSize - (next % pieceSize)) {
        const std::string_view rest = pieces[next / pieceSize].substr(next % pieceSize);
        row += rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1);
    }
    return row;
}

std::string_view takeUpTo(std::string_view& text, char end) {
    const std::string_view part = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

/// The row is as `toCsvRow` writes it.
PuzzleOutline outlineOfRow(std::string_view row, Puzzle& scratch) {
    std::array<std::string_view, 8> cells;
    std::ranges::generate(cells, [&row] { return takeUpTo(row, ','); });
    scratch.tags.clear();
    while (!cells[7].empty()) {
        scratch.tags.emplace_back(takeUpTo(cells[7], ' '));
    }
    return {std::string(cells[0]), parseInteger(cells[3]).value_or(0),
            static_cast<int>(std::ranges::count(cells[2], ' ')) + 1, scratch.themes()};
}

struct PuzzleIndex {
    std::vector<PuzzleOutline> outlines;
    /// Of each one's row in the file.
    std::vector<std::size_t> starts;
};

const PuzzleIndex& builtInIndex() {
    static const PuzzleIndex index = [] {
        PuzzleIndex made;
        Puzzle scratch;
        std::size_t start = rowAt(0).size();
        for (std::string row = rowAt(start); !row.empty(); row = rowAt(start += row.size())) {
            made.outlines.push_back(outlineOfRow(row, scratch));
            made.starts.push_back(start);
        }
        return made;
    }();
    return index;
}

std::vector<Puzzle> puzzlesInText(QByteArray text) {
    QBuffer file(&text);
    file.open(QIODevice::ReadOnly);
    std::vector<Puzzle> puzzles;
    for (PuzzleReader reader(file); auto puzzle = reader.next();) {
        puzzles.push_back(std::move(*puzzle).value());
    }
    return puzzles;
}

} // namespace

PuzzleOutline PuzzleOutline::of(const Puzzle& puzzle) {
    return {puzzle.id, puzzle.rating, static_cast<int>(puzzle.moves.size()), puzzle.themes()};
}

std::span<const PuzzleOutline> builtInOutlines() {
    return builtInIndex().outlines;
}

Puzzle builtInPuzzle(std::size_t place) {
    return puzzlesInText(QByteArray::fromStdString(rowAt(0) + rowAt(builtInIndex().starts[place]))).front();
}

std::span<const Puzzle> builtInPuzzles() {
    static const std::vector<Puzzle> all = [] {
        QByteArray text;
        for (const std::string_view piece : builtInPuzzleFile()) {
            text.append(QByteArrayView(piece));
        }
        return puzzlesInText(text);
    }();
    return all;
}

ThemeSet builtInThemes() {
    static const ThemeSet all = [] {
        ThemeSet themes;
        for (const PuzzleOutline& outline : builtInOutlines()) {
            themes.add(outline.themes);
        }
        return themes;
    }();
    return all;
}

} // namespace classmate
