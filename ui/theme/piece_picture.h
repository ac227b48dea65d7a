#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

/// One piece of the chosen set, sharp at any scale. A black one stands on a plate, to show in a dark theme.
class PiecePicture : public QWidget {
public:
    PiecePicture(const Theme& theme, int side, Piece piece = {Color::white, PieceType::pawn});

    void setPiece(Piece piece);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    Piece piece_;
};

} // namespace classmate
