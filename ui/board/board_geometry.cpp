#include "ui/board/board_geometry.h"

#include <QtMath>

namespace classmate {

BoardGeometry::BoardGeometry(QSize size, qreal pixelRatio, Color bottom)
    : squareSize_(std::max(1, qFloor(std::min(size.width(), size.height()) * pixelRatio / 8)) / pixelRatio),
      bottom_(bottom) {}

QRectF BoardGeometry::rectOf(Square square) const {
    return {QPointF(cellOf(square)) * squareSize_, QSizeF(squareSize_, squareSize_)};
}

QRectF BoardGeometry::rectAround(QPointF center) const {
    return {center - QPointF(squareSize_, squareSize_) / 2, QSizeF(squareSize_, squareSize_)};
}

std::optional<Square> BoardGeometry::squareAt(QPointF point) const {
    return squareInCell({qFloor(point.x() / squareSize_), qFloor(point.y() / squareSize_)});
}

QPoint BoardGeometry::cellOf(Square square) const {
    const int file = indexOf(square.file());
    const int rank = indexOf(square.rank());
    return bottom_ == Color::white ? QPoint(file, 7 - rank) : QPoint(7 - file, rank);
}

std::optional<Square> BoardGeometry::squareInCell(QPoint cell) const {
    return bottom_ == Color::white ? Square::at(cell.x(), 7 - cell.y()) : Square::at(7 - cell.x(), cell.y());
}

} // namespace classmate
