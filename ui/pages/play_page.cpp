#include "ui/pages/play_page.h"

#include "core/activities/play/coach_notices.h"
#include "core/activities/roster/reception.h"
#include "core/openings/openings.h"
#include "core/session/guidance.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/scenes.h"
#include "ui/theme/controls.h"

namespace classmate {

PlayPage::PlayPage(PlayCoach& coach, const PageContext& context)
    : session_(context.session), coach_(coach), play_(coach.play()), settings_(context.settings),
      profiles_(context.session.profiles()), board_(new BoardWidget(context.theme)),
      topBar_(new PlayerBar(context.theme)), bottomBar_(new PlayerBar(context.theme)),
      opening_(makeParagraph("note")), moves_(new MoveRows(context.theme)),
      legend_(new SafetyLegend(context.theme)), info_(new InfoCard(context.theme)),
      controls_(new PlayControls(coach, context.settings, this)) {
    column_->addWidget(makeCards());
    column_->addWidget(form_);
    setParts({topBar_, board_, bottomBar_, column_, controls_->mainRow()});
    connectGestures();
    bindKeys(context.sounds);

    connect(&play_, &PlayActivity::changed, this, &PlayPage::refresh);
    connect(&coach_, &PlayCoach::changed, this, &PlayPage::refresh);
    connect(&play_.scores(), &CandidateScores::updated, this, &PlayPage::refreshScores);
    connect(&play_.timer(), &GameTimer::ticked, this, &PlayPage::refreshClocks);
    connect(&play_.game(), &PlayedGame::started, this, [this] {
        board_->cancelGesture();
        board_->setBottom(play_.record().setup().learner().value_or(Color::white));
        showForm(false);
    });
    board_->setBottom(play_.record().setup().learner().value_or(Color::white));
}

PlayPage::~PlayPage() {
    play_.disconnect(this);
    play_.setAway(true);
}

QWidget* PlayPage::makeCards() {
    auto* heading = new QHBoxLayout;
    opening_->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    heading->setSpacing(10);
    heading->addWidget(makeLabel("name", tr("Moves")));
    heading->addWidget(opening_, 1);
    heading->addWidget(entry_);
    QFrame* movesCard = makeCard();
    auto* movesLayout = new QVBoxLayout(movesCard);
    movesLayout->setContentsMargins(15, 8, 15, 8);
    movesLayout->setSpacing(4);
    movesLayout->addLayout(heading);
    movesLayout->addWidget(moves_, 1);
    movesLayout->addWidget(legend_);
    movesLayout->addWidget(controls_->gameRow());

    auto* cards = new QWidget;
    cards->setLayout(cards_);
    cards_->setContentsMargins(0, 0, 0, 0);
    cards_->setSpacing(12);
    cards_->addWidget(notice_);
    cards_->addWidget(movesCard, 4);
    cards_->addWidget(info_, 6);
    return cards;
}

void PlayPage::connectGestures() {
    connect(board_, &BoardWidget::moveTried, this, [this] { showForm(false); });
    connect(&info_->list(), &CandidateList::pointerMoved, this, &PlayPage::refreshBoard);
    connect(&info_->list(), &CandidateList::chosen, this,
            [this](Move move) { coach_.questions().whyNot(move); });
    connect(board_, &BoardWidget::pieceSelected, this, [this] { showForm(false); });
    connect(&play_.game(), &PlayedGame::advanced, board_, &BoardWidget::clearSketch);
    connect(moves_, &MoveRows::moveClicked, this, &PlayPage::view);
    connect(controls_, &PlayControls::flipWanted, this,
            [this] { setBottom(opposite(board_->squares().bottom())); });
    connect(controls_, &PlayControls::newGameWanted, this, [this] { propose(play_.record().setup()); });
    connect(&play_, &PlayActivity::proposed, this, [this](const GameSetup& setup) {
        propose(setup);
        form_->focusOnStart();
    });
    connect(form_, &NewGameForm::cancelled, this, [this] { showForm(false); });
    connect(form_, &NewGameForm::accepted, this, [this](const GameSetup& setup) {
        play_.game().startAndRemember(setup);
        showForm(false);
    });
}

void PlayPage::refresh() {
    const PlayRecord& record = play_.record();
    const Notice notice = guided(session_, coachedNotice(coach_));
    notice_->show(notice);
    noticeMarks_ = notice.explanation.marks;
    legend_->setVisible(settings_.get().safety);
    moves_->show(record.game(), play_.viewed(),
                 {.present = record.present(), .pieceNames = settings_.get().pieceNames});
    // There is room for the family, and the rest of the name is in the tip.
    const QString opening = openingOf(record.history());
    opening_->setText(opening.section(':', 0, 0));
    opening_->setToolTip(opening);
    controls_->refresh();
    refreshScores();
    refreshPlayers();
}

void PlayPage::refreshScores() {
    info_->show(settings_.get().info, play_.scores());
    refreshBoard();
}

void PlayPage::refreshBoard() {
    const Preferences& preferences = settings_.get();
    const Game& game = play_.record().game();
    const Frame* frame = play_.demonstration().frame();
    const auto tried = shownTry(coach_);
    const Position& real = game.position(play_.viewed());
    const Position played = tried ? real.after(*tried) : real;
    const Position position = frame ? frame->position : played;
    const auto lastMove = frame ? frame->lastMove : tried;
    BoardScene scene = frame || tried ? sceneOf(position, lastMove) : sceneAt(game, play_.viewed());
    const bool isCovered = frame != nullptr || play_.triedMove();
    const Line* pointed = isCovered ? nullptr : info_->list().pointedLine();
    scene.marks = pointed ? arrowsFor(*pointed) : noticeMarks_;
    scene.safety = preferences.safety ? safetyIn(position) : Safety();
    scene.showsDestinations = preferences.info != InfoMode::off;
    if (play_.isPersonsTurn() && !play_.isLookingBack() && !isCovered) {
        scene.options = moveOptionsFor(position);
        scene.labels = scoreLabelsFor(play_.scores().report(), position.sideToMove());
    }
    board_->setScene(std::move(scene));
    board_->setShowsCoordinates(preferences.coordinates);
}

void PlayPage::refreshPlayers() {
    const History history = play_.record().game().historyAt(play_.viewed());
    for (const Color color : bothColors) {
        const GameSetup& setup = play_.record().setup();
        const auto seated = setup.seats[color] ? profiles_.find(setup.seats[color]->profile) : std::nullopt;
        const auto learner = setup.learner() == color ? profiles_.current() : seated;
        barOf(color).showPlayer(setup, color, history,
                                learner ? std::optional(Art::learner(learner->picture)) : std::nullopt);
        const QString status = statusOf(color);
        barOf(color).showStatus(status, status == tr("Paused"));
    }
    refreshClocks();
}

void PlayPage::refreshClocks() {
    for (const Color color : bothColors) {
        const auto state = play_.timer().stateOf(color);
        barOf(color).showClock(state ? std::optional(state->remaining) : std::nullopt,
                               play_.timer().running() == color);
    }
}

QString PlayPage::statusOf(Color color) const {
    const PlayRecord& record = play_.record();
    if (const auto outcome = record.outcome()) {
        const QString drawn = outcome->result == Result::draw ? tr("Draw") : QString();
        return outcome->result == winFor(color) ? tr("Winner") : drawn;
    }
    if (color != record.sideToMove()) {
        return {};
    }
    if (play_.phase() == PlayActivity::Phase::trying || play_.phase() == PlayActivity::Phase::askingIfSure) {
        return tr("Paused");
    }
    if (play_.isPersonsTurn()) {
        return tr("Your move");
    }
    return play_.isPaused() || play_.isLookingBack() || play_.demonstration().frame() ? tr("Paused")
                                                                                      : tr("Thinking…");
}

PlayerBar& PlayPage::barOf(Color color) const {
    return color == board_->squares().bottom() ? *bottomBar_ : *topBar_;
}

void PlayPage::setBottom(Color color) {
    board_->setBottom(color);
    refreshPlayers();
}

void PlayPage::propose(const GameSetup& setup) {
    const std::vector<Profile> learners = session_.reception().choices();
    // Only in the window does it know the theme.
    column_->setCurrentWidget(form_);
    // Someone who learns alone is not asked who they are.
    form_->show(setup, settings_.get().engines.keys(),
                learners.size() > 1 ? learners : std::vector<Profile>());
    showForm(true);
}

void PlayPage::showForm(bool shown) {
    column_->setCurrentIndex(shown ? 1 : 0);
    controls_->mainRow()->setHidden(shown);
    // A game may also start while another page is on show, which must keep the keyboard.
    if (isVisible()) {
        shown ? form_->setFocus() : board_->setFocus();
    }
    play_.setAway(shown || !isVisible());
}

void PlayPage::view(NodeId node) {
    play_.demonstration().stop();
    play_.view(node);
}

void PlayPage::escape() {
    if (column_->currentWidget() == form_) {
        showForm(false);
        return;
    }
    board_->cancelGesture();
    if (play_.record().setup().isSelfPlay()) {
        play_.setPaused(true);
    }
    view(play_.record().present());
}

void PlayPage::bindKeys(Sounds& sounds) {
    const auto game = [this]() -> const Game& { return play_.record().game(); };
    const auto hasMoves = [game] { return game().next(NodeId::start).has_value(); };
    const auto step = [this](std::optional<NodeId> node) { view(node.value_or(play_.viewed())); };
    auto* keys = new PageKeys(*this, *board_, *notice_);
    keys->takeMoves(play_.input(), *entry_, sounds);
    keys->on(Command::cancel, [this] { escape(); });
    keys->on(Command::stepBack, [this, game, step] { step(game().parent(play_.viewed())); }, hasMoves);
    keys->on(Command::stepForward, [this, game, step] { step(game().next(play_.viewed())); }, hasMoves);
    onKeys(*notice_, Command::whyNot, [this] { coach_.questions().whyNot(); });
    onKeys(*notice_, Command::intent, [this] { coach_.questions().askIntent(); });
    onKeys(*notice_, Command::plan, [this] { coach_.questions().askPlan(); });
    keys->on(
        Command::playOn, [this] { play_.playOn(); },
        [this] { return play_.phase() == PlayActivity::Phase::askingIfSure; });
    keys->on(Command::firstMove, [this] { view(NodeId::start); });
    keys->on(Command::lastMove, [this] { view(play_.record().present()); });
    keys->on(
        Command::pause, [this] { play_.togglePause(); },
        [this] {
            return settings_.get().info == InfoMode::scores || play_.record().setup().isSelfPlay() ||
                   play_.isPaused();
        });
}

void PlayPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        showForm(false);
    }
}

void PlayPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        play_.setAway(true);
    }
}

} // namespace classmate
