#include "ui/pages/games_page.h"

#include "ui/theme/controls.h"

#include <QFileInfo>

namespace classmate {

GamesPage::GamesPage(QString folder, const PageContext& context)
    : folder_(std::move(folder)), title_(makeLabel("pageTitle")), note_(makeParagraph("aside")),
      alert_(makeParagraph("alert")), rows_(new GameRows(context.theme)),
      reviewPage_(new ReviewPage(review_, context)) {
    addWidget(makeListPage());
    addWidget(reviewPage_);
    connect(&list_, &GameList::loaded, this, &GamesPage::receive);
    connect(rows_, &GameRows::gameChosen, &review_, &ReviewActivity::open);
    connect(&review_, &ReviewActivity::failed, this, &GamesPage::showError);
    connect(&review_, &ReviewActivity::opened, this, [this] {
        setCurrentWidget(reviewPage_);
        if (isVisible()) {
            reviewPage_->setFocus();
        }
    });
    connect(reviewPage_, &ReviewPage::closed, this,
            [this] { listedFile_.isEmpty() || rows_->rowCount() < 2 ? showSavedGames() : showList(); });
    connect(reviewPage_, &ReviewPage::continueWanted, this,
            [this] { emit continueWanted(review_.game(), review_.node(), review_.source().path); });
}

QWidget* GamesPage::makeListPage() {
    alert_->setObjectName("gamesAlert");
    QFrame* card = makeCard();
    auto* cardLayout = new QVBoxLayout(card);
    cardLayout->setContentsMargins(8, 8, 8, 8);
    cardLayout->addWidget(rows_);

    auto* content = new QVBoxLayout;
    content->setSpacing(0);
    content->addWidget(title_);
    content->addWidget(note_);
    content->addSpacing(14);
    content->addWidget(alert_);
    content->addWidget(card, 1);
    return makeCenteredPage(content);
}

void GamesPage::showSavedGames() {
    listedFile_.clear();
    title_->setText(tr("Games"));
    showList();
    list_.loadFolder(folder_);
}

void GamesPage::openFile(const QString& path) {
    listedFile_ = path;
    title_->setText(QFileInfo(path).fileName());
    note_->setText(tr("Reading the file…"));
    rows_->show({});
    showList();
    list_.loadFile(path);
}

void GamesPage::showList() {
    alert_->hide();
    setCurrentIndex(0);
    rows_->setFocus();
}

void GamesPage::receive(const std::vector<GameSummary>& games) {
    const auto count = static_cast<int>(games.size());
    rows_->show(games);
    if (!listedFile_.isEmpty()) {
        note_->setText(tr("This file holds %n game(s). Pick one to step through it.", nullptr, count));
        if (count == 1) {
            review_.open(games.front().source);
        }
    } else if (games.empty()) {
        note_->setText(tr("No games yet. Each game that you play is saved here, after every move."));
    } else {
        note_->setText(
            tr("Each game is saved after every move. Pick one to step through it, or to play on."));
    }
}

void GamesPage::showError(const QString& cause) {
    if (!listedFile_.isEmpty() && rows_->rowCount() < 2) {
        showSavedGames();
    }
    alert_->setText(cause);
    alert_->show();
}

} // namespace classmate
