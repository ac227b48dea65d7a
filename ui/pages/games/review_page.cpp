#include "ui/pages/games/review_page.h"

#include "ui/access/commands.h"
#include "ui/pages/games/kept_drawings.h"
#include "ui/pages/layouts.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/scenes.h"
#include "ui/pages/step_button.h"
#include "ui/theme/controls.h"

namespace classmate {

namespace {

constexpr int scoreBarGutter = 16;

} // namespace

ReviewPage::ReviewPage(AnalysisBoard& analysis, const PageContext& context)
    : analysis_(analysis), review_(analysis.review()), explorer_(context.session.explorer(Page::analyse)),
      settings_(context.settings), board_(new BoardWidget(context.theme)),
      bar_(new ScoreBar(context.theme, this)), header_(new ReviewHeader(review_, *board_, context.session)),
      opponent_(new OpponentCard(review_)), figures_(makeButton("figures", {}, "link")),
      showLines_(makeButton("showLines", tr("Best moves"), "link")), chances_(new ChancesCard(review_)),
      lines_(new LinesCard(analysis, context)), moves_(new MovesCard(review_, context.theme)),
      position_(new PositionCard(*this, context)), explored_(new ExplorerCard(explorer_, context.theme)),
      details_(new DetailsCard(review_)), first_(makeStepper("first", tr("First"), Icon::first)),
      back_(makeStepper("back", tr("Back"), Icon::previous)),
      next_(makeStepper("next", tr("Next"), Icon::next)), last_(makeStepper("last", tr("Last"), Icon::last)),
      nextMistake_(makeButton("nextMistake", tr("Next mistake"), "soft")) {
    setParts({header_, board_, makeSteppers(), makeCards(), nullptr, scoreBarGutter});
    bindKeys(context.sounds);
    connect(position_, &PositionCard::exerciseWanted, header_, &ReviewHeader::makeExercise);
    keepDrawings(*board_, review_);
    connect(&review_, &ReviewActivity::opened, this, [this] {
        isFlipped_ = false;
        tabs_->turnTo(*moves_);
        board_->clearSketch();
        refresh();
    });
    connect(&analysis_, &AnalysisBoard::changed, this, &ReviewPage::refresh);
    connect(&analysis_, &AnalysisBoard::deepened, this, &ReviewPage::refreshBoard);
    connect(header_, &ReviewHeader::flipWanted, this, &ReviewPage::flip);
    connect(lines_, &LinesCard::pointerMoved, this, &ReviewPage::refreshBoard);
    connect(moves_, &MovesCard::done, this, [this] { board_->setFocus(); });
    connect(&moves_->entry(), &MoveEntry::wanted, this, [this] { tabs_->turnTo(*moves_); });
    connect(details_, &DetailsCard::done, this, [this] { board_->setFocus(); });
    connectExplorer();
    refresh();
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
    layout->addLayout(steps);
    layout->addStretch();
    layout->addWidget(nextMistake_);
    return row;
}

QWidget* ReviewPage::makeCards() {
    topCard_->addWidget(notice_);
    topCard_->addWidget(opponent_);
    onClick(figures_, [this] { review_.setShowsFigures(!review_.showsFigures()); });
    onClick(showLines_, [this] { analysis_.setShowsLines(true); });
    tabs_->add("movesTab", tr("Moves"), moves_);
    tabs_->add("positionTab", tr("Position"), position_);
    tabs_->add("explorerTab", {}, explored_);
    details_->layout()->setContentsMargins(15, 12, 15, 12);
    tabs_->add("detailsTab", tr("Details"), details_);
    links_ = widgetOf(lineUp<WrappingRow>({{showLines_}, {}, {figures_}}, 16));
    QWidget* column =
        makeCardColumn({{topCard_}, {links_}, {chances_}, {accuracy_}, {lines_}, {tabs_, 1}}, 10);
    column->installEventFilter(this);
    return column;
}

bool ReviewPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && watched == lines_->parentWidget()) {
        fitLines();
    }
    return false;
}

void ReviewPage::fitLines() {
    const QWidget& column = *lines_->parentWidget();
    lines_->fitInto(column, column.parentWidget()->height());
}

void ReviewPage::connectExplorer() {
    connect(explored_, &ExplorerCard::moveChosen, this,
            [this](Move move) { board_->tryMove({move.from(), move.to(), move.promotion()}); });
    connect(explored_, &ExplorerCard::gameChosen, &review_, &ReviewActivity::openAt);
    // The tab says how many games there are, whichever card is on show.
    connect(tabs_, &TabCard::sightChanged, this,
            [this](bool areSeen) { explorer_.watch().setActive(areSeen, tabs_); });
    const auto countGames = [this] {
        const ExplorerActivity::Answer& answer = explorer_.answer();
        const bool areOwn = answer.scope.ownSide().has_value();
        const auto games = static_cast<int>(answer.found.visits.size());
        //: %L1 is the number of games that reach the position.
        tabs_->setLabel(*explored_, (areOwn ? tr("My games · %L1") : tr("Games · %L1")).arg(games));
    };
    connect(&explorer_, &ExplorerActivity::changed, this, countGames);
    countGames();
}

