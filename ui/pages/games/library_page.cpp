#include "ui/pages/games/library_page.h"

#include "ui/access/commands.h"
#include "ui/access/live_text.h"
#include "ui/pages/games/backlog_strip.h"
#include "ui/pages/games/message_strip.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QBoxLayout>

namespace classmate {

LibraryPage::LibraryPage(LibraryActivity& library, BackgroundReview& reviews, const Theme& theme,
                         const Environment& environment)
    : library_(library), names_(new NamesCard(library.names())),
      filters_(new FilterBar(library, environment)), rows_(new GameRows(library, theme)),
      empty_(makeParagraph("aside")), count_(makeLabel("note")),
      exportListed_(makeButton("exportListed", tr("Export these…"), "link")),
      deleteListed_(makeButton("deleteListed", tr("Delete these"), "link")),
      restoreListed_(makeButton("restoreListed", tr("Bring these back"), "link")),
      eraseListed_(makeButton("eraseListed", tr("Erase these for good"), "link")) {
    empty_->setAlignment(Qt::AlignCenter);
    makeLive(*empty_);
    makeLive(*count_);
    QFrame* card = makeCard();
    auto* cardLayout = new QVBoxLayout(card);
    cardLayout->setContentsMargins(8, 8, 8, 8);
    cardLayout->addWidget(rows_);
    cardLayout->addWidget(empty_);

    auto* content = new QVBoxLayout;
    content->setSpacing(10);
    content->addLayout(makeHeader());
    content->addWidget(names_);
    content->addWidget(filters_);
    auto* messages = new MessageStrip(library);
    content->addWidget(messages);
    content->addWidget(card, 1);
    auto* backlog = new BacklogStrip(reviews);
    content->addWidget(backlog);
    content->addLayout(makeFooter());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeCenteredPage(content));
    setFocusProxy(rows_);

    connect(&library_, &LibraryActivity::listed, this, &LibraryPage::refresh);
    connect(rows_, &GameRows::gameChosen, this,
            [this](GameId id) { emit gameChosen(id, library_.pliesToSought(id)); });
    connect(rows_, &GameRows::moveWanted, this, [this](GameId id) {
        library_.filter().shelf == GameFilter::Shelf::bin ? library_.restore({id}) : library_.remove({id});
    });
    onKeys(*this, Command::undo, [this] {
        if (auto* undo = findChild<QPushButton*>("undoDelete"); undo && undo->isVisible()) {
            undo->click();
        }
    });
    connect(names_, &NamesCard::left, rows_, qOverload<>(&QWidget::setFocus));
    // A small window has no room for both.
    connect(&library_.names(), &PlayerNames::changed, this,
            [this] { filters_->setHidden(names_->isOpen()); });
    names_->refresh();
    messages->refresh();
    backlog->refresh();
    refresh();
}

QLayout* LibraryPage::makeHeader() {
    QPushButton* paste = makeButton("paste", tr("Paste a game"));
    QPushButton* importFiles = makeButton("import", tr("Import…"), "primary");
    QPushButton* setUp = makeButton("setUpPosition", tr("Set up a position"));
    QPushButton* getGames = makeButton("getMyGames", tr("Get my games"));
    onClick(getGames, [this] { names_->setOpen(!names_->isOpen()); });
    onClick(setUp, [this] { emit editorWanted(); });
    onClick(paste, [this] { emit pasteWanted(); });
    paste->setToolTip(tr("PGN or FEN that you have copied"));
    const auto ask = [this] {
        askWhatToOpen(*this, {tr("Chess games"), {"pgn", "txt", "pl", "fen", "zip", "gz", "bz2", "zst"}},
                      [this](const QString& path) { library_.openFile(path); });
    };
    onClick(importFiles, ask, keysOf(Command::open));
    auto* header = new WrappingRow;
    header->setSpacing(8);
    header->addWidget(makeLabel("pageTitle", tr("Games")), 1);
    header->addWidget(setUp);
    header->addWidget(paste);
    header->addWidget(getGames);
    header->addWidget(importFiles);
    return header;
}

QLayout* LibraryPage::makeFooter() {
    count_->setObjectName("gameCount");
    onClick(exportListed_, [this] {
        askWhereToSave(*this, tr("Games"), {tr("PGN files"), {"pgn"}},
                       [this](const QString& path) { library_.exportListed(path); });
    });
    onClick(deleteListed_, [this] { library_.remove(library_.games()); });
    onClick(restoreListed_, [this] { library_.restore(library_.games()); });
    onClick(eraseListed_, [this] { library_.eraseListed(); });
    auto* footer = new WrappingRow;
    footer->setSpacing(18);
    footer->addWidget(count_, 1);
    for (QPushButton* button : {exportListed_, deleteListed_, restoreListed_, eraseListed_}) {
        footer->addWidget(button);
    }
    return footer;
}

bool LibraryPage::isNarrowed() const {
    const GameFilter& filter = library_.filter();
    return filter !=
           GameFilter{.profile = filter.profile, .collection = filter.collection, .order = filter.order};
}

void LibraryPage::refresh() {
    const auto count = static_cast<int>(library_.games().size());
    const bool isBin = library_.filter().shelf == GameFilter::Shelf::bin;
    filters_->refresh();
    rows_->refresh();
    // The list keeps the keyboard even while it is empty.
    rows_->setMaximumHeight(count > 0 ? QWIDGETSIZE_MAX : 0);
    empty_->setVisible(count == 0);
    if (const auto position = positionSought(library_.filter().search); position && !position->has_value()) {
        empty_->setText(position->error());
    } else if (library_.isUpToDate()) {
        empty_->setText(isNarrowed() ? tr("There are no such games.")
                                     : tr("No games yet. Each game that you play is saved here.\nYou can "
                                          "also drop a PGN file on this window."));
    }
    count_->setText(count > 0 ? tr("%Ln game(s)", nullptr, count) : QString());
    exportListed_->setVisible(count > 0 && !isBin);
    deleteListed_->setVisible(count > 0 && !isBin && isNarrowed());
    restoreListed_->setVisible(count > 0 && isBin);
    eraseListed_->setVisible(count > 0 && isBin);
}

} // namespace classmate
