#include "ui/pages/board_frame.h"

#include "ui/theme/scale.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace classmate {
namespace {

/// Scrolls when large text in a low window needs more height than there is. The keys stay the page's.
class ScrollingColumn : public QScrollArea {
public:
    ScrollingColumn(QWidget* content, QWidget* parent) : QScrollArea(parent) {
        setObjectName("column");
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setWidget(content);
        content->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // The bar has its place even while it is not seen, so that no text breaks anew when it comes.
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        QScrollBar* bar = verticalScrollBar();
        bar->setEnabled(bar->maximum() > 0);
        connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setEnabled(bar->maximum() > 0); });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
};

} // namespace

void BoardFrame::setParts(const Parts& parts) {
    parts_ = parts;
    for (QWidget* part : {parts.board, parts.top, parts.bottom}) {
        part->setParent(this);
    }
    parts_.column = new ScrollingColumn(parts.column, this);
    if (parts.foot) {
        parts.foot->setParent(this);
    }
    setFocusProxy(parts.board);
}

bool BoardFrame::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (parts_.board && (type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show)) {
        arrange();
    }
    return QWidget::event(event);
}

void BoardFrame::arrange() {
    const Scale scale = Scale::of(*this);
    const int margin = scale.space(16);
    const int gap = scale.space(24);
    const int overBoard = scale.space(7);
    const int underBoard = scale.space(14);
    // With large text the column widens only half as much as the text does, to leave room for the board.
    const int narrowestColumn = (scale.space(400) + scale.text(400)) / 2;
    const int widestColumn = scale.text(620);

    const int gutter = scale.space(parts_.gutter);
    const int room = width() - gutter - (2 * gap) - margin;
    const auto heightOf = [&](const QWidget* bar, int width) {
        return std::max(scale.space(38), bar->hasHeightForWidth() ? bar->heightForWidth(width)
                                                                  : bar->minimumSizeHint().height());
    };
    const auto above = [&](int width) { return scale.space(13) + heightOf(parts_.top, width) + overBoard; };
    const auto below = [&](int width) {
        return scale.space(18) + heightOf(parts_.bottom, width) + underBoard;
    };
    int side = std::min(height() - scale.space(128), room - narrowestColumn) / 8 * 8;
    // A bar that has to wrap takes height from the board.
    while (side > scale.space(240) && above(side) + side + below(side) > height()) {
        side -= 8;
    }
    const int columnWidth = std::min(room - side, widestColumn);
    const int left = gutter + gap + ((room - side - columnWidth) / 2);
    const int top = std::max(
        above(side), std::min((height() - side - scale.space(12)) / 2, height() - below(side) - side));

    const int topBar = heightOf(parts_.top, side);
    parts_.top->setGeometry(left, top - overBoard - topBar, side, topBar);
    parts_.board->setGeometry(left, top, side, side);
    parts_.bottom->setGeometry(left, top + side + underBoard, side, heightOf(parts_.bottom, side));
    arrangeColumn({left + side + gap, margin, columnWidth, height() - (2 * margin) - 2});
    arranged();
}

void BoardFrame::arrangeColumn(QRect area) const {
    if (parts_.foot && !parts_.foot->isHidden()) {
        const int height = parts_.foot->heightForWidth(area.width());
        parts_.foot->setGeometry(area.adjusted(0, area.height() - height, 0, 0));
        area.setHeight(area.height() - height - Scale::of(*this).space(12));
    }
    const int scrollBar = static_cast<QScrollArea*>(parts_.column)->verticalScrollBar()->sizeHint().width();
    parts_.column->setGeometry(area.adjusted(0, 0, scrollBar, 0));
}

} // namespace classmate
