#include "ui/panels/rail.h"

#include "ui/access/announcer.h"
#include "ui/access/button_keys.h"
#include "ui/access/commands.h"
#include "ui/access/roles.h"
#include "ui/panels/learner_button.h"
#include "ui/theme/controls.h"
#include "ui/theme/scale.h"
#include "ui/theme/tile_button.h"

#include <QShortcut>

namespace classmate {
namespace {

/// Where height is short, tiles share it by their stretch, so that all shrink alike.
void addTile(QBoxLayout& place, QWidget& tile) {
    tile.setSizePolicy(tile.sizePolicy().horizontalPolicy(), QSizePolicy::Maximum);
    place.addWidget(&tile, 1);
}

} // namespace

Rail::Rail(Settings& settings, Profiles& profiles) : settings_(settings) {
    setRole(*this, "rail");
    setAccessibleRole(*this, QAccessible::PageTabList);
    setAccessibleName(tr("Pages"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 12, 8, 10);
    layout->setSpacing(0);
    addPage(*layout, Page::today, tr("Today"), Icon::today);
    addPage(*layout, Page::learn, tr("Learn"), Icon::learn);
    addPage(*layout, Page::play, tr("Play"), Icon::play);
    addPage(*layout, Page::puzzles, tr("Puzzles"), Icon::puzzles);
    addPage(*layout, Page::games, tr("Games"), Icon::games);
    addTile(*layout, *makeMore());
    layout->addStretch();
    auto* rule = new QFrame;
    setRole(*rule, "rule");
    layout->addWidget(rule);
    addPage(*layout, Page::progress, tr("Progress"), Icon::progress);
    addPage(*layout, Page::settings, tr("Settings"), Icon::settings);
    addPage(*layout, Page::help, tr("Help"), Icon::help);
    auto* learner = new LearnerButton(profiles);
    ButtonKeys::add(group_, learner);
    layout->addWidget(learner);

    connect(learner, &LearnerButton::learnersWanted, this, [this] { emit pageChosen(Page::progress); });
    connect(learner, &LearnerButton::otherWanted, this, &Rail::otherLearnerWanted);
    connect(&settings, &Settings::changed, this, &Rail::refreshMore);
    whenScaled(*more_, [this](Scale scale) { more_->setMinimumWidth(scale.space(72)); });
    refreshMore();
}

void Rail::addPage(QBoxLayout& place, Page page, const QString& label, Icon icon) {
    auto* button = new TileButton(qPrintable(pageNames[page] + QString("Page")), {}, icon, "page");
    setAccessibleRole(*button, QAccessible::PageTab);
    button->setText(label);
    button->setCheckable(true);
    onClick(button, [this, page] { emit pageChosen(page); });
    if (const QKeySequence keys = keysOf(Command::turnToPage).value(indexOf(page)); !keys.isEmpty()) {
        // The rail's, so that it works while More hides the button.
        connect(new QShortcut(keys, this), &QShortcut::activated, button, &QPushButton::click);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
    }
    addTile(place, *button);
    ButtonKeys::add(group_, button);
    buttons_[page] = button;
}

QWidget* Rail::makeMore() {
    more_ = new TileButton("more", {}, Icon::more, "page");
    onClick(more_, [this] { settings_.set(&Preferences::moreIsOpen, !settings_.get().moreIsOpen); });
    ButtonKeys::add(group_, more_);
    auto* layout = new QVBoxLayout(moreGroup_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    addTile(*layout, *more_);
    addPage(*layout, Page::openings, tr("Openings"), Icon::openings);
    addPage(*layout, Page::analyse, tr("Analyse"), Icon::analyse);
    addPage(*layout, Page::solve, tr("Solve"), Icon::solve);
    addPage(*layout, Page::classroom, tr("Class"), Icon::classroom);
    return moreGroup_;
}

void Rail::refreshMore() {
    const bool isOpen = settings_.get().moreIsOpen;
    more_->setText(isOpen ? tr("Less") : tr("More"));
    more_->setAccessibleName(isOpen ? tr("Fewer pages") : tr("More pages"));
    // The page that is on show always has its button.
    int shown = 0;
    for (const Page page : {Page::openings, Page::analyse, Page::solve, Page::classroom}) {
        const bool shows = isOpen || buttons_[page]->isChecked();
        buttons_[page]->setVisible(shows);
        shown += shows ? 1 : 0;
    }
    setRole(*moreGroup_, shown > 0 ? "railGroup" : "");
    qobject_cast<QBoxLayout*>(layout())->setStretchFactor(moreGroup_, 1 + shown);
}

void Rail::setCurrent(Page page) {
    buttons_[page]->setChecked(true);
    refreshMore();
    Announcer::say(*this, {labelOf(page)}, Announcer::Part::place);
}

} // namespace classmate
