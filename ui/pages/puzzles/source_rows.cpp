#include "ui/pages/puzzles/source_rows.h"

#include "core/puzzles/built_in.h"

#include <QPainter>

namespace classmate {
namespace {

constexpr int rowsAboveThemes = 2;

PuzzleSource sourceInRow(int row) {
    return row < rowsAboveThemes ? PuzzleSource{.ownMistakes = row == 1}
                                 : PuzzleSource{builtInThemes().list()[row - rowsAboveThemes]};
}

ThemeWords wordsFor(PuzzleSource source) {
    return source.ownMistakes
               ? ThemeWords{SourceRows::tr("My mistakes"), SourceRows::tr("Key moments of your own games")}
               : wordsFor(source.theme);
}

PieceType pictureOf(PuzzleSource source) {
    using enum PieceType;
    constexpr std::array pictures{pawn,   king, knight, bishop, rook, bishop, knight, rook,
                                  knight, pawn, queen,  bishop, rook, queen,  king,   king};
    if (source.theme) {
        return pictures[indexOf(*source.theme) % pictures.size()];
    }
    return source.ownMistakes ? pawn : queen;
}

} // namespace

SourceRows::SourceRows(const Theme& theme) : MenuRows(theme, 54) {
    setAccessibleName(tr("Kinds of puzzle"));
    setRowCount(rowsAboveThemes + static_cast<int>(builtInThemes().size()));
    connect(this, &MenuRows::rowChosen, this, [this](int row) { emit chosen(sourceInRow(row)); });
}

int SourceRows::rowOf(PuzzleSource source) {
    const std::vector<PuzzleTheme> themes = builtInThemes().list();
    return source.theme
               ? rowsAboveThemes + static_cast<int>(std::ranges::find(themes, *source.theme) - themes.begin())
               : static_cast<int>(source.ownMistakes);
}

void SourceRows::show(PuzzleSource chosen, const ByPuzzleTheme<int>& solved, int mistakesDue) {
    if (std::exchange(chosenRow_, rowOf(chosen)) != rowOf(chosen)) {
        setCurrentIndex(model()->index(chosenRow_, 0));
    }
    solved_ = solved;
    mistakesDue_ = mistakesDue;
    setRowCount(rowCount());
}

QString SourceRows::tallyOf(PuzzleSource source) const {
    if (source.ownMistakes && mistakesDue_ > 0) {
        return tr("%n to do", nullptr, mistakesDue_);
    }
    return source.theme && solved_[*source.theme] > 0 ? tr("%n solved", nullptr, solved_[*source.theme])
                                                      : QString();
}

QString SourceRows::describeRow(int row) const {
    const ThemeWords words = wordsFor(sourceInRow(row));
    QStringList parts{words.name, words.meaning, tallyOf(sourceInRow(row)),
                      row == chosenRow_ ? tr("chosen") : QString()};
    parts.removeAll(QString());
    return parts.join(", ");
}

int SourceRows::textWidthOf(PuzzleSource source, int rowWidth) const {
    return rowWidth - 80 - sizeOfText(tallyOf(source), {{}, 13, QFont::DemiBold}).width();
}

int SourceRows::heightOfRow(int row, int width) const {
    const ThemeWords words = wordsFor(sourceInRow(row));
    return heightOfEntry(words.name, words.meaning, textWidthOf(sourceInRow(row), width)) + 14;
}

void SourceRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    paintBackground(painter, QRectF(area).adjusted(1, 1, -3, -1), row == chosenRow_, state);
    const PuzzleSource source = sourceInRow(row);
    const ThemeWords words = wordsFor(source);
    theme().pieces().draw(painter, {Color::white, pictureOf(source)},
                          QRectF(area.left() + 9, area.center().y() - 19, 40, 40));
    paintEntry(painter, {60, 0, textWidthOf(source, area.width()), area.height()}, words.name, words.meaning);
    paintText(painter, area.adjusted(0, 0, -14, 0), tallyOf(source),
              {source.ownMistakes ? colors.accent : colors.muted, 13, QFont::DemiBold, Qt::AlignRight});
}

} // namespace classmate
