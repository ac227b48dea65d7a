#pragma once

#include "core/rules/piece.h"
#include "core/rules/score.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

/// Beside the board: how the winning chances are shared, with the score at the end of the side that is ahead.
class ScoreBar : public QWidget {
    Q_OBJECT

public:
    ScoreBar(const Theme& theme, QWidget* parent);

    /// White's score, if it is known.
    void show(std::optional<Score> score, Color bottom);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintScore(QPainter& painter) const;

    const Theme& theme_;
    std::optional<Score> score_;
    Color bottom_ = Color::white;
};

} // namespace classmate
