#pragma once

#include "core/progress/puzzle_tries.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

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

} // namespace classmate
