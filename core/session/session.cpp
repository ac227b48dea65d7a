#include "core/session/session.h"

#include "core/activities/adviser.h"
#include "core/activities/analysis/analysis_board.h"
#include "core/activities/authoring/lesson_editor.h"
#include "core/activities/classroom/class_activity.h"
#include "core/activities/engine_setup.h"
#include "core/activities/explorer/explorer_activity.h"
#include "core/activities/explorer/my_openings.h"
#include "core/activities/games/background_review.h"
#include "core/activities/games/library_activity.h"
#include "core/activities/games/review_activity.h"
#include "core/activities/homework/homework_desk.h"
#include "core/activities/homework/homework_guide.h"
#include "core/activities/learn/learn_activity.h"
#include "core/activities/openings/opening_notices.h"
#include "core/activities/play/play_coach.h"
#include "core/activities/presenting/presenter.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/roster/reception.h"
#include "core/activities/roster/roster_activity.h"
#include "core/activities/solving/solve_activity.h"
#include "core/activities/today/today_activity.h"
#include "core/files/ending_files.h"
#include "core/players/player_words.h"
#include "core/progress/practice_time.h"
#include "core/session/on_show.h"
#include "core/session/profile_keeper.h"
#include "core/text/language.h"

namespace classmate {

namespace {

template <typename Controller, typename... Parts>
bool makeIfMissing(std::unique_ptr<Controller>& controller, Parts&&... parts) {
    const bool isMissing = !controller;
    if (isMissing) {
        controller = std::make_unique<Controller>(std::forward<Parts>(parts)...);
    }
    return isMissing;
}

void tellOfImport(Session& session, const GameDeparture& imported) {
    const Notice::Offer offer = session.openings().offerToShow(imported.side, imported.departure);
    LibraryActivity::Message message = session.library().message();
    message.text = (message.text + ' ' + describe(imported)).trimmed();
    message.offers.push_back(offer);
    session.library().tell(message);
    // A single game opens at once, over the list and its message.
    if (session.page() == Page::games && session.review().isOpen()) {
        session.review().interject({.kind = Notice::Kind::coach,
                                    .explanation = {offer.label, describe(imported)},
                                    .offers = {offer}});
    }
}

} // namespace

Session::Session(const QString& dataFolder, Environment environment)
    : environment_(std::move(environment)), data_(dataFolder, environment_),
      language_(settings().get().language) {
    connect(&router_, &Router::turned, this, &Session::followPage);
    // Connected first, so that the controllers find the new learner's settings when they hear of the switch.
    connect(&profiles(), &Profiles::switched, this, &Session::followProfile);
    connect(&data_.games(), &OpenGames::saved, this,
            [this] { hasWarnedOfLoss_ = hasWarnedOfLoss_ && data_.isAtRisk(); });
}

Session::~Session() = default;

void Session::attend(const QString& language) {
    if (const QString code = language.isEmpty() ? language_ : language; !code.isEmpty()) {
        useLanguage(code);
    }
    // A folder that has gone is no reason to stop anyone, so only Settings tells of it.
    useSyzygyFiles(settings().get().syzygyFolder);
    // Queued, because the control that makes the change goes with its view.
    const auto followLook = [this] { useAnimalNames(!settings().get().appearance.isPlain); };
    followLook();
    connect(&settings(), &Settings::changed, this, followLook);
    connect(&settings(), &Settings::changed, this, &Session::followLanguage, Qt::QueuedConnection);
    // Nothing polls: these are the moments at which trouble with the files shows.
    connect(&settings(), &Settings::changed, &data_, &DataKeeper::check, Qt::QueuedConnection);
    connect(&play().game(), &PlayedGame::advanced, &data_, &DataKeeper::check, Qt::QueuedConnection);
    // It has to hear of the first game.
    coach();
    play().game().resume(data_.attend());
    if (environment_.reviewsUnasked) {
        // Not while the window opens.
        QTimer::singleShot(environment_.pauses ? 500 : 0, this, [this] {
            backgroundReview().start();
            if (profiles().current().id.isEmpty() && profiles().all().size() > 1) {
                classroom().prepare();
            }
        });
    }
}

TodayActivity& Session::today() {
    if (makeIfMissing(today_, settings(), profiles(), data_.repertoires())) {
        connect(today_.get(), &TodayActivity::wanted, this, &Session::go);
        connect(&profiles(), &Profiles::switched, today_.get(), [this] {
            if (page() == Page::today) {
                today_->refresh();
            }
        });
    }
    return *today_;
}

PlayActivity& Session::play() {
    if (makeIfMissing(play_, data_.games(), data_.repertoires(), profiles(), settings(), environment_)) {
        connect(&play_->game(), &PlayedGame::missed, &data_, &DataKeeper::tell);
        connect(&play_->game(), &PlayedGame::advanced, this, [this] {
            if (page() == Page::play && play_->record().outcome() && play_->record().setup().learner()) {
                today().noteGame();
            }
        });
        countPractice(play_->input());
        connect(&play_->input(), &MoveInput::moved, this, [this] {
            for (const auto& seat : play_->record().setup().seats.values) {
                if (seat && profiles().find(seat->profile)) {
                    recordPracticeMinute(profiles().recordOf(seat->profile));
                }
            }
        });
        homeworkGuide().watch(play_->game());
        connect(play_.get(), &PlayActivity::reviewWanted, this, [this] {
            review().show(play_->game().document());
            router_.turnTo(Page::games);
        });
    }
    return *play_;
}

PlayCoach& Session::coach() {
    makeIfMissing(coach_, play(), settings(), environment_);
    return *coach_;
}

LibraryActivity& Session::library() {
    if (makeIfMissing(library_, data_.folder(), profiles())) {
        connect(library_.get(), &LibraryActivity::gamesChanged, &backgroundReview(),
                &BackgroundReview::lookAgain);
        connect(library_.get(), &LibraryActivity::removing, &play().game(), &PlayedGame::release);
        connect(library_.get(), &LibraryActivity::correctionWanted, &review(), &ReviewActivity::correct);
        connect(&library_->imports(), &ImportQueue::imported, this,
                [this](const ImportQueue::Source& /*source*/, const ImportReport& report, bool isLast) {
                    openings().departures().noteImport(report.newGames, isLast);
                });
        connect(&library_->names(), &PlayerNames::namesChanged, this,
                [this] { openings().departures().lookAtImport(); });
        connect(&data_.games(), &OpenGames::saved, library_.get(), [this] {
            if (page() == Page::games && !review().isOpen() && data_.games().saveError().isEmpty()) {
                library_->reindex();
            }
        });
        connect(library_.get(), &LibraryActivity::openWanted, this, [this](GameId id) {
            if (!review().isOpen()) {
                review().open(id);
            }
        });
    }
    return *library_;
}

ReviewActivity& Session::review() {
    if (makeIfMissing(review_, data_.games(), profiles(), settings(), environment_)) {
        connect(review_.get(), &ReviewActivity::failed, this, [this](const QString& cause) {
            if (page() == Page::classroom) {
                classroom().visit().refuse(
                    tr("That game cannot be opened here. It may have been played on another computer."));
                return;
            }
            review_->isOpen()
                ? review_->interject({Notice::Kind::problem, {tr("That game cannot be opened"), cause}})
                : library().tell({cause, true});
        });
        connect(review_.get(), &ReviewActivity::closed, this, [this] {
            library().reindex();
            if (page() == Page::analyse) {
                router_.turnTo(Page::games);
            }
        });
        connect(review_.get(), &ReviewActivity::opened, this, [this] {
            if (review_->visited() && page() == Page::classroom) {
                router_.turnTo(Page::games);
            }
        });
        connect(review_.get(), &ReviewActivity::visitEnded, this, [this] {
            if (page() == Page::games) {
                router_.turnTo(Page::classroom);
            }
        });
        connect(review_.get(), &ReviewActivity::corrected, this, [this](const Game& game) {
            review_->close();
            library().importCorrected(game);
        });
        connect(review_.get(), &ReviewActivity::playWanted, this,
                [this](const OpenGames::Document& document, NodeId node, const GameSetup& setup) {
                    play().game().continueFrom(document, node, setup);
                    router_.turnTo(Page::play);
                });
    }
    return *review_;
}

AnalysisBoard& Session::analysis() {
    makeIfMissing(analysis_, review(), data_.games(), profiles(), settings(), environment_);
    return *analysis_;
}

BackgroundReview& Session::backgroundReview() {
    const auto isSomeoneWaiting = [this] {
        return (play().computer().isThinking() && !play().computer().hasMoveReady()) ||
               coach().isThinking() || (analysis_ && analysis_->isThinking()) ||
               (review_ && review_->analysis().state() == GameAnalysis::State::running);
    };
    if (makeIfMissing(backgroundReview_, data_.folder(), profiles(), isSomeoneWaiting)) {
        connect(&play().game(), &PlayedGame::advanced, backgroundReview_.get(), [this] {
            if (play().record().outcome()) {
                backgroundReview_->lookAgain();
            }
        });
    }
    return *backgroundReview_;
}

ExplorerActivity& Session::explorer(Page page) {
    if (makeIfMissing(explorers_[page], data_.folder(), profiles())) {
        followGames(explorers_[page]->watch());
    }
    return *explorers_[page];
}

MyOpenings& Session::myOpenings() {
    if (makeIfMissing(myOpenings_, data_.folder(), profiles())) {
        followGames(myOpenings_->watch());
    }
    return *myOpenings_;
}

void Session::followGames(LibraryWatch& watch) {
    connect(&data_.games(), &OpenGames::saved, &watch, &LibraryWatch::lookAgain);
    connect(&library(), &LibraryActivity::gamesChanged, &watch, &LibraryWatch::lookAgain);
}

LearnActivity& Session::learn() {
    if (makeIfMissing(learn_, settings(), profiles(), environment_)) {
        connect(learn_.get(), &LearnActivity::puzzlesWanted, this,
                [this](PuzzleTheme theme) { go(ToPuzzles{theme}); });
        connect(&learn_->round(), &ExerciseRound::ended, this,
                [this] { recordPracticeMinute(profiles().record()); });
        connect(learn_.get(), &LearnActivity::changed, this, [this] {
            if (learn_->lesson() && !learn_->test() && learn_->file().isEmpty() &&
                learn_->round().phase() == ExerciseRound::Phase::over) {
                today().noteExercise(learn_->lesson()->id);
            }
        });
        countPractice(learn_->round().input());
        homeworkGuide().watch(*learn_);
    }
    return *learn_;
}

LessonEditor& Session::lessonEditor() {
    makeIfMissing(lessonEditor_, data_.folder().root(), settings(), profiles(), environment_);
    return *lessonEditor_;
}

PuzzleActivity& Session::puzzles() {
    if (makeIfMissing(puzzles_, settings(), profiles(), data_.folder().root(), environment_)) {
        connect(puzzles_.get(), &PuzzleActivity::setFinished, this, [this] {
            const PuzzleSource& source = puzzles_->source();
            puzzles_->isPlacing() ? followStart() : today().notePuzzles(source.theme, source.ownMistakes);
        });
        connect(puzzles_.get(), &PuzzleActivity::placed, this, [this] {
            puzzles_->choose({});
            go(Page::today);
        });
        countPractice(puzzles_->round().input());
        homeworkGuide().watch(*puzzles_);
    }
    return *puzzles_;
}

OpeningsActivity& Session::openings() {
    if (makeIfMissing(openings_, data_.folder(), data_.repertoires(), profiles(), environment_)) {
        connect(openings_.get(), &OpeningsActivity::wanted, this, &Session::go);
        connect(&openings_->drill(), &OpeningDrill::finished, this, [this] { today().noteOpenings(); });
        connect(&openings_->departures(), &RecentDepartures::foundInImport, this,
                [this](const GameDeparture& game) { tellOfImport(*this, game); });
        countPractice(openings_->input());
        countPractice(openings_->drill().input());
    }
    return *openings_;
}

RosterActivity& Session::roster() {
    makeIfMissing(roster_, profiles());
    return *roster_;
}

Reception& Session::reception() {
    if (makeIfMissing(reception_, profiles())) {
        connect(reception_.get(), &Reception::wanted, this, &Session::go);
    }
    return *reception_;
}

SolveActivity& Session::solve() {
    makeIfMissing(solve_, environment_);
    return *solve_;
}

ClassActivity& Session::classroom() {
    makeIfMissing(classroom_, data_.progress(), profiles(), data_.folder());
    return *classroom_;
}

Presenter& Session::presenter() {
    if (makeIfMissing(presenter_)) {
        connect(presenter_.get(), &Presenter::switched, this, &Session::presentingChanged);
    }
    return *presenter_;
}

void Session::present(std::optional<Color> bottom) {
    // A race against the clock would end behind the presentation, and be recorded.
    if (page() == Page::learn && learn().round().isClockRunning()) {
        learn().restart();
    }
    presenter().present(slidesOnShow(*this, bottom));
}

bool Session::isPresenting() const {
    return presenter_ && presenter_->isOn();
}

HomeworkDesk& Session::homeworkDesk() {
    makeIfMissing(homeworkDesk_, data_.progress(), profiles(), data_.folder());
    return *homeworkDesk_;
}

MyHomework& Session::myHomework() {
    makeIfMissing(myHomework_, data_.progress(), profiles(), data_.folder());
    return *myHomework_;
}

HomeworkGuide& Session::homeworkGuide() {
    if (makeIfMissing(homeworkGuide_, myHomework(), profiles(), data_.folder())) {
        connect(homeworkGuide_.get(), &HomeworkGuide::wanted, this, &Session::go);
    }
    return *homeworkGuide_;
}

EngineSetup& Session::engines() {
    makeIfMissing(engines_, settings());
    return *engines_;
}

EngineSetup& Session::engineOptions() {
    makeIfMissing(engineOptions_, settings());
    return *engineOptions_;
}

ProfileKeeper& Session::profileKeeper() {
    if (makeIfMissing(profileKeeper_, data_)) {
        // The backup may have taken the place of the current profile, which then has new settings.
        connect(profileKeeper_.get(), &ProfileKeeper::restored, this,
                [this] { settings().useFile(data_.folder().settingsOf(profiles().current().id)); });
        // It may hold a later state of the game on the board.
        connect(profileKeeper_.get(), &ProfileKeeper::restored, this, [this] {
            if (const OpenGames::Document& played = play().game().document();
                played && played->isOutdated()) {
                play().game().resume();
            }
        });
        connect(profileKeeper_.get(), &ProfileKeeper::restored, &backgroundReview(),
                &BackgroundReview::lookAgain);
    }
    return *profileKeeper_;
}

void Session::followPage() {
    const Page page = router_.page();
    if (presenter_) {
        presenter_->stop();
    }
    if (review_ && (page == Page::games || page == Page::analyse)) {
        review_->setAnalysing(page == Page::analyse);
    }
    if (page != Page::settings && page != Page::help) {
        settings().set(&Preferences::lastPage, pageNames[page]);
    }
    emit arrived();
}

Notice Session::guided(Notice notice) {
    if (const auto side = page() == Page::play ? play().record().setup().learner() : std::nullopt;
        side && (notice.kind == Notice::Kind::gameOver || notice.kind == Notice::Kind::celebration) &&
        play().record().outcome()) {
        notice = openings().withDeparture(std::move(notice), *side, play().record().history(),
                                          play().record().givenPlies());
    }
    const bool isAtRest =
        (page() == Page::openings && openings().drill().phase() == OpeningDrill::Phase::over) ||
        (page() == Page::learn && learn().round().phase() == ExerciseRound::Phase::over) ||
        (page() == Page::puzzles && puzzles().isSetOver()) ||
        (page() == Page::play && play().phase() == PlayActivity::Phase::over);
    if (auto onward = isAtRest ? homeworkGuide().guided(notice, page()) : std::nullopt) {
        return *std::move(onward);
    }
    return today().guided(std::move(notice), page(), isAtRest);
}

void Session::answerWelcome(Experience experience) {
    profiles().record().recordExperience(experience);
    followStart();
}

void Session::followStart() {
    if (play().record().isBlank()) {
        play().game().startAndRemember(
            {{{std::nullopt, OpponentSpec::level(adviseLevel(profiles().record()).level)}},
             settings().get().setup.timeControl});
    }
    today().replan();
}

void Session::countPractice(const MoveInput& input) {
    connect(&input, &MoveInput::moved, this, [this] { recordPracticeMinute(profiles().record()); });
}

void Session::followProfile() {
    play().game().leave();
    settings().useFile(data_.folder().settingsOf(profiles().current().id));
    play().game().resume();
    if (library_) {
        library_->tell({});
        library_->setFilter({.profile = profiles().current().id});
    }
    if (page() == Page::analyse) {
        analysis().free().resume();
    } else if (review_) {
        review_->close();
    }
}

void Session::followLanguage() {
    if (std::exchange(language_, settings().get().language) == settings().get().language) {
        return;
    }
    useLanguage(language_);
    // These hold sentences that have already been worded.
    play().demonstration().stop();
    play().dismiss();
    if (learn_) {
        learn_->retranslate();
    }
    if (lessonEditor_) {
        lessonEditor_->retranslate();
    }
    if (puzzles_) {
        puzzles_->retranslate();
    }
    myHomework().inbox().tell({});
    if (homeworkDesk_) {
        homeworkDesk_->collector().dismiss();
        homeworkDesk_->tell({});
    }
    if (openings_) {
        openings_->tell({});
    }
    if (library_) {
        library_->tell({});
        library_->reindex();
    }
    if (review_ && review_->isOpen()) {
        review_->goTo(review_->node());
    }
    emit languageChanged();
}

bool Session::saveAll() {
    play().game().keep();
    data_.games().flush();
    data_.check();
    return (!lessonEditor_ || lessonEditor_->save()) && !data_.isAtRisk();
}

bool Session::askToLeave() {
    if (saveAll() || std::exchange(hasWarnedOfLoss_, true)) {
        return true;
    }
    data_.tell(tr("Your latest moves, notes or progress are not saved. If you leave again, they are lost."));
    return false;
}

} // namespace classmate
