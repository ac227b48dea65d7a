#include "ui/pages/explorer/explorer_card.h"

#include "core/rules/legal_moves.h"
#include "core/storage/collections.h"
#include "ui/pages/explorer/explored_moves.h"
#include "ui/pages/explorer/visit_rows.h"

namespace classmate {
namespace {

QString titleOfScope(const GameScope& scope) {
    switch (scope.kind) {
    case GameScope::Kind::ownAsWhite: return ExplorerCard::tr("My games as White");
    case GameScope::Kind::ownAsBlack: return ExplorerCard::tr("My games as Black");
    case GameScope::Kind::collection: return titleOfCollection(scope.collection);
    default: return ExplorerCard::tr("All games");
    }
}

} // namespace

ExplorerCard::ExplorerCard(ExplorerActivity& explorer, const Theme& theme)
    : explorer_(explorer), moves_(new ExploredMoves(explorer.answer(), theme)),
      games_(new VisitRows(explorer, theme)) {
    setRole(*this, "card");
    scope_->setAccessibleName(tr("Which games"));
    rating_->setAccessibleName(tr("The players’ rating"));
    remark_->setObjectName("explorerRemark");
    for (int rating = ExplorerActivity::lowestRating; rating <= ExplorerActivity::highestRating;
         rating += ExplorerActivity::ratingStep) {
        rating_->addItem(tr("Rating %1").arg(rating), rating);
    }
    auto* header = new WrappingRow;
    header->setSpacing(8);
    header->addWidget(scope_, 1);
    header->addWidget(rating_);
    header->addWidget(turn_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 6);
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addLayout(indented(remark_));
    layout->addWidget(moves_, 1);
    layout->addWidget(games_, 1);
    connectControls();
    refresh();
}

void ExplorerCard::connectControls() {
    connect(&explorer_, &ExplorerActivity::changed, this, &ExplorerCard::refresh);
    connect(scope_, &QComboBox::activated, this, [this](int index) { explorer_.setScope(scopes_[index]); });
    connect(rating_, &QComboBox::activated, this,
            [this] { explorer_.setRating(rating_->currentData().toInt()); });
    onClick(turn_, [this] {
        wantsGames_ = !wantsGames_;
        refresh();
    });
    connect(moves_, &ResultRows::rowChosen, this, [this](int row) {
        if (explorer_.isAtPosition()) {
            emit moveChosen(moves_->moveAt(row));
        }
    });
    connect(games_, &ResultRows::rowChosen, this, [this](int row) {
        const Visit visit = explorer_.answer().found.visits[row];
        emit gameChosen(visit.game, visit.ply);
    });
}

void ExplorerCard::refresh() {
    const ExplorerActivity::Answer& answer = explorer_.answer();
    const auto games = static_cast<int>(answer.found.visits.size());
    const bool showsGames = wantsGames_ && games > 0;
    const bool isNew = std::exchange(shown_, std::pair(answer.position, answer.scope)) != shown_;
    moves_->refresh(isNew);
    games_->refresh(isNew);
    refreshScopes();
    rating_->setCurrentIndex(rating_->findData(explorer_.rating()));
    turn_->setText(showsGames ? tr("‹ Moves") : tr("%Ln game(s) ›", nullptr, games));

    const bool isEstimate = !showsGames && !answer.estimate.empty();
    QStringList remarks{explorer_.watch().caveat(), showsGames ? QString() : remark()};
    remarks.removeAll(QString());
    remark_->setText(remarks.join(' '));
    remark_->setHidden(remarks.isEmpty());
    // The list that comes is shown first, so that it can take the keyboard from what goes.
    ResultRows* rows = showsGames ? static_cast<ResultRows*>(games_) : moves_;
    rows->show();
    const auto showIf = [rows](QWidget* widget, bool isShown) {
        if (!isShown && widget->hasFocus()) {
            rows->setFocus();
        }
        widget->setVisible(isShown);
    };
    showIf(rating_, isEstimate);
    showIf(turn_, games > 0);
    showIf(moves_, !showsGames);
    showIf(games_, showsGames);
}

void ExplorerCard::refreshScopes() {
    std::vector scopes{GameScope::ownAs(Color::white), GameScope::ownAs(Color::black),
                       GameScope{GameScope::Kind::library}};
    for (const QString& name : explorer_.collections()) {
        scopes.push_back({GameScope::Kind::collection, name});
    }
    if (scopes != scopes_) {
        scopes_ = std::move(scopes);
        scope_->clear();
        for (const GameScope& scope : scopes_) {
            scope_->addItem(titleOfScope(scope));
        }
    }
    scope_->setCurrentIndex(
        static_cast<int>(std::ranges::find(scopes_, explorer_.scope()) - scopes_.begin()));
}

QString ExplorerCard::remark() const {
    const ExplorerActivity::Answer& answer = explorer_.answer();
    if (!answer.failure.isEmpty()) {
        return tr("The games could not be searched: %1").arg(answer.failure);
    }
    if (!answer.estimate.empty()) {
        return tr("No game goes on from here. This is an estimate of what people would play.");
    }
    return countLegalMoves(answer.position) == 0 ? tr("There is no move from here.") : QString();
}

void ExplorerCard::showEvent(QShowEvent* event) {
    explorer_.watch().setActive(true, this);
    QFrame::showEvent(event);
}

void ExplorerCard::hideEvent(QHideEvent* event) {
    explorer_.watch().setActive(false, this);
    QFrame::hideEvent(event);
}

} // namespace classmate
