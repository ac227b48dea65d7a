#include "ui/pages/progress/example_board.h"

#include "core/text/move_names.h"
#include "ui/board/board_painter.h"
#include "ui/pages/scenes.h"
#include "ui/theme/controls.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace classmate {

namespace {

constexpr int exampleSide = 144;
constexpr int exampleCaptionHeight = 22;

} // namespace

ExampleBoard::ExampleBoard(const FaultExample& example, QString caption)
    : scene_(sceneOf(example.before, std::nullopt)), bottom_(example.before.sideToMove()),
      caption_(std::move(caption)) {
    const Move tactic = example.answer.value_or(example.best);
    if (!example.played.isNull()) {
        scene_.marks.addArrows(example.played.from(), example.played.to(), Mark::Tone::own);
    }
    scene_.marks.addArrows(tactic.from(), tactic.to(),
                           example.answer ? Mark::Tone::danger : Mark::Tone::help);
    setAccessibleName(caption_);
    whenScaled(*this, [this](Scale /*scale*/) { updateGeometry(); });
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

ExampleBoard::ExampleBoard(const FaultExample& example)
    : ExampleBoard(example, tr("See move %1 ›").arg(example.before.moveNumber())) {
    const QString move = numberedNameOfMove(example.before, example.played);
    //: %1 is a move, such as "5. Nxf7", and %2 a date.
    setAccessibleName(example.date.isValid()
                          ? tr("Open the game of %2 at %1")
                                .arg(move, QLocale().toString(example.date, QLocale::ShortFormat))
                          : tr("Open the game at %1").arg(move));
    setToolTip(accessibleName());
}

QSize ExampleBoard::sizeHint() const {
    const Scale scale = Scale::of(*this);
    const int side = scale.text(exampleSide) / 8 * 8;
    return {side, side + (caption_.isEmpty() ? 0 : scale.text(exampleCaptionHeight))};
}

void ExampleBoard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(*this);
    const BoardGeometry geometry({width(), width()}, devicePixelRatio(), bottom_);
    QPainter painter(this);
    painter.save();
    BoardPainter draw(painter, geometry, theme);
    draw.squares();
    draw.marks(scene_.marks, MarkLayer::underPieces);
    draw.pieces(scene_.board, {}, 1, {});
    draw.marks(scene_.marks, MarkLayer::overPieces);
    painter.restore();

    QFont font = Theme::font(13, QFont::DemiBold);
    font.setUnderline(underMouse());
    painter.setFont(font);
    painter.setPen(theme.colors().accent);
    painter.drawText(scalePainter(painter, *this), Qt::AlignHCenter | Qt::AlignBottom, caption_);
}

} // namespace classmate
