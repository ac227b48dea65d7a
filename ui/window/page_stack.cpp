#include "ui/window/page_stack.h"

namespace classmate {

void PageStack::add(const QString& label, QWidget* page) {
    page->setParent(this);
    page->hide();
    entries_.push_back({label, page, {}});
}

void PageStack::add(const QString& label, Maker make) {
    entries_.push_back({label, nullptr, std::move(make)});
}

QWidget& PageStack::page(int number) {
    Entry& entry = entries_.at(number);
    if (entry.page == nullptr) {
        entry.page = entry.make();
        entry.page->setParent(this);
        entry.page->hide();
    }
    return *entry.page;
}

QWidget& PageStack::turnTo(int number) {
    QWidget& next = page(number);
    current_ = number;
    styler_.turnTo(next);
    if (indexOf(&next) < 0) {
        if (next.focusPolicy() != Qt::NoFocus) {
            next.setAccessibleName(entries_.at(number).label);
        }
        addWidget(&next);
    }
    setCurrentWidget(&next);
    return next;
}

} // namespace classmate
