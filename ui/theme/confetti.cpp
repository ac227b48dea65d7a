#include "ui/theme/confetti.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QtMath>

#include <cmath>

namespace classmate {

namespace {

void paintScrap(QPainter& painter, int number, QPointF place, qreal size, qreal angle) {
    constexpr std::array<QRgb, 5> inks{0xf2b838, 0x5fb894, 0xee7f63, 0x6a9be8, 0xb193e0};
    painter.save();
    painter.translate(place);
    painter.rotate(angle);
    painter.setBrush(QColor(inks[number % inks.size()]));
    if (number % 3 == 0) {
        painter.drawEllipse(QPointF(), size * 0.36, size * 0.36);
    } else {
        painter.drawRect(QRectF(-size / 2, -size / 4, size, size / 2));
    }
    painter.restore();
}

} // namespace

Confetti::Confetti(QWidget& canvas) : canvas_(canvas) {
    flight_.setStartValue(0.0);
    flight_.setEndValue(1.0);
    flight_.setDuration(1600);
    QObject::connect(&flight_, &QVariantAnimation::valueChanged, &canvas, [&canvas] { canvas.update(); });
}

void Confetti::start() {
    stop();
    isOn_ = true;
    if (isShown() && !Theme::of(canvas_).appearance().reducedMotion) {
        flight_.start();
    }
}

void Confetti::stop() {
    isOn_ = false;
    flight_.stop();
    canvas_.update();
}

bool Confetti::isShown() const {
    return isOn_ && !Theme::of(canvas_).isPlain();
}

void Confetti::paint(QPainter& painter, const QRectF& picture) const {
    if (!isShown()) {
        return;
    }
    constexpr int staying = 16;
    constexpr int flying = 36;
    const qreal time = isFlying() ? flight_.currentValue().toReal() : 1;
    const qreal spread = 1 - std::pow(1 - time, 4);
    const qreal size = std::max(6.0, picture.width() / 13);
    // The same numbers in each frame.
    QRandomGenerator dice(1);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int number = 0; number < staying; ++number) {
        const qreal angle = (number * 360.0 / staying) + dice.bounded(12.0);
        // Those that lie towards the corners of the picture's square have more room.
        const qreal beyond =
            size * (0.7 + (1.5 * std::abs(std::sin(qDegreesToRadians(2 * angle))) * dice.bounded(1.0)));
        paintScrap(painter, number,
                   picture.center() +
                       QLineF::fromPolar(spread * ((picture.width() / 2) + beyond), angle).p2(),
                   size, dice.bounded(180.0));
    }
    painter.setOpacity(std::min(1.0, 4 * (1 - time)));
    for (int number = 0; isFlying() && number < flying; ++number) {
        // They keep to the picture's column, because the words are beside it.
        const QPointF target(picture.center().x() +
                                 ((dice.bounded(1.0) - 0.5) * (picture.width() + (2 * size))),
                             (dice.bounded(1.0) - 0.3) * picture.bottom());
        const QPointF fall(0, time * time * picture.bottom() * (0.5 + dice.bounded(0.6)));
        paintScrap(painter, number, picture.center() + (spread * (target - picture.center())) + fall, size,
                   dice.bounded(720.0) * time);
    }
    painter.restore();
}

} // namespace classmate
