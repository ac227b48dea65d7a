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

QWidget& PageStack::turnTo(int number) {
    auto& [label, page, make] = entries_.at(number);
    if (page == nullptr) {
        page = make();
        page->setParent(this);
    }
    current_ = number;
    styler_.turnTo(*page);
    if (indexOf(page) < 0) {
        if (page->focusPolicy() != Qt::NoFocus) {
            page->setAccessibleName(label);
        }
        addWidget(page);
    }
    setCurrentWidget(page);
    return *page;
}

} // namespace classmate
