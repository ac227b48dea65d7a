#pragma once

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace classmate {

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

} // namespace classmate
