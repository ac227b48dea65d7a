#include "core/puzzles/puzzle_reader.h"

#include "core/formats/causes.h"
#include "core/notation/fen.h"
#include "core/notation/move_reading.h"
#include "core/puzzles/csv_row.h"
#include "core/text/plain_text.h"
#include "core/text/words.h"

#include <algorithm>

namespace classmate {
namespace {

constexpr std::size_t longestRow = 4'000;
constexpr std::size_t mostPuzzlePlies = 100;
constexpr std::size_t mostLinesAboveTable = 50;

std::optional<std::size_t> columnNamed(std::span<const std::string> cells, std::string_view name) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        std::string letters = cells[index];
        std::erase_if(letters, [](char each) { return !isLetter(each); });
        if (equalsIgnoringCase(letters, name)) {
            return index;
        }
    }
    return std::nullopt;
}

std::string_view cellAt(std::span<const std::string> cells, std::optional<std::size_t> column) {
    return column && *column < cells.size() ? cells[*column] : std::string_view();
}

/// A spreadsheet turns "00008" into 8, which can be undone, and "12E34" into 1.2E+35, which cannot.
std::string repairedId(std::string_view cell, const Position& start) {
    constexpr std::size_t lichessLength = 5;
    if (cell.empty() || !std::ranges::all_of(cell, isNameCharacter)) {
        return puzzleIdFor(start);
    }
    const bool lostZeros = cell.size() < lichessLength && std::ranges::all_of(cell, isDigit);
    return std::string(lostZeros ? lichessLength - cell.size() : 0, '0').append(cell);
}

tl::expected<std::vector<Move>, QString> readPuzzleMoves(Position position, std::string_view text) {
    std::vector<Move> moves;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        const auto move = readMove(position, word);
        if (!move || move->isNull()) {
            return tl::make_unexpected(Words::tr("illegal move: %1").arg(numberedText(position, word)));
        }
        moves.push_back(*move);
        position.make(*move);
    }
    if (moves.empty() || moves.size() % 2 != 0 || moves.size() > mostPuzzlePlies) {
        return tl::make_unexpected(
            Words::tr(
                "wrong number of moves: the opponent moves first and the solver last, in at most %1 moves")
                .arg(mostPuzzlePlies));
    }
    return moves;
}

bool isThemeCode(std::string_view word) {
    return std::ranges::all_of(QString::fromUtf8(word), [](QChar each) {
        return each.isLetterOrNumber() || each == '-' || each == '_';
    });
}

/// Lichess puts spaces between them, and people commas.
std::vector<std::string> readPuzzleTags(std::string_view cell) {
    std::string spaced(cell);
    std::ranges::replace_if(spaced, [](char each) { return each == ',' || each == ';' || each == '"'; }, ' ');
    std::string_view text = spaced;
    std::vector<std::string> tags;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        if (isThemeCode(word)) {
            tags.emplace_back(word);
        }
    }
    std::ranges::sort(tags);
    return tags;
}

} // namespace

std::optional<PuzzleOrError> PuzzleReader::next() {
    source_.beginRecord();
    if (!columns_ && !ended_) {
        if (const auto error = findColumns()) {
            ended_ = true;
            return tl::make_unexpected(*error);
        }
    }
    while (!ended_ && !source_.atEnd()) {
        const std::size_t line = source_.line();
        const std::string_view text =
            firstCsvRow(source_.ahead(longestRow + 1).substr(0, longestRow + 1), columns_->separator);
        const bool isTooLong = text.size() > longestRow;
        const std::vector<std::string> cells = splitCsvRow(text, columns_->separator);
        source_.skip(text.size());
        source_.skipLine();
        if (isTooLong) {
            return tl::make_unexpected(ReadError{line, lineTooLong(longestRow)});
        }
        // Files that have been joined repeat their heading.
        if (!std::ranges::all_of(cells, &std::string::empty) &&
            !equalsIgnoringCase(cellAt(cells, columns_->fen), "fen")) {
            return readRow(cells).map_error([line](const QString& cause) { return ReadError{line, cause}; });
        }
    }
    const auto fault = source_.faultReached();
    if (!std::exchange(ended_, true) && fault) {
        return tl::make_unexpected(*fault);
    }
    return std::nullopt;
}

std::optional<PuzzleReader::Columns> PuzzleReader::columnsNamedIn(std::span<const std::string> cells,
                                                                  char separator) {
    const Columns named{separator,
                        columnNamed(cells, "puzzleid"),
                        columnNamed(cells, "fen"),
                        columnNamed(cells, "moves"),
                        columnNamed(cells, "rating"),
                        columnNamed(cells, "themes")};
    if (!named.fen || !named.moves || !named.rating) {
        return std::nullopt;
    }
    return named;
}

bool PuzzleReader::isInLichessOrder(std::span<const std::string> cells) {
    const std::string_view fen = cellAt(cells, Columns().fen);
    // A row with a slip in its FEN must not pass for a title.
    return parseSetup(fen) ||
           (std::ranges::count(fen, '/') >= 6 && parseSpreadsheetNumber(cellAt(cells, Columns().rating)));
}

std::optional<ReadError> PuzzleReader::findColumns() {
    bool hasHeading = false;
    for (; source_.line() <= mostLinesAboveTable && !source_.atEnd(); source_.skipLine()) {
        for (const char separator : {',', ';', '\t', '|'}) {
            const std::vector<std::string> cells = splitCsvRow(source_.restOfLine(longestRow), separator);
            // Lichess's older files have no heading. Under one that lacks a column, its order does not hold.
            hasHeading = hasHeading || (columnNamed(cells, "fen") && columnNamed(cells, "moves"));
            columns_ = !hasHeading && isInLichessOrder(cells) ? Columns{separator}
                                                              : columnsNamedIn(cells, separator);
            if (columns_) {
                return std::nullopt;
            }
        }
    }
    return source_.faultReached().value_or(
        ReadError{1, Words::tr("not a puzzle file: no heading names the columns FEN, Moves and Rating")});
}

tl::expected<Puzzle, QString> PuzzleReader::readRow(std::span<const std::string> cells) const {
    const auto before = readStart(simplified(cellAt(cells, columns_->fen)));
    if (!before) {
        return tl::make_unexpected(before.error());
    }
    auto moves = readPuzzleMoves(*before, cellAt(cells, columns_->moves));
    if (!moves) {
        return tl::make_unexpected(moves.error());
    }
    const std::string_view ratingText = cellAt(cells, columns_->rating);
    const auto rating = parseSpreadsheetNumber(ratingText);
    if (!rating) {
        return tl::make_unexpected(
            Words::tr("unreadable rating: “%1” is not a number from 0 to 9999").arg(excerptOf(ratingText)));
    }
    Puzzle puzzle{{}, *before, std::move(*moves), *rating, readPuzzleTags(cellAt(cells, columns_->tags))};
    puzzle.id = repairedId(cellAt(cells, columns_->id), puzzle.start());
    return puzzle;
}

} // namespace classmate
