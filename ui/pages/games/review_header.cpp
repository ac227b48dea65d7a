#include "ui/pages/games/review_header.h"

#include "core/session/on_show.h"
#include "ui/access/commands.h"
#include "ui/pages/for_teachers.h"
#include "ui/pages/games/export_menu.h"
#include "ui/pages/games/review_words.h"
#include "ui/pages/layouts.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"

namespace classmate {

namespace {

ToNewExercise exerciseAt(const Game& game, NodeId node) {
    const History history = game.historyAt(node);
    ToNewExercise wanted{history.start(), {history.moves().begin(), history.moves().end()}};
    if (const auto next = game.next(node)) {
        wanted.onward = {game.move(*next)};
    }
    return wanted;
}

} // namespace

ReviewHeader::ReviewHeader(ReviewActivity& review, const BoardWidget& board, Session& session)
    : review_(review), name_(makeParagraph("name")), facts_(makeParagraph("note")),
      close_(makeButton("closeGame", {}, "link")), new_(makeButton("newAnalysis", tr("New"), "link")),
      present_(makeButton("present", {}, "link")) {
    QPushButton* flip = makeButton("flip", tr("Flip"), "link");
    QPushButton* exports = makeButton("export", tr("Export"), "link");
    auto* menu = new ExportMenu(review_, board, this);
    const auto presentGame = [&session, &board] { presentWhatIsOnShow(session, board.squares().bottom()); };
    present_->setAccessibleName(tr("Present on the whole screen"));
    present_->setToolTip(present_->accessibleName() + " · " + keyNameOf(Command::present));
    setIcon(*present_, Icon::present);
    onClick(present_, presentGame);
    menu->addSeparator();
    menu->addAction(present_->accessibleName() + '\t' + keyNameOf(Command::present), presentGame)
        ->setObjectName("presentGame");
    exercise_ = menu->addAction(tr("Make this an exercise"),
                                [this, &session] { session.go(exerciseAt(review_.game(), review_.node())); });
    exercise_->setObjectName("makeExercise");
    keepFromPupils(*exercise_, session.profiles());
    onClick(close_, [this] { review_.close(); }, keysOf(Command::back));
    onClick(new_, [&session] { session.go(ToAnalysis{}); }, keysOf(Command::startNew));
    onClick(flip, [this] { emit flipWanted(); }, keysOf(Command::flip));
    onClick(
        exports, [menu, exports] { menu->popup(exports->mapToGlobal(exports->rect().bottomLeft())); },
        keysOf(Command::exportGame));
    new_->setAccessibleDescription(tr("Start a new analysis"));

    name_->setObjectName("reviewHeading");
    facts_->setObjectName("reviewFacts");
    for (QLabel* label : {name_, facts_}) {
        label->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    }
    heading_ = widgetOf(lineUp<QHBoxLayout>({{opponent_}, {name_}, {facts_, 1}}, 8));
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(18);
    grid_->setVerticalSpacing(0);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(close_, 0, 0);
    grid_->addWidget(heading_, 0, 1);
    grid_->addLayout(lineUp<QHBoxLayout>({{new_}, {flip}, {exports}, {present_}}, 18), 0, 2);
    whenScaled(*this, [this](Scale /*scale*/) { refresh(); });
}

void ReviewHeader::refresh() {
    const auto [name, facts] = headingPartsOf(review_.game(), review_.visited().value_or(Profile()).name);
    close_->setText(review_.visited() ? tr("‹ Class") : tr("‹ Games"));
    // Names come from files, and may be of any length.
    name_->setText(name_->fontMetrics().elidedText(name, Qt::ElideRight, Scale::of(*this).text(420)));
    // Qt would break even a short name, to make it squarer.
    name_->setWordWrap(name_->fontMetrics().horizontalAdvance(name_->text()) > Scale::of(*this).space(220));
    facts_->setText(facts_->fontMetrics().elidedText(facts, Qt::ElideRight, Scale::of(*this).text(420)));
    exercise_->setEnabled(!review_.game().diagram());
    new_->setVisible(review_.isAnalysing());
    showOpponent();
}

void ReviewHeader::showOpponent() {
    const auto setup = setupOf(review_.game());
    const Player computer =
        setup && setup->learner() ? setup->players[opposite(*setup->learner())] : Player();
    const bool isAnimal =
        computer && computer->kind() == OpponentSpec::Kind::level && !Theme::of(*this).isPlain();
    opponent_->setVisible(isAnimal);
    if (isAnimal) {
        QPixmap picture =
            Art::opponent(computer->number()).pixmap(qRound(Scale::of(*this).space(34) * devicePixelRatio()));
        picture.setDevicePixelRatio(devicePixelRatio());
        opponent_->setPixmap(picture);
    }
}

void ReviewHeader::fitWidth(int width) {
    const bool isBetween = width >= Scale::of(*this).text(540);
    // The menu under Export has it too.
    present_->setVisible(isBetween);
    if (isBetween != (grid_->itemAtPosition(0, 1) != nullptr)) {
        grid_->removeWidget(heading_);
        isBetween ? grid_->addWidget(heading_, 0, 1) : grid_->addWidget(heading_, 1, 0, 1, 3);
    }
}

} // namespace classmate
