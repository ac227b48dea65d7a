#include "ui/pages/games/review_page.h"

#include "core/activities/games/review_notices.h"
#include "ui/access/commands.h"
#include "ui/pages/games/export_menu.h"
#include "ui/pages/games/kept_drawings.h"
#include "ui/pages/games/review_words.h"
#include "ui/pages/layouts.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/scenes.h"
#include "ui/theme/controls.h"

namespace classmate {

ReviewPage::ReviewPage(ReviewActivity& review, const PageContext& context)
    : review_(review), settings_(context.settings), board_(new BoardWidget(context.theme)),
      bar_(new ScoreBar(context.theme, this)), heading_(makeParagraph("name")),
      opponent_(new OpponentCard(review)), figures_(makeButton("figures", {}, "link")),
      chances_(new ChancesCard(review)), moves_(new MovesCard(review, context.theme)),
      first_(makeButton("first", tr("First"))), back_(makeButton("back", tr("Back"))),
      next_(makeButton("next", tr("Next"))), last_(makeButton("last", tr("Last"))),
      nextMistake_(makeButton("nextMistake", tr("Next mistake"), "soft")) {
    setParts({makeHeader(), board_, makeSteppers(), makeCards()});
    bindKeys(context.sounds);
    keepDrawings(*board_, review_);
    connect(&review_, &ReviewActivity::opened, this, [this] {
        isFlipped_ = false;
        board_->clearSketch();
        refresh();
    });
    connect(&review_, &ReviewActivity::changed, this, &ReviewPage::refresh);
    connect(&settings_, &Settings::changed, this, &ReviewPage::refresh);
    connect(moves_, &MovesCard::done, this, [this] { board_->setFocus(); });
    refresh();
}

QWidget* ReviewPage::makeHeader() {
    QPushButton* close = makeButton("closeGame", tr("‹ Games"), "link");
    QPushButton* flip = makeButton("flip", tr("Flip"), "link");
    QPushButton* exports = makeButton("export", tr("Export"), "link");
    auto* menu = new ExportMenu(review_, *board_, this);
    onClick(close, [this] { review_.close(); });
    onClick(
        flip,
        [this] {
            isFlipped_ = !isFlipped_;
            refresh();
        },
        keysOf(Command::flip));
    onClick(
        exports, [menu, exports] { menu->popup(exports->mapToGlobal(exports->rect().bottomLeft())); },
        keysOf(Command::exportGame));
    heading_->setObjectName("reviewHeading");

    heading_->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    auto* header = new QWidget;
    header->setLayout(header_);
    header_->setContentsMargins(0, 0, 0, 0);
    header_->setHorizontalSpacing(18);
    header_->setVerticalSpacing(0);
    header_->setColumnStretch(1, 1);
    header_->addWidget(close, 0, 0);
    header_->addWidget(heading_, 0, 1);
    header_->addWidget(flip, 0, 2);
    header_->addWidget(exports, 0, 3);
    return header;
}

QWidget* ReviewPage::makeSteppers() {
    onClick(first_, [this] { review_.goTo(NodeId::start); });
    onClick(back_, [this] { review_.back(); });
    onClick(next_, [this] { review_.forward(); });
    onClick(last_, [this] { review_.goTo(review_.game().last()); });
    onClick(nextMistake_, [this] { review_.goToPly(*review_.nextMistake()); }, keysOf(Command::nextMistake));

    auto* row = new QWidget;
    auto* layout = new WrappingRow(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    auto* steps = new QHBoxLayout;
    for (QPushButton* button : {first_, back_, next_, last_}) {
        steps->addWidget(button);
    }
    layout->addLayout(steps, 2);
    layout->addWidget(nextMistake_, 1);
    return row;
}

QWidget* ReviewPage::makeCards() {
    opponent_->hide();
    onClick(figures_, [this] { review_.setShowsFigures(!review_.showsFigures()); });
    return makeCardColumn({{notice_},
                           {opponent_},
                           {lineUp<QHBoxLayout>({{}, {figures_}})},
                           {chances_},
                           {accuracy_},
                           {moves_, 1}},
                          10);
}

BoardScene ReviewPage::scene() const {
    if (review_.game().diagram()) {
        return sceneAt(review_.game(), NodeId::start);
    }
    BoardScene scene = sceneOf(review_.shownPosition(), review_.shownMove());
    if (review_.takesMoves()) {
        scene.options = moveOptionsFor(review_.shownPosition());
        scene.showsDestinations = settings_.get().info != InfoMode::off;
    }
    return scene;
}

void ReviewPage::refresh() {
    const Game& game = review_.game();
    const NodeId node = review_.node();
    const Notice notice = reviewNotice(review_);
    const Color bottom = isFlipped_ ? opposite(review_.side()) : review_.side();
    BoardScene shown = scene();
    shown.marks = notice.explanation.marks;
    board_->setBottom(bottom);
    board_->setScene(std::move(shown));
    board_->setShowsCoordinates(settings_.get().coordinates);
    bar_->setVisible(review_.showsFigures());
    bar_->show(review_.shownScore(), bottom);
    // Names come from files, and may be of any length.
    heading_->setText(
        heading_->fontMetrics().elidedText(headingOf(game), Qt::ElideRight, Scale::of(*this).text(640)));
    refreshCards(notice);
    first_->setEnabled(node != NodeId::start || review_.retry());
    back_->setEnabled(node != NodeId::start);
    next_->setEnabled(game.next(node).has_value());
    last_->setEnabled(node != game.last());
    nextMistake_->setEnabled(review_.nextMistake().has_value());
}

void ReviewPage::refreshCards(const Notice& notice) {
    if (review_.proposal() && opponent_->isHidden()) {
        opponent_->ask(settings_.get().engines.keys());
    } else if (!review_.proposal() && !opponent_->isHidden()) {
        board_->setFocus();
        opponent_->hide();
    }
    notice_->setVisible(!review_.proposal());
    notice_->show(notice);

    const auto moves = review_.analysis().moves();
    const bool showsFigures = review_.showsFigures();
    figures_->setVisible(!moves.empty());
    figures_->setText(showsFigures ? tr("Hide the graph and the numbers")
                                   : tr("Show the graph and the numbers"));
    chances_->setVisible(review_.game().next(NodeId::start) && !review_.correction().isActive() &&
                         (moves.empty() || showsFigures));
    chances_->refresh();
    accuracy_->setVisible(!moves.empty() && showsFigures);
    accuracy_->show(review_.game(), moves);
    moves_->refresh(settings_.get().pieceNames);
}

void ReviewPage::arranged() {
    const Scale scale = Scale::of(*this);
    bar_->setGeometry(board_->x() - scale.space(16), board_->y(), scale.space(11), board_->height());
    // Between the links if there is room, and else under them.
    const bool isBetween = board_->width() >= scale.text(460);
    if (header_->itemAtPosition(0, 1) ? !isBetween : isBetween) {
        header_->removeWidget(heading_);
        isBetween ? header_->addWidget(heading_, 0, 1) : header_->addWidget(heading_, 1, 0, 1, 4);
    }
    const bool isCompact = height() < scale.text(760);
    chances_->setCompact(isCompact);
    accuracy_->setCompact(isCompact);
    moves_->setCompact(isCompact);
}

void ReviewPage::bindKeys(Sounds& sounds) {
    auto* keys = new PageKeys(*this, *board_, *notice_);
    keys->takeMoves(review_.input(), moves_->entry(), sounds);
    keys->on(Command::stepBack, [this] { back_->click(); });
    keys->on(Command::stepForward, [this] { next_->click(); });
    keys->on(Command::firstMove, [this] { first_->click(); });
    keys->on(Command::lastMove, [this] { last_->click(); });
    keys->on(Command::lineAbove, [this] { review_.editor().goToAlternative(-1); });
    keys->on(Command::lineBelow, [this] { review_.editor().goToAlternative(1); });
    keys->on(Command::cancel, [this] {
        if (!board_->cancelGesture() && !review_.stepOut()) {
            review_.close();
        }
    });
}

} // namespace classmate
