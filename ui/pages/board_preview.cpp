#include "ui/pages/board_preview.h"

#include "core/notation/fen.h"
#include "ui/board/board_painter.h"

namespace classmate {

BoardPreview::BoardPreview(const Theme& theme, const Settings& settings)
    : theme_(theme), settings_(settings) {
    setAccessibleName(tr("A small board that shows these choices"));
    whenScaled(*this, [this](Scale scale) { setFixedSize(scale.space(256), scale.space(256)); });
    connect(&settings, &Settings::changed, this, [this] { update(); });
}

void BoardPreview::paintEvent(QPaintEvent* /*event*/) {
    const BoardScene scene{
        .board = parseFen("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq").value().board(),
        .lastMove = Square(File::f, Rank::first) | Square(File::c, Rank::fourth)};
    const BoardGeometry geometry(size(), devicePixelRatio(), Color::white);
    QPainter painter(this);
    BoardPainter draw(painter, geometry, theme_);
    draw.squares();
    draw.highlights(scene, std::nullopt);
    if (settings_.get().coordinates) {
        draw.coordinates();
    }
    draw.pieces(scene.board, {}, 1, {});
}

} // namespace classmate
