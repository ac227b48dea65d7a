#pragma once

#include "core/rules/square.h"

#include <QRectF>

namespace classmate {

/// Where the squares are in the widget. Their edges fall on whole device pixels.
class BoardGeometry {
public:
    BoardGeometry(QSize size, qreal pixelRatio, Color bottom);

    [[nodiscard]] qreal squareSize() const { return squareSize_; }
    [[nodiscard]] Color bottom() const { return bottom_; }
    [[nodiscard]] QRectF boardRect() const { return {0, 0, 8 * squareSize_, 8 * squareSize_}; }
    [[nodiscard]] QRectF rectOf(Square square) const;
    [[nodiscard]] QPointF centerOf(Square square) const { return rectOf(square).center(); }
    /// An area of a square's size.
    [[nodiscard]] QRectF rectAround(QPointF center) const;
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;

    /// A cell is a column and a row on the screen, counted from the top left.
    [[nodiscard]] QPoint cellOf(Square square) const;
    [[nodiscard]] std::optional<Square> squareInCell(QPoint cell) const;
    [[nodiscard]] std::optional<Square> neighbourOf(Square square, QPoint step) const {
        return squareInCell(cellOf(square) + step);
    }

private:
    qreal squareSize_;
    Color bottom_;
};

} // namespace classmate
