#include "core/puzzles/built_in.h"

#include "core/puzzles/puzzle_reader.h"

#include <QBuffer>

namespace classmate {

std::span<const std::string_view> builtInPuzzleFile();

std::span<const Puzzle> builtInPuzzles() {
    static const std::vector<Puzzle> all = [] {
        QByteArray text;
        for (const std::string_view piece : builtInPuzzleFile()) {
            text.append(QByteArrayView(piece));
        }
        QBuffer file(&text);
        file.open(QIODevice::ReadOnly);
        std::vector<Puzzle> puzzles;
        for (PuzzleReader reader(file); auto puzzle = reader.next();) {
            puzzles.push_back(std::move(*puzzle).value());
        }
        return puzzles;
    }();
    return all;
}

ThemeSet builtInThemes() {
    static const ThemeSet all = [] {
        ThemeSet themes;
        for (const Puzzle& puzzle : builtInPuzzles()) {
            themes.add(puzzle.themes());
        }
        return themes;
    }();
    return all;
}

} // namespace classmate
