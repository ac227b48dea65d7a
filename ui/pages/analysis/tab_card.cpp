#include "ui/pages/analysis/tab_card.h"

#include "ui/access/button_keys.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

TabCard::TabCard() : row_(new WrappingRow) {
    setRole(*this, "card");
    row_->setContentsMargins(12, 2, 12, 0);
    row_->setSpacing(8);
    row_->addStretch();
    auto* rule = new QFrame;
    setRole(*rule, "line");
    strip_ = widgetOf(lineUp<QVBoxLayout>({{row_}, {rule}}, 0));
    strip_->installEventFilter(this);
    setLayout(lineUp<QVBoxLayout>({{strip_}, {stack_, 1}}, 0));
    connect(&tabs_, &QButtonGroup::idClicked, this, [this](int index) { turnTo(*cards_[index]); });
}

void TabCard::add(const char* name, const QString& label, QWidget* card) {
    QPushButton* tab = makeButton(name, label, "tab");
    tab->setCheckable(true);
    tab->setChecked(cards_.isEmpty());
    ButtonKeys::add(tabs_, tab);
    row_->insertWidget(row_->count() - 1, tab);
    setRole(*card, "");
    cards_ << card;
    stack_->addWidget(card);
}

void TabCard::setLabel(QWidget& card, const QString& label) {
    tabs_.buttons().at(cards_.indexOf(&card))->setText(label);
}

void TabCard::turnTo(QWidget& card) {
    tabs_.buttons().at(cards_.indexOf(&card))->setChecked(true);
    stack_->setCurrentWidget(&card);
    emit sightChanged(strip_->isVisible());
}

bool TabCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        emit sightChanged(event->type() == QEvent::Show);
    }
    return false;
}

void TabCard::setShowsTabs(bool shows) {
    strip_->setVisible(shows);
    if (!shows) {
        turnTo(*cards_.front());
    }
}

} // namespace classmate
