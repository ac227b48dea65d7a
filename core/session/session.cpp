#include "core/session/session.h"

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
#include "core/activities/openings/openings_activity.h"
#include "core/activities/play/play_coach.h"
#include "core/activities/presenting/presenter.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/roster/reception.h"
#include "core/activities/roster/roster_activity.h"
#include "core/activities/solving/solve_activity.h"
#include "core/activities/today/today_activity.h"
#include "core/session/profile_keeper.h"
#include "core/session/wiring.h"

namespace classmate {

Session::Session(const QString& dataFolder, Environment environment)
    : environment_(std::move(environment)), data_(dataFolder, environment_) {}

Session::~Session() = default;

template <typename Controller, typename... Parts>
Controller& Session::made(std::unique_ptr<Controller>& controller, Parts&&... parts) {
    if (!controller) {
        controller = std::make_unique<Controller>(std::forward<Parts>(parts)...);
        if constexpr (requires { wire(*this, *controller); }) {
            wire(*this, *controller);
        }
    }
    return *controller;
}

bool Session::isPresenting() const {
    return presenter_ && presenter_->isOn();
}

bool Session::isSomeoneWaiting() {
    return (play().computer().isThinking() && !play().computer().hasMoveReady()) || coach().isThinking() ||
           (analysis_ && analysis_->isThinking()) ||
           (review_ && review_->analysis().state() == GameAnalysis::State::running);
}

bool Session::saveAll() {
    play().game().keep();
    data_.games().flush();
    data_.check();
    return (!lessonEditor_ || lessonEditor_->save()) && !data_.isAtRisk();
}

TodayActivity& Session::today() {
    return made(today_, settings(), profiles(), data_.repertoires());
}

PlayActivity& Session::play() {
    return made(play_, data_.games(), data_.repertoires(), profiles(), settings(), environment_);
}

PlayCoach& Session::coach() {
    return made(coach_, play(), settings(), environment_);
}

LibraryActivity& Session::library() {
    return made(library_, data_.folder(), profiles());
}

ReviewActivity& Session::review() {
    return made(review_, data_.games(), profiles(), settings(), environment_);
}

AnalysisBoard& Session::analysis() {
    return made(analysis_, review(), data_.games(), profiles(), settings(), environment_);
}

BackgroundReview& Session::backgroundReview() {
    return made(backgroundReview_, data_.folder(), profiles(), [this] { return isSomeoneWaiting(); });
}

ExplorerActivity& Session::explorer(Page page) {
    return made(explorers_[page], data_.folder(), profiles());
}

MyOpenings& Session::myOpenings() {
    return made(myOpenings_, data_.folder(), profiles());
}

LearnActivity& Session::learn() {
    return made(learn_, settings(), profiles(), environment_);
}

LessonEditor& Session::lessonEditor() {
    return made(lessonEditor_, data_.folder().root(), settings(), profiles(), environment_);
}

PuzzleActivity& Session::puzzles() {
    return made(puzzles_, settings(), profiles(), data_.folder().root(), environment_);
}

OpeningsActivity& Session::openings() {
    return made(openings_, data_.folder(), data_.repertoires(), profiles(), environment_);
}

SolveActivity& Session::solve() {
    return made(solve_, environment_);
}

HomeworkDesk& Session::homeworkDesk() {
    return made(homeworkDesk_, data_.progress(), profiles(), data_.folder());
}

MyHomework& Session::myHomework() {
    return made(myHomework_, data_.progress(), profiles(), data_.folder());
}

HomeworkGuide& Session::homeworkGuide() {
    return made(homeworkGuide_, myHomework(), profiles(), data_.folder());
}

ClassActivity& Session::classroom() {
    return made(classroom_, data_.progress(), profiles(), data_.folder());
}

Presenter& Session::presenter() {
    return made(presenter_);
}

EngineSetup& Session::engines() {
    return made(engines_, settings());
}

EngineSetup& Session::engineOptions() {
    return made(engineOptions_, settings());
}

ProfileKeeper& Session::profileKeeper() {
    return made(profileKeeper_, data_);
}

RosterActivity& Session::roster() {
    return made(roster_, profiles());
}

Reception& Session::reception() {
    return made(reception_, profiles());
}

} // namespace classmate
