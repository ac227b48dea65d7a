#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

/// Three stars in the area, of which so many are filled and the rest outlined.
void paintStars(QPainter& painter, const QRectF& area, int earned, const Theme& theme);

class StarRow : public QWidget {
    Q_OBJECT

public:
    explicit StarRow(const Theme& theme);

    void setStars(int earned);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    int earned_ = 0;
};

} // namespace classmate
