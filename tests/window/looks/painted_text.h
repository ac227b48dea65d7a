#pragma once

#include <QWidget>

#include <vector>

namespace classmate::test {

/// A run of text as a widget really paints it. Places are in the widget.
struct PaintedText {
    QString text;
    QRectF ink;
    /// What the painter lets through.
    QRectF clip;
    QColor color;
    qreal pixelSize;
};

/// That of the widget itself, without its children.
std::vector<PaintedText> textPaintedBy(QWidget& widget);

} // namespace classmate::test
