#include "ui/pages/learn/path_view.h"

#include "ui/pages/learn/path_painter.h"
#include "ui/theme/controls.h"

#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace classmate {

PathView::PathView(const Theme& theme)
    : MenuRows(theme, 100), start_(makeButton("continueCourse", {}, "primary")) {
    setObjectName("path");
    setAccessibleName(tr("The path"));
    setVerticalScrollMode(ScrollPerPixel);
    // The map's width must not depend on its height.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    start_->setParent(viewport());
    start_->installEventFilter(this);
}

void PathView::show(PathMap map) {
    map_ = std::move(map);
    setRowCount(static_cast<int>(map_.stops.size()));
    updateGeometries();
}

void PathView::turnToStage(int stage) {
    const bool isHere = map_.here && map_.stops[*map_.here].stage == stage;
    const auto first = std::ranges::find(map_.stops, stage, &Stop::stage) - map_.stops.begin();
    setCurrentIndex(model()->index(isHere ? *map_.here : static_cast<int>(first), 0));
    scrollToCurrent();
}

QString PathView::describeRow(int row) const {
    const Stop& stop = map_.stops[row];
    QStringList parts{stop.title, stop.note};
    if (stop.standing.stars > 0) {
        parts << tr("%1 of 3 stars").arg(stop.standing.stars);
    }
    if (map_.here == row) {
        parts << tr("You are here");
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

QString PathView::explainRow(int row) const {
    const Stop& stop = map_.stops[row];
    const QString stage = tr("Stage %1: %2").arg(stop.stage + 1).arg(map_.bands[stop.stage].title);
    return stop.summary.isEmpty() ? stage : QStringList{stop.summary, stage}.join(", ");
}

QTransform PathView::projection() const {
    const qreal factor = Scale::of(*this).ofText;
    return QTransform::fromTranslate(0, -verticalScrollBar()->value()).scale(factor, factor);
}

QRect PathView::visualRect(const QModelIndex& index) const {
    const bool isStop = index.isValid() && index.row() < std::ssize(map_.stops);
    return isStop ? projection().mapRect(map_.areaOf(index.row())) : QRect();
}

QModelIndex PathView::indexAt(const QPoint& point) const {
    const QPoint onMap = projection().inverted().map(point);
    for (int stop = 0; stop < std::ssize(map_.stops); ++stop) {
        if (map_.areaOf(stop).contains(onMap)) {
            return model()->index(stop, 0);
        }
    }
    return {};
}

void PathView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (const QRect area = visualRect(index); area.isValid()) {
        const int shift = std::min(area.top(), std::max(0, area.bottom() - viewport()->height() + 8));
        verticalScrollBar()->setValue(verticalScrollBar()->value() + shift);
    }
}

void PathView::scrollToCurrent() {
    if (const int row = currentIndex().row(); row >= 0 && row < std::ssize(map_.stops)) {
        // The stage's heading is shown too, if that leaves the stop in sight.
        const Scale scale = Scale::of(*this);
        const int stage = map_.stops[row].stage;
        const int heading = stage == 0 ? 0 : scale.text(map_.bands[stage].heading.top() - 13);
        const QRect area = map_.areaOf(row);
        const bool bothFit = scale.text(area.bottom() + 12) - heading < viewport()->height();
        verticalScrollBar()->setValue(bothFit ? heading
                                              : scale.text(area.center().y()) - (viewport()->height() / 2));
    }
}

QModelIndex PathView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const int row = std::max(0, currentIndex().row());
    const Stop& stop = map_.stops[row];
    const auto firstOf = [this](int stage) {
        return static_cast<int>(std::ranges::lower_bound(map_.stops, stage, {}, &Stop::stage) -
                                map_.stops.begin());
    };
    const auto at = [this](int wanted) { return model()->index(std::clamp(wanted, 0, rowCount() - 1), 0); };
    // Every other row runs from right to left.
    const int rightwards = stop.runsRight ? 1 : -1;
    switch (action) {
    case MoveRight: return at(row + rightwards);
    case MoveLeft: return at(row - rightwards);
    case MoveUp:
    case MovePrevious: return at(row - 1);
    case MovePageUp: return at(firstOf(map_.stops[std::max(0, row - 1)].stage));
    case MovePageDown: return at(firstOf(stop.stage + 1));
    case MoveHome: return at(0);
    case MoveEnd: return at(rowCount());
    case MoveDown:
    case MoveNext: break;
    }
    return at(currentIndex().row() + 1);
}

