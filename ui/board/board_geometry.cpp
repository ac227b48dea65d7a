#include "ui/board/board_geometry.h"

#include <QtMath>

namespace classmate {

BoardGeometry::BoardGeometry(QSize size, qreal pixelRatio, Color bottom)
    : squareSize_(std::max(1, qFloor(std::min(size.width(), size.height()) * pixelRatio / 8)) / pixelRatio),
      bottom_(bottom) {}

QRectF BoardGeometry::rectOf(Square square) const {
    const int file = indexOf(square.file());
    const int rank = indexOf(square.rank());
    const QPointF cell = bottom_ == Color::white ? QPointF(file, 7 - rank) : QPointF(7 - file, rank);
    return {cell * squareSize_, QSizeF(squareSize_, squareSize_)};
}

QRectF BoardGeometry::rectAround(QPointF center) const {
    return {center - QPointF(squareSize_, squareSize_) / 2, QSizeF(squareSize_, squareSize_)};
}

std::optional<Square> BoardGeometry::squareAt(QPointF point) const {
    const int column = qFloor(point.x() / squareSize_);
    const int row = qFloor(point.y() / squareSize_);
    return bottom_ == Color::white ? Square::at(column, 7 - row) : Square::at(7 - column, row);
}

} // namespace classmate
