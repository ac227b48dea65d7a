#include "ui/pages/games/opponent_card.h"

#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

OpponentCard::OpponentCard(ReviewActivity& review) : review_(review) {
    setRole(*this, "card");
    setAccessibleName(tr("Who should play against you?"));
    QPushButton* begin = makeButton("startPlayingOn", tr("Start the game"), "primary");
    QPushButton* cancel = makeButton("cancelPlayingOn", tr("Cancel"));
    onClick(begin, [this] { start(); });
    onClick(cancel, [this] { review_.stepOut(); });
    setLayout(lineUp<QVBoxLayout>({{makeParagraph("title", accessibleName())},
                                   {pickers_[Color::white]},
                                   {pickers_[Color::black]},
                                   {lineUp<WrappingRow>({{begin, 2}, {cancel, 1}}, 8)}},
                                  12));
    layout()->setContentsMargins(15, 13, 15, 15);
}

void OpponentCard::ask(const QStringList& engineNames) {
    const GameSetup& proposal = *review_.proposal();
    const Color opponent = opposite(*proposal.learner());
    for (const Color color : bothColors) {
        pickers_[color]->show(proposal.players[color], engineNames);
        pickers_[color]->setVisible(color == opponent);
    }
    pickers_[opponent]->setFocus();
    scrollIntoView(*this);
}

void OpponentCard::start() {
    GameSetup setup = *review_.proposal();
    setup.players = {{pickers_[Color::white]->player(), pickers_[Color::black]->player()}};
    review_.playOn(setup);
}

} // namespace classmate
