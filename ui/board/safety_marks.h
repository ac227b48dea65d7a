#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

/// Each has a shape of its own, so that none is told by colour alone.
enum class SafetySign : std::uint8_t { defended, attacked, hanging };

void paintSafetySign(QPainter& painter, SafetySign sign, const QRectF& area, const BoardColors& colors);

/// Says what the signs mean.
class SafetyLegend : public QWidget {
    Q_OBJECT

public:
    explicit SafetyLegend(const Theme& theme);
};

} // namespace classmate
