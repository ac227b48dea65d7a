#include "ui/pages/games/chances_graph.h"

#include "ui/access/roles.h"
#include "ui/theme/colors.h"
#include "ui/theme/scale.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace classmate {
namespace {

constexpr qreal signRadius = 5;

QPointF placeOf(const QRectF& area, std::span<const ChancesGraph::Point> points, std::size_t index) {
    const QRectF inner = area.adjusted(0, 3, -signRadius - 1, -3);
    const qreal along =
        static_cast<qreal>(index) / static_cast<qreal>(std::max<std::size_t>(points.size(), 2) - 1);
    return {inner.left() + (inner.width() * along),
            inner.bottom() - (inner.height() * points[index].chances / 100)};
}

/// A blunder is a diamond and a mistake a disc, so that colour is not all that tells them apart.
void paintFaultSign(QPainter& painter, QPointF center, Grade grade) {
    const Colors colors = Colors::dark();
    painter.setPen(QPen(colors.background, 1.2));
    painter.setBrush(grade == Grade::blunder ? colors.danger : colors.warning);
    if (grade == Grade::blunder) {
        constexpr qreal reach = signRadius + 1.5;
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(center));
    } else {
        painter.drawEllipse(center, signRadius - 0.5, signRadius - 0.5);
    }
}

} // namespace

ChancesGraph::ChancesGraph() {
    setAccessibleRole(*this, QAccessible::Graphic);
    setAccessibleName(tr("Winning chances"));
    setToolTip(tr("The more white there is, the better White stands. Click to see that move."));
    setCursor(Qt::PointingHandCursor);
    whenScaled(*this, [this](Scale scale) { setMinimumHeight(scale.space(36)); });
}

std::vector<ChancesGraph::Point> ChancesGraph::pointsOf(std::span<const Assessment> moves) {
    std::vector<Point> points;
    for (const Assessment& move : moves) {
        if (points.empty()) {
            points.push_back({winningChances(move.forWhite(move.best.score)), Grade::good});
        }
        points.push_back({winningChances(move.forWhite(move.played.score)), move.grade});
    }
    return points;
}

void ChancesGraph::show(std::span<const Assessment> moves, std::optional<std::size_t> marked) {
    points_ = pointsOf(moves);
    marked_ = marked < points_.size() ? marked : std::nullopt;
    update();
}

QPoint ChancesGraph::pointAfter(std::size_t plies) const {
    return (placeOf(unscaledRect(), points_, plies) * Scale::of(*this).ofText).toPoint();
}

QRectF ChancesGraph::unscaledRect() const {
    return {QPointF(), QSizeF(size()) / Scale::of(*this).ofText};
}

void ChancesGraph::paint(QPainter& painter, const QRectF& area, std::span<const Point> points) {
    QPainterPath frame;
    frame.addRoundedRect(area, 5, 5);
    QPolygonF white{area.bottomRight(), area.bottomLeft()};
    for (std::size_t index = 0; index < points.size(); ++index) {
        white << placeOf(area, points, index);
    }
    white << QPointF(area.right(), white.last().y());
    QPainterPath share;
    share.addPolygon(white);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(frame, blackShare);
    painter.fillPath(frame.intersected(share), whiteShare);
    painter.setPen(QPen(Colors::dark().plate, 1));
    painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (points[index].grade >= Grade::mistake) {
            QPointF center = placeOf(area, points, index);
            center.ry() = std::clamp(center.y(), area.top() + signRadius + 2, area.bottom() - signRadius - 2);
            paintFaultSign(painter, center, points[index].grade);
        }
    }
}

void ChancesGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF area = scalePainter(painter, *this);
    paint(painter, area, points_);
    if (marked_) {
        painter.fillRect(
            QRectF(std::max(0, qRound(placeOf(area, points_, *marked_).x()) - 1), 0, 2, area.height()),
            Colors::dark().accent);
    }
}

void ChancesGraph::mousePressEvent(QMouseEvent* event) {
    choose(event->position(), true);
}

void ChancesGraph::mouseMoveEvent(QMouseEvent* event) {
    choose(event->position(), false);
}

void ChancesGraph::choose(QPointF pointer, bool snaps) {
    std::optional<std::pair<qreal, std::size_t>> nearest;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        const QLineF toPoint(pointer / Scale::of(*this).ofText, placeOf(unscaledRect(), points_, index));
        // In a long game a sign is wider than a move, and a click on it means its own.
        const bool isOnSign =
            snaps && points_[index].grade >= Grade::mistake && toPoint.length() <= 2 * signRadius;
        const std::pair candidate(isOnSign ? toPoint.length() - 100 : std::abs(toPoint.dx()), index);
        nearest = std::min(candidate, nearest.value_or(candidate));
    }
    if (nearest && nearest->second != marked_) {
        emit chosen(nearest->second);
    }
}

} // namespace classmate
