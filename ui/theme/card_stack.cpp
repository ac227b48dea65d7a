#include "ui/theme/card_stack.h"

namespace classmate {

CardStack::CardStack() {
    layout_->setContentsMargins(0, 0, 0, 0);
}

CardStack::~CardStack() {
    qDeleteAll(cards_);
}

void CardStack::addWidget(QWidget* card) {
    cards_ << card;
    if (current_ == nullptr) {
        layout_->addWidget(current_ = card);
    }
}

void CardStack::setCurrentWidget(QWidget* card) {
    if (card == current_) {
        return;
    }
    std::exchange(current_, card)->hide();
    if (card->parentWidget() != this) {
        layout_->addWidget(card);
    }
    card->show();
}

} // namespace classmate
