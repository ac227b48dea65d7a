#pragma once

#include "core/progress/weaknesses.h"
#include "ui/board/board_scene.h"

#include <QPushButton>

namespace classmate {

/// A small board with a mistake from the learner's games. It is the button that opens that game.
class ExampleBoard : public QPushButton {
    Q_OBJECT

public:
    explicit ExampleBoard(const FaultExample& example);
    /// For another purpose. The caption may be empty, and the played move null.
    ExampleBoard(const FaultExample& example, QString caption);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardScene scene_;
    Color bottom_;
    QString caption_;
};

} // namespace classmate