void PathView::updateGeometries() {
    const QSize before = map_.size;
    map_.arrange(viewport()->size() / Scale::of(*this).ofText);
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, std::max(0, Scale::of(*this).text(map_.size.height() - 1) - viewport()->height()));
    bar->setEnabled(bar->maximum() > 0);
    bar->setPageStep(viewport()->height());
    bar->setSingleStep(Scale::of(*this).text(30));
    if (std::exchange(arrangedFor_, viewport()->size()) != viewport()->size() ||
        (before.isValid() && before != map_.size)) {
        scrollToCurrent();
    }
    placeStartButton();
    viewport()->update();
}

void PathView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    // The picture cannot just be shifted, because its round corners stay.
    placeStartButton();
    viewport()->update();
}

void PathView::placeStartButton() {
    start_->setVisible(map_.here.has_value());
    if (map_.here) {
        start_->setGeometry(projection().mapRect(map_.startButton()));
    }
}

bool PathView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == start_ && event->type() == QEvent::FocusIn && map_.here) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            scrollTo(model()->index(*map_.here, 0), EnsureVisible);
        }
    }
    if (watched == start_ && event->type() == QEvent::KeyPress && map_.here) {
        // The button has the focus at first, and would keep the keys that walk the path.
        constexpr std::array walking{Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,   Qt::Key_Down,
                                     Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};
        if (auto* press = static_cast<QKeyEvent*>(event); std::ranges::count(walking, press->key()) > 0) {
            setCurrentIndex(model()->index(*map_.here, 0));
            setFocus(Qt::TabFocusReason);
            keyPressEvent(press);
            return true;
        }
    }
    return MenuRows::eventFilter(watched, event);
}

void PathView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(projection());
    const QRect shown = projection().inverted().mapRect(event->rect());
    PathPainter(painter, map_, theme()).paintLand(shown);
    const int hovered =
        viewport()->underMouse() ? indexAt(viewport()->mapFromGlobal(QCursor::pos())).row() : -1;
    for (int row = 0; row < std::ssize(map_.stops); ++row) {
        // The owl stands beside its stop.
        if (const QRect area = map_.areaOf(row); shown.intersects(area.adjusted(-width(), -30, width(), 0))) {
            QStyle::State state;
            state.setFlag(QStyle::State_MouseOver, row == hovered);
            state.setFlag(QStyle::State_HasFocus, hasFocus() && row == currentIndex().row());
            paintRow(painter, area, row, state);
        }
    }

    painter.resetTransform();
    const qreal radius = Scale::of(*this).space(12);
    QPainterPath frame;
    frame.addRoundedRect(QRectF(viewport()->rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    QPainterPath corners = frame;
    corners.addRect(viewport()->rect());
    painter.fillPath(corners, theme().colors().background);
    painter.strokePath(frame, theme().colors().border);
}

void PathView::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    if (state.testFlag(QStyle::State_HasFocus)) {
        const QPointF center = map_.stops[row].center;
        const qreal radius = center.y() - area.top();
        paintFocus(painter, QRectF(center, center).adjusted(-radius, -radius, radius, radius + 2), radius);
    }
    PathPainter(painter, map_, theme()).paintStop(row, state.testFlag(QStyle::State_MouseOver));
}

} // namespace classmate
