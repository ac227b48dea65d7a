#pragma once

#include "core/activities/puzzles/puzzle_activity.h"
#include "ui/pages/puzzles/result_marks.h"
#include "ui/panels/move_entry.h"

#include <QLabel>
#include <QPushButton>

namespace classmate {

/// Above the board: the kind of puzzle, and the learner's rating.
class PuzzleHeader : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleHeader(const PuzzleActivity& puzzles);

private:
    void refresh();

    const PuzzleActivity& puzzles_;
    QLabel* kind_;
    QLabel* difficulty_;
    QLabel* rating_;
    QLabel* change_;
};

/// Below the board: the results so far, and the field for a move or else the steps through the solution.
class PuzzleFooter : public QWidget {
    Q_OBJECT

public:
    PuzzleFooter(PuzzleActivity& puzzles, const Theme& theme);

    [[nodiscard]] MoveEntry& entry() const { return *entry_; }

private:
    void refresh();

    PuzzleActivity& puzzles_;
    ResultMarks* results_;
    MoveEntry* entry_ = new MoveEntry;
    QPushButton* back_;
    QPushButton* forward_;
};

} // namespace classmate
