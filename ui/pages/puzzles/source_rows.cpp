#include "ui/pages/puzzles/source_rows.h"

#include <QPainter>

namespace classmate {

namespace {

constexpr int entryLeft = 60;

std::vector<PuzzleSource> sourcesIn(const PuzzleStock& stock) {
    std::vector<PuzzleSource> sources{{}, {.ownMistakes = true}};
    for (const Training training :
         {Training::run, Training::timedRun, Training::repeatedSet, Training::inTheHead}) {
        sources.push_back({.training = training});
    }
    for (const PuzzleTheme theme : stock.themes.byGroup()) {
        sources.push_back({theme});
    }
    for (const std::string& tag : stock.tags) {
        sources.push_back({.tag = tag});
    }
    return sources;
}

} // namespace

SourceRows::SourceRows(const Theme& theme) : MenuRows(theme, 54) {
    setAccessibleName(tr("Kinds of puzzle"));
    connect(this, &MenuRows::rowChosen, this, &SourceRows::take);
    layOut();
    setCurrentIndex(model()->index(0, 0));
}

SourceRows::Shelf SourceRows::shelfOf(const PuzzleSource& source) {
    if (source.theme || !source.tag.empty()) {
        return indexOf(source.theme ? groupOf(*source.theme) : ThemeGroup::others);
    }
    return source.training == Training::none ? noShelf : trainingShelf;
}

void SourceRows::layOut() {
    rows_.clear();
    for (const PuzzleSource& source : sourcesIn(stock_)) {
        const Shelf shelf = shelfOf(source);
        if (shelf != noShelf && rows_.back().shelf != shelf) {
            rows_.push_back({shelf});
        }
        if (shelf == noShelf || shelf == open_) {
            rows_.push_back({shelf, source});
        }
    }
    setRowCount(static_cast<int>(rows_.size()));
}

void SourceRows::take(int row) {
    const Row taken = rows_[row];
    if (taken.source) {
        emit chosen(*taken.source);
        return;
    }
    open_ = open_ == taken.shelf ? noShelf : taken.shelf;
    layOut();
    const QModelIndex shelf = model()->index(
        static_cast<int>(std::ranges::find(rows_, taken.shelf, &Row::shelf) - rows_.begin()), 0);
    setCurrentIndex(shelf);
    scrollTo(shelf, open_ == noShelf ? EnsureVisible : PositionAtTop);
}

int SourceRows::rowOf(const PuzzleSource& source) const {
    const Shelf shelf = shelfOf(source);
    const auto row = shelf == noShelf || shelf == open_ ? std::ranges::find(rows_, source, &Row::source)
                                                        : std::ranges::find(rows_, shelf, &Row::shelf);
    return row == rows_.end() ? -1 : static_cast<int>(row - rows_.begin());
}

void SourceRows::show(PuzzleSource chosen, const PuzzleStock& stock, const PuzzleTallies& tallies) {
    chosen.count = 0;
    const bool isNew = chosen != chosen_ || (stock != stock_ && open_ == shelfOf(chosen));
    open_ = isNew ? shelfOf(chosen) : open_;
    chosen_ = chosen;
    stock_ = stock;
    tallies_ = tallies;
    layOut();
    if (isNew && rowOf(chosen) >= 0) {
        setCurrentIndex(model()->index(rowOf(chosen), 0));
    }
}

ThemeWords SourceRows::wordsOfRow(int row) const {
    const auto& [shelf, source] = rows_[row];
    if (source) {
        return wordsFor(*source);
    }
    return shelf == trainingShelf ? ThemeWords{tr("Training"), tr("Runs, your set, and puzzles in your head")}
                                  : wordsFor(static_cast<ThemeGroup>(shelf));
}

QString SourceRows::tallyOf(int row) const {
    const PuzzleSource source = rows_[row].source.value_or(PuzzleSource());
    if (source.ownMistakes && tallies_.mistakesDue > 0) {
        return tr("%n to do", nullptr, tallies_.mistakesDue);
    }
    if (source.training == Training::run || source.training == Training::timedRun) {
        const int best = source.training == Training::run ? tallies_.bestRun : tallies_.bestTimedRun;
        return best > 0 ? tr("Best: %1").arg(best) : QString();
    }
    const int solved = source.theme ? tallies_.solved[*source.theme] : 0;
    return solved > 0 ? tr("%n solved", nullptr, solved) : QString();
}

QString SourceRows::describeRow(int row) const {
    const ThemeWords words = wordsOfRow(row);
    QStringList parts{words.name, words.meaning, tallyOf(row)};
    if (isShelf(row)) {
        parts << (rows_[row].shelf == open_ ? tr("open group") : tr("closed group"));
    } else if (rows_[row].source == chosen_) {
        parts << tr("chosen");
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

int SourceRows::textWidthOf(int row, int rowWidth) const {
    constexpr int arrowWidth = 14;
    return rowWidth - entryLeft - 20 -
           (isShelf(row) ? arrowWidth : sizeOfText(tallyOf(row), {{}, 13, QFont::DemiBold}).width());
}

int SourceRows::heightOfRow(int row, int width) const {
    const ThemeWords words = wordsOfRow(row);
    return heightOfEntry(words.name, words.meaning, textWidthOf(row, width)) + 14;
}

void SourceRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    using enum PieceType;
    const Colors& colors = theme().colors();
    const auto& [shelf, source] = rows_[row];
    paintBackground(painter, QRectF(area).adjusted(1, 1, -3, -1), row == rowOf(chosen_), state);
    const ThemeWords words = wordsOfRow(row);
    paintEntry(painter, {entryLeft, 0, textWidthOf(row, area.width()), area.height()}, words.name,
               words.meaning);
    const QRectF picture(area.left() + 9, area.center().y() - 19, 40, 40);
    if (!source) {
        constexpr std::array pictures{knight, bishop, king, rook, queen, rook, pawn, bishop};
        theme().pieces().draw(painter, {Color::white, pictures[shelf - trainingShelf]}, picture);
        const QPolygonF arrow = shelf == open_ ? QPolygonF({{-5, -2.5}, {0, 2.5}, {5, -2.5}})
                                               : QPolygonF({{-2.5, -5}, {2.5, 0}, {-2.5, 5}});
        painter.setPen(QPen(colors.muted, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(arrow.translated(area.right() - 19, area.center().y() + 1));
        return;
    }
    if (shelf == noShelf) {
        theme().pieces().draw(painter, {Color::white, source->ownMistakes ? pawn : queen}, picture);
    } else {
        painter.fillRect(QRectF(picture.center().x() - 1, 0, 2, area.height()), colors.accentSoft);
    }
    paintText(painter, area.adjusted(0, 0, -14, 0), tallyOf(row),
              {source->ownMistakes ? colors.accent : colors.muted, 13, QFont::DemiBold, Qt::AlignRight});
}

} // namespace classmate
