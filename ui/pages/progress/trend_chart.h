#pragma once

#include "core/progress/summary.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace classmate {

/// A line through values in the order in which they came, with the first and the last date under it.
class TrendChart : public QWidget {
    Q_OBJECT

public:
    enum class Unit : std::uint8_t { rating, percent };

    /// `whenEmpty` says how to get a first value.
    TrendChart(const Theme& theme, Unit unit, QString whenEmpty);

    void show(std::vector<DatedValue> values);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Round numbers that enclose all values, an even number of steps apart.
    [[nodiscard]] std::pair<double, double> range() const;
    [[nodiscard]] QString textOf(double value) const;
    void paintAxes(QPainter& painter, const QRectF& plot) const;
    void paintLine(QPainter& painter, const QRectF& plot) const;

    const Theme& theme_;
    Unit unit_;
    QString whenEmpty_;
    std::vector<DatedValue> values_;
};

} // namespace classmate