void ReviewPage::flip() {
    // A free analysis has no side but the one at the bottom.
    if (review_.isFree()) {
        review_.setSide(opposite(review_.side()));
    } else {
        isFlipped_ = !isFlipped_;
        refresh();
    }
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

void ReviewPage::refreshBoard() {
    const Notice notice = analysis_.notice();
    const Color bottom = isFlipped_ ? opposite(review_.side()) : review_.side();
    BoardScene shown = scene();
    const Marks pointed = review_.demonstration().frame() ? Marks() : lines_->pointedMarks();
    shown.marks = pointed.empty() ? notice.explanation.marks : pointed;
    board_->setBottom(bottom);
    board_->setScene(std::move(shown));
    bar_->show(analysis_.shownScore(), bottom);
    notice_->show(notice);
}

void ReviewPage::refresh() {
    const Game& game = review_.game();
    const NodeId node = review_.node();
    board_->setShowsCoordinates(settings_.get().coordinates);
    bar_->setVisible(review_.showsFigures());
    header_->refresh();
    refreshCards();
    refreshBoard();
    first_->setEnabled(node != NodeId::start || review_.retry());
    back_->setEnabled(node != NodeId::start);
    next_->setEnabled(game.next(node).has_value());
    last_->setEnabled(node != game.last());
    nextMistake_->setEnabled(review_.nextMistake().has_value());
}

void ReviewPage::refreshCards() {
    if (review_.proposal() && topCard_->currentWidget() != opponent_) {
        topCard_->setCurrentWidget(opponent_);
        opponent_->ask(settings_.get().engines.keys());
    } else if (!review_.proposal() && topCard_->currentWidget() == opponent_) {
        board_->setFocus();
        topCard_->setCurrentWidget(notice_);
    }
    refreshFigures();
    refreshTabs();
}

void ReviewPage::refreshTabs() {
    tabs_->setShowsTabs(review_.showsFigures() && !review_.retry() && !review_.correction().isActive());
    moves_->refresh(settings_.get().pieceNames);
    position_->show(review_.game(), review_.node());
    if (std::exchange(exploredSide_, review_.side()) != review_.side()) {
        explorer_.followSide(review_.side());
    }
    explorer_.setPosition(review_.game().historyAt(review_.node()));
}

void ReviewPage::refreshFigures() {
    const auto moves = review_.analysis().moves();
    const bool showsFigures = review_.showsFigures();
    const bool showsLines = analysis_.showsLines();
    const bool isTyping = review_.editor().isTranscribing();
    const bool hasMoves = review_.game().next(NodeId::start) && !review_.correction().isActive() && !isTyping;
    const bool hasSwitch =
        !review_.isAnalysing() && !review_.correction().isActive() && !review_.game().diagram();
    const bool offersLines = showsFigures && !showsLines && hasMoves && !review_.retry();
    figures_->setVisible(hasSwitch);
    figures_->setText(showsFigures ? tr("Hide the graph and the numbers")
                                   : tr("Show the graph and the numbers"));
    showLines_->setVisible(offersLines);
    links_->setVisible(hasSwitch || offersLines);
    const bool hasFailed = review_.analysis().failure().has_value();
    chances_->setVisible(hasMoves && (showsLines ? hasFailed : moves.empty() || showsFigures));
    chances_->refresh();
    accuracy_->setVisible(!moves.empty() && showsFigures && !showsLines && !isTyping);
    accuracy_->show(review_.game(), moves, review_.visited().value_or(Profile()).name);
    lines_->setVisible(showsLines);
    notice_->setLeastHeight(showsLines ? 172 : 210);
}

void ReviewPage::arranged() {
    const Scale scale = Scale::of(*this);
    bar_->setGeometry(board_->x() - scale.space(34), board_->y(), scale.space(29), board_->height());
    header_->fitWidth(board_->width());
    const bool isCompact = height() < scale.text(760);
    chances_->setCompact(isCompact);
    accuracy_->setCompact(isCompact);
    moves_->setCompact(isCompact);
    fitLines();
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
        if (!board_->cancelGesture() && !review_.stepOut() && !review_.isAnalysing()) {
            review_.close();
        }
    });
}

} // namespace classmate
