#pragma once

#include "core/activities/puzzles/puzzle_activity.h"
#include "ui/pages/menu_rows.h"

namespace classmate {

/// The kinds of puzzle to choose from: a mix, one's own mistakes, and shelves of the rest, one open at a
/// time.
class SourceRows : public MenuRows {
    Q_OBJECT

public:
    explicit SourceRows(const Theme& theme);

    void show(PuzzleSource chosen, const PuzzleStock& stock, const PuzzleTallies& tallies);
    [[nodiscard]] QString describeRow(int row) const override;
    /// The source's own row, or its shelf's while that is closed. It is -1 if the source has no puzzles.
    [[nodiscard]] int rowOf(const PuzzleSource& source) const;
    [[nodiscard]] bool isShelf(int row) const { return !rows_[row].source; }

signals:
    void chosen(const classmate::PuzzleSource& source);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;

private:
    /// A `ThemeGroup`'s number, or one of these.
    using Shelf = int;
    static constexpr Shelf noShelf = -2;
    static constexpr Shelf trainingShelf = -1;

    struct Row {
        Shelf shelf;
        /// None for the row that opens the shelf.
        std::optional<PuzzleSource> source;
    };

    static Shelf shelfOf(const PuzzleSource& source);
    void take(int row);
    void layOut();
    [[nodiscard]] ThemeWords wordsOfRow(int row) const;
    [[nodiscard]] QString tallyOf(int row) const;
    [[nodiscard]] int textWidthOf(int row, int rowWidth) const;

    std::vector<Row> rows_;
    Shelf open_ = noShelf;
    PuzzleSource chosen_;
    PuzzleStock stock_;
    PuzzleTallies tallies_;
};

} // namespace classmate
