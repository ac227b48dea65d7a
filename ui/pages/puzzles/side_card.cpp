#include "ui/pages/puzzles/side_card.h"

#include "ui/access/live_text.h"
#include "ui/theme/controls.h"

namespace classmate {

SideCard::SideCard(const QString& title, const QString& introduction) : message_(makeParagraph("status")) {
    setRole(*this, "card");
    setAccessibleName(title);
    message_->setObjectName("cardMessage");
    makeLive(*message_);
    QPushButton* close = makeButton("closeCard", tr("Back to the puzzle"));
    onClick(close, [this] { emit closed(); });
    buttons_->addWidget(close);
    controls_->setSpacing(6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 15, 15, 15);
    layout->setSpacing(12);
    layout->addWidget(makeParagraph("title", title));
    layout->addWidget(makeParagraph("sentence", introduction));
    layout->addLayout(controls_);
    layout->addWidget(message_);
    layout->addLayout(links_);
    layout->addStretch();
    layout->addLayout(buttons_);
}

QComboBox* SideCard::addChoice(QVBoxLayout& layout, const char* name, const QString& label) {
    QComboBox* box = makeComboBox(name);
    box->setAccessibleName(label);
    layout.addWidget(makeLabel("caption", label));
    layout.addWidget(box);
    layout.addSpacing(4);
    return box;
}

void SideCard::offerThemes(QComboBox& box, ThemeSet themes, std::optional<PuzzleTheme> chosen) {
    box.clear();
    box.addItem(wordsFor(std::nullopt).name);
    for (const PuzzleTheme theme : themes.byGroup()) {
        box.addItem(wordsFor(theme).name, indexOf(theme));
    }
    box.setCurrentIndex(chosen ? std::max(box.findData(indexOf(*chosen)), 0) : 0);
}

std::optional<PuzzleTheme> SideCard::themeIn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<PuzzleTheme>(box.currentData().toInt()))
                                  : std::nullopt;
}

void SideCard::addButton(QWidget* button) {
    buttons_->insertWidget(buttons_->count() - 1, button);
}

void SideCard::addLink(QWidget* link) {
    links_->addWidget(link, 0, Qt::AlignLeading);
}

void SideCard::say(const QString& message, bool isError) {
    setRole(*message_, isError ? "error" : "status");
    message_->setText(message);
}

} // namespace classmate
