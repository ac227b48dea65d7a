#include "ui/pages/games/accuracy_card.h"

#include "ui/pages/games/review_words.h"
#include "ui/theme/controls.h"

#include <QGridLayout>

namespace classmate {

AccuracyCard::AccuracyCard() {
    setRole(*this, "card");
    setToolTip(tr("Accuracy says how close the moves came to the best ones. 100% would be perfect."));
    auto* layout = new QGridLayout(this);
    layout->setVerticalSpacing(0);
    layout->setHorizontalSpacing(14);
    for (const Color color : bothColors) {
        Side& side =
            sides_[color] = {makeElidedLabel("caption"), makeLabel("pageTitle"), makeParagraph("note")};
        side.accuracy->setObjectName(color == Color::white ? "whiteAccuracy" : "blackAccuracy");
        auto* figure = new WrappingRow;
        figure->setSpacing(8);
        figure->addWidget(side.accuracy);
        figure->addWidget(makeLabel("note", tr("accuracy")), 1);
        const int column = indexOf(color);
        layout->setColumnStretch(column, 1);
        layout->addWidget(side.name, 0, column);
        layout->addLayout(figure, 1, column);
        layout->addWidget(side.faults, 2, column);
    }
}

void AccuracyCard::setCompact(bool compact) {
    changeMargins(*layout(), compact ? QMargins(15, 6, 15, 4) : QMargins(15, 12, 15, 10));
    for (const Side& side : sides_.values) {
        side.faults->setVisible(!compact);
        setRole(*side.accuracy, compact ? "title" : "pageTitle");
    }
}

void AccuracyCard::show(const Game& game, std::span<const Assessment> moves, const QString& visited) {
    for (const Color color : bothColors) {
        const Side& side = sides_[color];
        side.name->setText(nameInReview(game, color, visited));
        side.accuracy->setText(accuracyText(moves, color));
        side.faults->setText(faultCountText(moves, color));
        side.accuracy->setToolTip(side.faults->text());
    }
}

} // namespace classmate
