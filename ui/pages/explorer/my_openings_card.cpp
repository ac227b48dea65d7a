#include "ui/pages/explorer/my_openings_card.h"

#include "ui/access/live_text.h"
#include "ui/pages/explorer/opening_rows.h"

namespace classmate {

MyOpeningsCard::MyOpeningsCard(MyOpenings& openings, const Theme& theme)
    : openings_(openings), rows_(new OpeningRows(openings, theme)) {
    setRole(*this, "card");
    verdict_->setObjectName("openingsVerdict");
    makeLive(*verdict_);
    showWorst_->setText(tr("Work on this opening"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 10, 8, 8);
    layout->setSpacing(4);
    layout->addLayout(indented(title_));
    layout->addLayout(indented(verdict_));
    layout->addLayout(indented(showWorst_));
    layout->addWidget(rows_, 1);
    layout->addStretch();

    connect(&openings_, &MyOpenings::changed, this, &MyOpeningsCard::refresh);
    connect(rows_, &ResultRows::rowChosen, this, [this](int row) { choose(row); });
    onClick(showWorst_, [this] {
        if (const auto worst = openings_.worst()) {
            choose(*worst);
        }
    });
    refresh();
}

void MyOpeningsCard::choose(std::size_t place) {
    // A copy, because whoever hears this may have the openings change.
    emit lineChosen(openings_.color(), std::vector(openings_.openings()[place].line));
}

void MyOpeningsCard::refresh() {
    title_->setText(openings_.color() == Color::white ? tr("My openings as White")
                                                      : tr("My openings as Black"));
    const QString caveat = openings_.watch().caveat();
    verdict_->setText(caveat.isEmpty() ? openings_.verdict() : caveat);
    // There is no verdict while only a part of the games is counted.
    showWorst_->setVisible(caveat.isEmpty() && !verdict_->text().isEmpty() && openings_.worst());
    rows_->refresh();
    rows_->setVisible(!openings_.openings().empty());
}

void MyOpeningsCard::showEvent(QShowEvent* event) {
    openings_.watch().setActive(true, this);
    QFrame::showEvent(event);
}

void MyOpeningsCard::hideEvent(QHideEvent* event) {
    openings_.watch().setActive(false, this);
    QFrame::hideEvent(event);
}

} // namespace classmate
