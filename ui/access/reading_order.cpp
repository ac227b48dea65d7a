#include "ui/access/reading_order.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

#include <numeric>

namespace classmate {
namespace {

void addLaidOut(const QLayout& layout, QList<QWidget*>& widgets) {
    std::vector<int> items(layout.count());
    std::iota(items.begin(), items.end(), 0);
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        std::ranges::sort(items, {}, [grid](int item) {
            std::pair<int, int> cell;
            std::pair<int, int> span;
            grid->getItemPosition(item, &cell.first, &cell.second, &span.first, &span.second);
            return cell;
        });
    }
    for (const int item : items) {
        if (QWidget* widget = layout.itemAt(item)->widget()) {
            widgets << widget;
        } else if (const QLayout* inner = layout.itemAt(item)->layout()) {
            addLaidOut(*inner, widgets);
        }
    }
}

QList<QWidget*> childrenInOrder(const QWidget& parent) {
    QList<QWidget*> children;
    if (parent.layout()) {
        addLaidOut(*parent.layout(), children);
    }
    // What is placed by hand stands in columns.
    QList<QWidget*> others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&children](const QWidget* each) { return children.contains(each); });
    std::ranges::sort(others, {}, [](const QWidget* each) { return std::pair(each->x(), each->y()); });
    return children + others;
}

QList<QWidget*> inReadingOrder(const QWidget& root) {
    QList<QWidget*> widgets;
    for (QWidget* child : childrenInOrder(root)) {
        if (!child->isHidden() && !child->isWindow()) {
            widgets << child << inReadingOrder(*child);
        }
    }
    return widgets;
}

bool isTabStop(const QWidget& widget) {
    // Qt takes Tab away from all but one button of a group. A scroll area could not show the focus.
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (widget.focusProxy() || qobject_cast<const QScrollArea*>(&widget) || !widget.isEnabled() ||
        widget.maximumHeight() == 0) {
        return false;
    }
    return (widget.focusPolicy() & Qt::TabFocus) != 0 || (button != nullptr && button->group() != nullptr);
}

} // namespace

bool moveFocusWithin(const QWidget& root, bool forward) {
    QList<QWidget*> widgets = inReadingOrder(root);
    if (!forward) {
        std::ranges::reverse(widgets);
    }
    const qsizetype after = widgets.indexOf(root.window()->focusWidget()) + 1;
    std::ranges::rotate(widgets, widgets.begin() + after);
    const auto stop = std::ranges::find_if(widgets, [](const QWidget* each) { return isTabStop(*each); });
    if (stop != widgets.end()) {
        (*stop)->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return stop != widgets.end();
}

QStringList textWithin(const QWidget& root) {
    QStringList text;
    for (QWidget* widget : inReadingOrder(root)) {
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            text << label->text();
        } else if (QAccessible::queryAccessibleInterface(widget)->role() == QAccessible::Graphic) {
            text << widget->accessibleName() << widget->accessibleDescription();
        }
    }
    return text;
}

} // namespace classmate
