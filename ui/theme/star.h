#pragma once

#include <QPolygonF>

namespace classmate {

/// A five-pointed star whose points touch the circle in that square area.
QPolygonF starIn(const QRectF& area);

} // namespace classmate
