#include "ui/pages/games/kept_drawings.h"

namespace classmate {

void keepDrawings(BoardWidget& board, ReviewActivity& review) {
    const auto show = [&board, &review] {
        // In a new try they may give the answer away, and a demonstration shows other positions.
        const bool showsGame =
            !review.retry() && !review.correction().isActive() && !review.demonstration().frame();
        board.showDrawing(showsGame ? std::optional(review.editor().drawing()) : std::nullopt);
    };
    QObject::connect(&review, &ReviewActivity::changed, &board, show);
    QObject::connect(&board, &BoardWidget::drawn, &review.editor(), &GameEditor::setDrawing);
    show();
}

} // namespace classmate
