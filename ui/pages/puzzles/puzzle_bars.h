#pragma once

#include "core/activities/puzzles/puzzle_activity.h"
#include "ui/panels/move_entry.h"
#include "ui/theme/theme.h"

#include <QLabel>
#include <QPushButton>

namespace classmate {

/// In the order of `PuzzleLevel`.
QStringList namesOfPuzzleLevels();

/// The latest results in a row: a tick for each puzzle solved and a cross for each missed.
class ResultMarks : public QWidget {
    Q_OBJECT

public:
    explicit ResultMarks(const Theme& theme);

    void show(const std::vector<PuzzleResult>& results);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    std::vector<PuzzleResult> results_;
};

/// Above the board: the kind of puzzle, how far it has come, and the learner's rating or the clock.
class PuzzleHeader : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleHeader(PuzzleActivity& puzzles);

private:
    void refresh();
    void showClock();

    PuzzleActivity& puzzles_;
    QLabel* kind_;
    QLabel* status_;
    QLabel* rating_;
    QLabel* change_;
    QLabel* clock_;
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
