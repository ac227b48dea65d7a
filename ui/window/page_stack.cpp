#include "ui/window/page_stack.h"

namespace classmate {

void PageStack::add(const QString& label, Maker make) {
    places_.push_back(entries_.size());
    entries_.push_back({label, nullptr, std::move(make)});
}

void PageStack::addAgain(int number) {
    places_.push_back(places_.at(number));
}

QWidget& PageStack::turnTo(int number) {
    Entry& entry = entries_[places_.at(number)];
    const bool isNew = entry.page == nullptr;
    if (isNew) {
        entry.page = entry.make();
        entry.page->setParent(this);
    }
    styler_.turnTo(*entry.page);
    if (isNew) {
        if (entry.page->focusPolicy() != Qt::NoFocus) {
            entry.page->setAccessibleName(entry.label);
        }
        addWidget(entry.page);
    }
    setCurrentWidget(entry.page);
    return *entry.page;
}

} // namespace classmate
