#include "ui/theme/star.h"

#include <QLineF>

namespace classmate {

QPolygonF starIn(const QRectF& area) {
    QPolygonF outline;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal radius = area.width() * (corner % 2 == 0 ? 0.5 : 0.21);
        outline << area.center() + QLineF::fromPolar(radius, 90 + (corner * 36)).p2();
    }
    return outline;
}

} // namespace classmate
