#include "ui/theme/piece_picture.h"

#include <QPainter>

namespace classmate {

PiecePicture::PiecePicture(const Theme& theme, int side, Piece piece) : theme_(theme), piece_(piece) {
    whenScaled(*this, [this, side](Scale scale) { setFixedSize(scale.space(side), scale.space(side)); });
}

void PiecePicture::setPiece(Piece piece) {
    piece_ = piece;
    update();
}

void PiecePicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (piece_.color == Color::black) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme_.colors().plate);
        painter.drawRoundedRect(rect(), 44, 44, Qt::RelativeSize);
    }
    theme_.pieces().draw(painter, piece_, rect());
}

} // namespace classmate
