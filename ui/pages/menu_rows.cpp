#include "ui/pages/menu_rows.h"

#include "ui/access/commands.h"

#include <QKeyEvent>

namespace classmate {

MenuRows::MenuRows(const Theme& theme, int rowHeight) : PaintedRows(theme, rowHeight) {
    setFocusPolicy(Qt::TabFocus);
    letRowsGrow();
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void MenuRows::paintBackground(QPainter& painter, const QRectF& plate, bool isMarked,
                               QStyle::State state) const {
    constexpr qreal radius = 8;
    if (isMarked) {
        paintChosen(painter, plate, radius);
    } else if (state.testFlag(QStyle::State_MouseOver)) {
        paintPlate(painter, plate, theme().colors().background, radius);
    }
    if (state.testFlag(QStyle::State_HasFocus)) {
        paintFocus(painter, plate, radius);
    }
}

void MenuRows::keyPressEvent(QKeyEvent* event) {
    if (isKeyOf(Command::goOn, *event) && currentIndex().isValid()) {
        emit rowChosen(currentIndex().row());
    } else {
        PaintedRows::keyPressEvent(event);
    }
}

} // namespace classmate
