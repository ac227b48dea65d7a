#include "ui/pages/progress/trend_chart.h"

#include "ui/access/roles.h"

#include <QPainter>

#include <cmath>

namespace classmate {
namespace {

QString shortDate(QDate date) {
    //: The format of a date under a chart.
    return QLocale().toString(date, TrendChart::tr("d MMM yyyy"));
}

} // namespace

TrendChart::TrendChart(const Theme& theme, Unit unit, QString whenEmpty)
    : theme_(theme), unit_(unit), whenEmpty_(std::move(whenEmpty)) {
    setAccessibleRole(*this, QAccessible::Graphic);
    whenScaled(*this, [this](Scale scale) { setFixedHeight(scale.text(140)); });
}

void TrendChart::show(std::vector<DatedValue> values) {
    values_ = std::move(values);
    setAccessibleName(values_.empty()
                          ? whenEmpty_
                          : tr("A chart that goes from %1 on %2 to %3 on %4.")
                                .arg(textOf(values_.front().value), shortDate(values_.front().date),
                                     textOf(values_.back().value), shortDate(values_.back().date)));
    update();
}

std::pair<double, double> TrendChart::range() const {
    if (unit_ == Unit::percent) {
        return {0, 100};
    }
    const auto [lowest, highest] = std::ranges::minmax(values_, {}, &DatedValue::value);
    const double bottom = 100 * std::floor(lowest.value / 100);
    return {bottom, bottom + (200 * (std::floor((highest.value - bottom) / 200) + 1))};
}

QString TrendChart::textOf(double value) const {
    return unit_ == Unit::percent ? tr("%1%").arg(qRound(value)) : QString::number(qRound(value));
}

void TrendChart::paintEvent(QPaintEvent* /*event*/) {
    const Colors& colors = theme_.colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = scalePainter(painter, *this);
    if (values_.empty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.background);
        painter.drawRoundedRect(area, 8, 8);
        painter.setPen(colors.muted);
        painter.setFont(Theme::font(13));
        painter.drawText(area.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, whenEmpty_);
        return;
    }
    const QRectF plot = area.adjusted(42, 8.5, -6, -25.5);
    paintAxes(painter, plot);
    paintLine(painter, plot);
}

void TrendChart::paintAxes(QPainter& painter, const QRectF& plot) const {
    const Colors& colors = theme_.colors();
    const auto [bottom, top] = range();
    painter.setFont(Theme::font(12));
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = plot.bottom() - (share * plot.height());
        painter.setPen(colors.border);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colors.muted);
        painter.drawText(QRectF(0, y - 8, plot.left() - 8, 16), Qt::AlignRight | Qt::AlignVCenter,
                         textOf(std::lerp(bottom, top, share)));
    }
    const QRectF dates(plot.left(), plot.bottom() + 8, plot.width(), 17);
    if (values_.front().date == values_.back().date) {
        painter.drawText(dates, Qt::AlignHCenter, shortDate(values_.front().date));
    } else {
        painter.drawText(dates, Qt::AlignLeft, shortDate(values_.front().date));
        painter.drawText(dates, Qt::AlignRight, shortDate(values_.back().date));
    }
}

void TrendChart::paintLine(QPainter& painter, const QRectF& plot) const {
    constexpr std::size_t mostPoints = 150;
    constexpr qsizetype mostDots = 30;
    const QColor& accent = theme_.colors().accent;
    const auto [bottom, top] = range();
    const std::size_t count = std::min(values_.size(), mostPoints);
    QPolygonF line;
    for (std::size_t point = 0; point < count; ++point) {
        const double across = count == 1 ? 0.5 : static_cast<double>(point) / static_cast<double>(count - 1);
        const double value = values_[std::lround(across * static_cast<double>(values_.size() - 1))].value;
        line << QPointF(plot.left() + (across * plot.width()),
                        plot.bottom() -
                            (std::clamp((value - bottom) / (top - bottom), 0.0, 1.0) * plot.height()));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(accent, 0.12));
    painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), plot.bottom())
                                        << QPointF(line.first().x(), plot.bottom()));
    painter.setBrush(accent);
    for (const QPointF point : line.size() <= mostDots ? line.toList() : line.last(1)) {
        painter.drawEllipse(point, 3.5, 3.5);
    }
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

} // namespace classmate
