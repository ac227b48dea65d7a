#include "ui/pages/puzzles/set_card.h"

#include "core/activities/puzzles/repeated_set.h"
#include "ui/pages/puzzles/puzzle_bars.h"
#include "ui/theme/controls.h"

namespace classmate {

SetCard::SetCard(PuzzleActivity& puzzles)
    : SideCard(tr("My set"),
               tr("Solve the same puzzles round after round, until you see each answer at once.")),
      puzzles_(puzzles), rounds_(makeParagraph("sentence")), goOn_(makeButton("goOnWithSet", {}, "primary")),
      make_(makeButton("makeSet", tr("Start"), "primary")),
      renew_(makeButton("newSet", tr("Make a new set"), "link")) {
    auto* choices = new QVBoxLayout(form_);
    choices->setContentsMargins(0, 0, 0, 0);
    choices->setSpacing(6);
    theme_ = addChoice(*choices, "setTheme", tr("Kind of puzzle"));
    level_ = addChoice(*choices, "setLevel", tr("How hard"));
    size_ = addChoice(*choices, "setSize", tr("How many"));
    level_->addItems(namesOfPuzzleLevels());
    for (const int size : {RepeatedSet::usualSize, 20, 50, 100}) {
        size_->addItem(tr("%n puzzle(s)", nullptr, size), size);
    }
    rounds_->setObjectName("setRounds");
    controls().addWidget(form_);
    controls().addWidget(rounds_);
    addButton(goOn_);
    addButton(make_);
    addLink(renew_);

    onClick(goOn_, [this] {
        if (puzzles_.source().training != Training::repeatedSet) {
            puzzles_.choose({.training = Training::repeatedSet});
        } else if (puzzles_.round().phase() == PuzzleRound::Phase::finished) {
            puzzles_.next();
        }
        emit closed();
    });
    onClick(make_, [this] {
        puzzles_.makeSet(themeIn(*theme_), static_cast<PuzzleLevel>(level_->currentIndex()),
                         size_->currentData().toInt());
        emit closed();
    });
    onClick(renew_, [this] {
        showRounds(std::nullopt);
        say(tr("The new set takes the place of the old one."));
        setFocus();
    });
}

void SetCard::open() {
    offerThemes(*theme_, puzzles_.stock().themes, puzzles_.source().theme);
    level_->setCurrentIndex(indexOf(puzzles_.level()));
    showRounds(puzzles_.repeatedSet());
    say({});
}

void SetCard::showRounds(const std::optional<PuzzleSet>& set) {
    form_->setVisible(!set);
    make_->setVisible(!set);
    rounds_->setVisible(set.has_value());
    goOn_->setVisible(set.has_value());
    renew_->setVisible(set.has_value());
    setFocusProxy(set ? static_cast<QWidget*>(goOn_) : theme_);
    if (set) {
        QStringList lines{tr("Your set has %n puzzle(s).", nullptr, static_cast<int>(set->puzzles.size()))};
        for (std::size_t index = 0; index < set->rounds.size(); ++index) {
            lines << describeRound(*set, index);
        }
        rounds_->setText(lines.join('\n'));
        goOn_->setText(tr("Play round %1").arg(set->nextRound()));
    }
}

} // namespace classmate
