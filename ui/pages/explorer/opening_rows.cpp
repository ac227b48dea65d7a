#include "ui/pages/explorer/opening_rows.h"

#include "core/openings/openings.h"
#include "core/text/move_names.h"
#include "core/text/words.h"

namespace classmate {
namespace {

constexpr int openingMargin = 8;
/// The room beside the name, for the score and the number of games.
constexpr int scoreColumn = 92;
constexpr int resultsHeight = 19;

QString movesTextOf(const OwnOpening& opening) {
    Position position = Position::initial();
    QStringList moves;
    for (const Move move : opening.line) {
        moves << (position.sideToMove() == Color::white
                      ? numberedNameOfMove(position, move).replace(' ', QChar::Nbsp)
                      : nameOfMove(position, move));
        position.make(move);
    }
    return moves.join(' ');
}

} // namespace

OpeningRows::OpeningRows(const MyOpenings& openings, const Theme& theme)
    : ResultRows(theme, 40, 2), openings_(openings) {
    setAccessibleName(tr("My openings"));
    letRowsGrow();
    setVerticalScrollMode(ScrollPerPixel);
}

void OpeningRows::refresh() {
    showRows(static_cast<int>(openings_.openings().size()),
             std::exchange(shownColor_, openings_.color()) != openings_.color());
}

QString OpeningRows::describeRow(int row) const {
    if (row >= std::ssize(openings_.openings())) {
        return {};
    }
    const OwnOpening& opening = openings_.openings()[row];
    return QStringList{nameOfOpening(opening.key), describeResults(opening.results, openings_.color()),
                       tr("%1 of the points").arg(shareOfPoints(opening, openings_.color()))}
        .join(", ");
}

QString OpeningRows::explainRow(int row) const {
    return row < std::ssize(openings_.openings()) ? movesTextOf(openings_.openings()[row]) : QString();
}

int OpeningRows::heightOfRow(int row, int width) const {
    if (row >= std::ssize(openings_.openings())) {
        return 0;
    }
    const OwnOpening& opening = openings_.openings()[row];
    return heightOfEntry(nameOfOpening(opening.key), movesTextOf(opening),
                         width - openingMargin - scoreColumn) +
           resultsHeight + (2 * openingMargin);
}

void OpeningRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const OwnOpening& opening = openings_.openings()[row];
    const bool isWorst = openings_.worst() == static_cast<std::size_t>(row);
    const QRect words = area.adjusted(openingMargin, 4, -scoreColumn, -resultsHeight - openingMargin - 4);
    const QRect score(words.right(), words.top(), scoreColumn - openingMargin, 20);
    paintGround(painter, area, state);
    paintEntry(painter, words, nameOfOpening(opening.key), movesTextOf(opening));
    paintText(painter, score, shareOfPoints(opening, openings_.color()),
              {isWorst ? colors.danger : colors.text, 15, QFont::DemiBold, Qt::AlignRight});
    paintText(painter, score.translated(0, 20), Words::tr("%Ln game(s)", nullptr, opening.results.games),
              {colors.muted, 12, QFont::Normal, Qt::AlignRight});
    paintResults(painter,
                 {words.left(), words.bottom() + 4, area.width() - (2 * openingMargin), resultsHeight},
                 opening.results, openings_.color());
}

} // namespace classmate
