#include "ui/pages/games/chances_card.h"

#include "core/players/player_words.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

ChancesCard::ChancesCard(ReviewActivity& review)
    : review_(review), caption_(makeLabel("caption")), failure_(makeParagraph("error")),
      cancel_(makeButton("cancelAnalysis", tr("Cancel"), "link")),
      analyse_(makeButton("analyse", tr("Analyse"), "link")) {
    setRole(*this, "card");
    failure_->setObjectName("reviewFailure");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Analysis"));
    auto* heading = new WrappingRow;
    heading->addWidget(caption_, 1);
    heading->addWidget(cancel_);
    heading->addWidget(analyse_);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addWidget(failure_);
    layout->addWidget(progress_);
    layout->addWidget(graph_, 1);

    onClick(cancel_, [this] { review_.analysis().cancel(); });
    onClick(analyse_, [this] { review_.analysis().start(); });
    connect(graph_, &ChancesGraph::chosen, this, [this](std::size_t plies) {
        plies == 0 ? review_.goTo(NodeId::start) : review_.goToPly(plies - 1);
    });
}

void ChancesCard::setCompact(bool compact) {
    isCompact_ = compact;
    changeMargins(*layout(), compact ? QMargins(10, 8, 10, 8) : QMargins(15, 12, 15, 15));
    setMinimumHeight(Scale::of(*this).space(compact ? 66 : 150));
    refresh();
}

void ChancesCard::refresh() {
    using enum GameAnalysis::State;
    const GameAnalysis& analysis = review_.analysis();
    const Table<GameAnalysis::State, QString, 3> captions{{tr("The game has not been analysed"),
                                                           tr("The coach is going through the game…"),
                                                           tr("Winning chances")}};
    caption_->setText(captions[analysis.state()]);
    caption_->setVisible(analysis.state() != done || !isCompact_);
    failure_->setText(analysis.failure() ? describe(*analysis.failure()) : QString());
    failure_->setVisible(analysis.failure().has_value());
    cancel_->setVisible(analysis.state() == running);
    analyse_->setVisible(analysis.state() == cancelled);
    progress_->setVisible(analysis.state() == running);
    progress_->setValue(analysis.percentDone());
    graph_->setVisible(analysis.state() == done);
    const auto ply = review_.plyOf(review_.node());
    std::optional<std::size_t> marked;
    if (ply || review_.node() == NodeId::start) {
        marked = ply ? *ply + 1 : 0;
    }
    graph_->show(analysis.moves(), marked);
}

} // namespace classmate
