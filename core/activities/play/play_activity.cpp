#include "core/activities/play/play_activity.h"

#include "core/activities/play/play_notices.h"
#include "core/opponents/manners.h"

namespace classmate {

PlayActivity::PlayActivity(OpenGames& games, Repertoires& repertoires, Profiles& profiles, Settings& settings,
                           const Environment& environment)
    : repertoires_(repertoires), settings_(settings), environment_(environment),
      game_(games, profiles, settings, environment), seeds_(environment.seed), demonstration_(environment),
      timer_(environment) {
    connect(&settings_, &Settings::changed, this, &PlayActivity::settle, Qt::QueuedConnection);
    connect(&demonstration_, &Demonstration::changed, this, &PlayActivity::settle);
    connect(&timer_, &GameTimer::flagFell, this, &PlayActivity::loseOnTime);
    connect(&input_, &MoveInput::moved, this,
            [this](Move move) { detour_ == Phase::trying ? startTrying(move) : play(move); });
    connect(&input_, &MoveInput::remarked, this,
            [this] { input_.remark() ? interject(*input_.remark()) : dismiss(); });
    connect(&input_, &MoveInput::wayWanted, this, [this] {
        demonstration_.stop();
        if (isLookingBack() || record().outcome()) {
            view(record().present());
        } else if (tried_) {
            startTrying();
        }
    });
    connectGame();
    connectComputer();
}

void PlayActivity::connectGame() {
    connect(&game_, &PlayedGame::started, this, [this] {
        viewed_.reset();
        interjection_.reset();
        detour_.reset();
        tried_.reset();
        seed_ = seeds_.next();
        drive_ = Drive::running;
        timer_.waitForFirstMove();
        timer_.set(record().clock());
    });
    connect(&game_, &PlayedGame::advanced, this, &PlayActivity::follow);
    connect(&game_, &PlayedGame::annotated, this, &PlayActivity::changed);
    connect(&game_, &PlayedGame::resumed, this, [this] { setPaused(record().setup().isSelfPlay()); });
    connect(&game_, &PlayedGame::unreadable, this,
            [this](const QString& cause) { interject(unreadableGameNotice(cause)); });
}

void PlayActivity::connectComputer() {
    connect(&computer_, &ComputerPlayer::loadingChanged, this, &PlayActivity::settle);
    connect(&computer_, &ComputerPlayer::moved, this, &PlayActivity::playOrResign);
    connect(&computer_, &ComputerPlayer::claimedDraw, this,
            [this] { finish(*claimableOutcome(record().history())); });
    connect(&computer_, &ComputerPlayer::answeredDrawOffer, this,
            [this](bool accepted) { accepted ? agreeDraw() : interject(drawDeclinedNotice()); });
    connect(&computer_, &ComputerPlayer::failed, this, [this](const OpponentFailure& failure) {
        drive_ = Drive::paused;
        interject(engineFailedNotice(*this, failure));
    });
}

PlayActivity::Phase PlayActivity::phase() const {
    if (record().outcome()) {
        return Phase::over;
    }
    if (isAway_ || demonstration_.frame() != nullptr) {
        return Phase::suspended;
    }
    if (detour_) {
        return *detour_;
    }
    if (isPersonsTurn()) {
        return Phase::personsTurn;
    }
    const bool waits = drive_ == Drive::paused || (drive_ == Drive::running && isLookingBack());
    return waits ? Phase::computerWaits : Phase::computersTurn;
}

bool PlayActivity::isPersonsTurn() const {
    return !record().outcome() && record().setup().isPerson(record().sideToMove());
}

SharedRepertoire PlayActivity::followedRepertoire() const {
    const GameSetup& setup = record().setup();
    return setup.followsRepertoire && setup.learner() ? repertoires_.of(*setup.learner()) : nullptr;
}

std::optional<History> PlayActivity::openGame() const {
    const bool isCovered = isLookingBack() || demonstration_.frame() != nullptr || tried_;
    return isPersonsTurn() && !isCovered ? std::optional(record().history()) : std::nullopt;
}

bool PlayActivity::refuseOutOfTurn() {
    if (isPersonsTurn() || isLookingBack() || demonstration_.frame() != nullptr || record().outcome()) {
        return false;
    }
    if (detour_ != Phase::askingIfSure) {
        interject(computersTurnNotice(*this));
    }
    input_.cue(Cue::refusal);
    return true;
}

void PlayActivity::play(Move move, const std::optional<Choice>& choice) {
    if (timer_.hasFlagFallen()) {
        loseOnTime();
        return;
    }
    const Color mover = record().sideToMove();
    const Cue cue = cueFor(record().history().current(), move);
    Notes notes{.clock = timer_.finishMove(mover)};
    if (choice && choice->score) {
        notes.score = mover == Color::white ? *choice->score : -*choice->score;
    }
    drive_ = isPaused() && record().setup().isSelfPlay() ? Drive::paused : Drive::running;
    lastChoice_ = choice;
    game_.play(move, notes);
    input_.cue(record().outcome() ? Cue::gameEnd : cue);
}

void PlayActivity::playOrResign(const Choice& choice) {
    const Color mover = record().sideToMove();
    if (settings_.get().computerResigns && isHopeless(record().scoresOf(mover))) {
        resign(mover);
    } else {
        play(choice.move, choice);
    }
}

void PlayActivity::finish(Outcome outcome) {
    game_.finish(outcome);
    input_.cue(Cue::gameEnd);
}

void PlayActivity::loseOnTime() {
    finish(timeoutOutcome(record().history().current(), record().sideToMove()));
}

void PlayActivity::proposeSparring(Color side, const std::vector<Move>& opening) {
    const GameSetup& present = record().setup();
    GameSetup setup{.players = {}, .timeControl = present.timeControl, .followsRepertoire = true};
    History line;
    for (const Move move : opening) {
        line.play(move);
        // A trap may end in mate, which would leave nothing to play.
        if (automaticOutcome(line)) {
            break;
        }
        setup.opening.push_back(move);
    }
    setup.players[opposite(side)] = present.opponent();
    emit proposed(setup);
}

void PlayActivity::undo() {
    if (const auto target = record().undoTarget()) {
        goTo(*target);
    }
}

void PlayActivity::redo() {
    if (const auto target = record().redoTarget()) {
        goTo(*target);
    }
}

void PlayActivity::goTo(NodeId node) {
    drive_ = record().setup().isSelfPlay() ? Drive::paused : Drive::running;
    game_.goTo(node);
    timer_.set(record().clock());
    settle();
}

void PlayActivity::view(NodeId node) {
    viewed_ = node == record().present() ? std::nullopt : std::optional(node);
    interjection_.reset();
    detour_ == Phase::trying ? playOn() : settle();
}

void PlayActivity::resign(Color color) {
    finish(resignationOutcome(record().history().current(), color));
}

void PlayActivity::offerDraw() {
    const Color other = opposite(record().sideToMove());
    if (!isPersonsTurn()) {
        return;
    }
    if (record().setup().isPerson(other)) {
        interject(drawOfferNotice(*this));
    } else {
        computer_.offerDraw(requestFor(other));
    }
}

bool PlayActivity::canClaimDraw() const {
    return isPersonsTurn() &&
           (claimableOutcome(record().history()) || moveThatAllowsClaim(record().history()));
}

void PlayActivity::claimDraw() {
    if (canClaimDraw() && !claimableOutcome(record().history())) {
        play(*moveThatAllowsClaim(record().history()));
    }
    if (const auto outcome = claimableOutcome(record().history()); outcome && !record().outcome()) {
        finish(*outcome);
    }
}

void PlayActivity::setPaused(bool paused) {
    drive_ = paused ? Drive::paused : Drive::running;
    scores_.setPaused(paused);
    paused ? settle() : dismiss();
}

void PlayActivity::togglePause() {
    const bool scoring = scores_.position() && !scores_.isPaused() && !scores_.isFinished();
    setPaused(scoring || !isPaused());
}

void PlayActivity::step() {
    drive_ = Drive::oneMove;
    computer_.cancel();
    view(record().present());
}

void PlayActivity::stopLoadingEngine() {
    computer_.dismiss();
    setPaused(true);
}

void PlayActivity::setAway(bool away) {
    isAway_ = away;
    settle();
}

void PlayActivity::askIfSure() {
    // "It is the computer's turn" would hide the question.
    if (interjection_ && interjection_->kind == Notice::Kind::refusal) {
        interjection_.reset();
    }
    enter(Phase::askingIfSure);
}

void PlayActivity::startTrying(std::optional<Move> move) {
    interjection_.reset();
    demonstration_.stop();
    enter(Phase::trying, move);
    if (move) {
        emit tried(*move);
    }
}

void PlayActivity::enter(std::optional<Phase> detour, std::optional<Move> tried) {
    detour_ = detour;
    tried_ = tried;
    settle();
}

void PlayActivity::interject(Notice notice) {
    interjection_ = std::move(notice);
    settle();
}

void PlayActivity::dismiss() {
    interjection_.reset();
    settle();
}

void PlayActivity::follow(bool byMove) {
    computer_.cancel();
    viewed_.reset();
    detour_.reset();
    tried_.reset();
    if (!byMove) {
        lastChoice_.reset();
    }
    demonstration_.stop();
    dismiss();
}

void PlayActivity::settle() {
    const Phase now = phase();
    if (now == Phase::computersTurn && !computer_.isThinking()) {
        computer_.think(requestFor(record().sideToMove()));
    }
    computer_.setHeld(now != Phase::computersTurn);
    const bool timeRuns =
        now == Phase::personsTurn || (now == Phase::computersTurn && !computer_.isLoading());
    timer_.run(timeRuns ? std::optional(record().sideToMove()) : std::nullopt);

    const Preferences& preferences = settings_.get();
    if (preferences.info == InfoMode::scores && !isAway_ && (now != Phase::over || isLookingBack())) {
        scores_.score(record().game().historyAt(viewed()),
                      preferences.engines.value(preferences.analysisEngine));
    } else {
        scores_.clear();
    }
    emit changed();
}

ComputerPlayer::Request PlayActivity::requestFor(Color color) const {
    const OpponentSpec& opponent = *record().setup().players[color];
    const Preferences& preferences = settings_.get();
    Pace pace = preferences.info == InfoMode::scores ? Pace::watchable : Pace::human;
    if (!environment_.pauses || drive_ == Drive::oneMove) {
        pace = Pace::instant;
    }
    return {.history = record().history(),
            .opponent = opponent,
            .engine = preferences.engines.value(QString::fromStdString(opponent.engineName())),
            .seed = seed_,
            .clock = timer_.stateOf(color),
            .pace = pace,
            .repertoire = followedRepertoire(),
            .repertoireRating = record().setup().followsRepertoire ? game_.learner().strength() : 0};
}

} // namespace classmate
