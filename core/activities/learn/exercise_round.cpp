#include "core/activities/learn/exercise_round.h"

#include "core/course/kingless.h"
#include "core/course/standing.h"

namespace classmate {
namespace {

using namespace std::chrono_literals;
using course::Drill;
using course::Feedback;

std::shared_ptr<Drill> keepingAlive(std::shared_ptr<const Exercise> exercise, std::unique_ptr<Drill> drill) {
    return {drill.release(), [exercise = std::move(exercise)](const Drill* done) { delete done; }};
}

Cue cueBetween(const course::View& before, const course::View& now) {
    if (now.check.any()) {
        return Cue::check;
    }
    const bool took =
        now.board.occupied().count() < before.board.occupied().count() || now.stars != before.stars;
    return took ? Cue::capture : Cue::move;
}

} // namespace

ExerciseRound::ExerciseRound(const Settings& settings, const Environment& environment)
    : settings_(settings), environment_(environment), seeds_(environment.seed), demo_(settings, environment),
      pause_(environment) {
    clock_.setInterval(100ms);
    connect(&clock_, &QTimer::timeout, this, &ExerciseRound::tick);
    connect(&input_, &MoveInput::moved, this, [this](Move move) { take(course::attemptOf(move)); });
    connect(&input_, &MoveInput::wayWanted, this, &ExerciseRound::returnToExercise);
    connect(&input_, &MoveInput::remarked, this, &ExerciseRound::noteRemark);
    connect(&demo_, &DemoPlayer::changed, this, &ExerciseRound::changed);
}

void ExerciseRound::start(std::shared_ptr<const Exercise> exercise, Mode mode) {
    stop();
    mode_ = mode;
    exercise_ = std::move(exercise);
    worker_.start([this, started = exercise_, seed = seeds_.next()](const Worker::Job& job) {
        job.reply([this, drill = keepingAlive(started, course::startDrill(*started, seed, job.stop()))] {
            drill_ = drill;
            bottom_ =
                course::isOneOf<course::Answer>(exercise_->goal) ? Color::white : exercise_->setup.sideToMove;
            phase_ = Phase::asking;
            emit changed();
        });
    });
    emit changed();
}

void ExerciseRound::stop() {
    worker_.cancel();
    pause_.cancel();
    clock_.stop();
    demo_.stop();
    phase_ = Phase::waiting;
    notice_.reset();
    input_.dropRemark();
    answer_.reset();
    deadline_.reset();
    frames_.clear();
    hints_.clear();
    hintCost_ = wrongMoves_ = stars_ = 0;
}

void ExerciseRound::showDemo(const Demo& demo) {
    input_.dropRemark();
    demo_.start(demo);
}

ExerciseRound::Phase ExerciseRound::phase() const {
    return demo_.isOn() && phase_ != Phase::waiting ? Phase::showing : phase_;
}

std::optional<History> ExerciseRound::openGame() const {
    return phase() == Phase::asking && drill_->game() ? std::optional(*drill_->game()) : std::nullopt;
}

/// The drill itself reads a square, a move on a board with no kings, or a move that is to be spelled right.
bool ExerciseRound::takeUnlessChessMove(const MoveInput::Entry& entry) {
    const auto* attempt = std::get_if<Attempt>(&entry);
    if (openGame() && (attempt == nullptr || attempt->from != attempt->to)) {
        return false;
    }
    attempt ? take(*attempt) : take(course::Typed{std::get<QString>(entry)});
    return true;
}

void ExerciseRound::take(const course::Input& input) {
    if (phase() != Phase::asking) {
        returnToExercise();
        return;
    }
    const auto* attempt = std::get_if<Attempt>(&input);
    if (attempt != nullptr && attempt->from == attempt->to && !drill_->moves().empty()) {
        receive({Feedback::Kind::unfit,
                 {forColor(exercise_->setup.sideToMove, tr("Click a white piece first"),
                           tr("Click a black piece first")),
                  tr("Then click the square where it should go. You can also drag it there.")}});
        return;
    }
    submit(input);
}

void ExerciseRound::submit(const course::Input& input) {
    const course::View before = drill_->view();
    const Feedback feedback = drill_->take(input);
    if (feedback.kind == Feedback::Kind::pending || feedback.kind == Feedback::Kind::goesOn) {
        input_.cue(cueBetween(before, drill_->view()));
    }
    receive(feedback);
}

void ExerciseRound::judge() {
    phase_ = Phase::waiting;
    worker_.start([this, copy = keepingAlive(exercise_, drill_->clone())](const Worker::Job& job) {
        job.reply([this, copy, feedback = copy->judge(job.stop())] {
            const course::View before = drill_->view();
            const bool replies = feedback.kind != Feedback::Kind::wrong && copy->view().board != before.board;
            pause_.start(replies ? 500ms : 0ms, [=, this] {
                drill_ = copy;
                if (replies) {
                    input_.cue(cueBetween(before, drill_->view()));
                }
                receive(feedback);
            });
        });
    });
}

void ExerciseRound::receive(const Feedback& feedback) {
    const auto say = [&](Notice::Kind kind) {
        notice_ = Notice{.kind = kind, .explanation = feedback.explanation, .topic = feedback.topic};
    };
    const bool counts = feedback.kind == Feedback::Kind::goesOn || feedback.kind == Feedback::Kind::wrong;
    if (const auto left = timeLeft(); left && counts && !deadline_) {
        deadline_ = environment_.now() + *left;
        clock_.start();
    }
    worker_.cancel();
    input_.dropRemark();
    phase_ = Phase::asking;
    switch (feedback.kind) {
    case Feedback::Kind::unfit: say(Notice::Kind::rule); break;
    case Feedback::Kind::refused:
        say(Notice::Kind::refusal);
        input_.cue(Cue::refusal);
        break;
    case Feedback::Kind::pending:
        notice_.reset();
        judge();
        break;
    case Feedback::Kind::goesOn:
        hints_.clear();
        phase_ = drill_->isTelling() ? Phase::telling : Phase::asking;
        feedback.explanation.title.isEmpty() ? notice_.reset() : say(Notice::Kind::coach);
        break;
    case Feedback::Kind::wrong:
        say(Notice::Kind::wrong);
        ++wrongMoves_;
        frames_ = feedback.refutation;
        if (!frames_.empty()) {
            phase_ = Phase::refuting;
            pause_.start(1100ms, [this] { showNextFrame(); });
        }
        input_.cue(Cue::refusal);
        break;
    case Feedback::Kind::solved:
        say(Notice::Kind::right);
        phase_ = Phase::over;
        // In a game for points, wrong answers have already lowered the score.
        stars_ = std::max(1, mostStars - hintCost_ - drill_->starsForfeited() -
                                 (drill_->score() ? 0 : wrongMoves_));
        input_.cue(Cue::gameEnd);
        break;
    case Feedback::Kind::lost:
        say(Notice::Kind::gameOver);
        phase_ = Phase::over;
        break;
    }
    // A refusal with no topic breaks no rule: it is only a move that could not be read.
    const bool isMiss = feedback.kind == Feedback::Kind::wrong ||
                        (feedback.kind == Feedback::Kind::refused && feedback.topic);
    if (phase_ == Phase::over) {
        end();
    } else if (mode_ == Mode::test && isMiss) {
        endWithMiss();
    }
    emit changed();
}

void ExerciseRound::noteRemark() {
    const auto remark = input_.remark();
    if (mode_ == Mode::test && phase_ == Phase::asking && remark && remark->kind == Notice::Kind::refusal &&
        remark->topic) {
        notice_ = remark;
        endWithMiss();
    }
    emit changed();
}

void ExerciseRound::end() {
    phase_ = Phase::over;
    emit ended();
}

void ExerciseRound::endWithMiss() {
    worker_.start([this, copy = keepingAlive(exercise_, drill_->clone())](const Worker::Job& job) {
        job.reply([this, answer = course::answerOf(*copy, job.stop())] {
            answer_ = answer;
            emit changed();
        });
    });
    end();
}

void ExerciseRound::showAnswer() {
    pause_.cancel();
    frames_.clear();
    input_.dropRemark();
    notice_ = Notice{Notice::Kind::coach, std::exchange(answer_, std::nullopt).value()};
    emit changed();
}

void ExerciseRound::showNextFrame() {
    if (frames_.size() > 1) {
        input_.cue(cueBetween(frames_[0], frames_[1]));
        frames_.erase(frames_.begin());
        pause_.start(900ms, [this] { showNextFrame(); });
        emit changed();
    }
}

void ExerciseRound::returnToExercise() {
    if (demo_.isOn()) {
        demo_.stop();
        emit changed();
    } else if (phase_ == Phase::telling) {
        submit(course::GoOn{});
    } else if (phase_ == Phase::refuting) {
        pause_.cancel();
        frames_.clear();
        notice_.reset();
        phase_ = Phase::asking;
        emit changed();
    }
}

void ExerciseRound::hint() {
    returnToExercise();
    if (phase_ != Phase::asking || mode_ == Mode::test) {
        return;
    }
    if (!hints_.empty()) {
        showNextHint();
        return;
    }
    worker_.start([this, exercise = exercise_,
                   copy = keepingAlive(exercise_, drill_->clone())](const Worker::Job& job) {
        job.reply([this, steps = course::hintsFor(*exercise, *copy, job.stop())] {
            hints_ = steps;
            hintsShown_ = 0;
            if (!hints_.empty()) {
                showNextHint();
            }
        });
    });
}

void ExerciseRound::showNextHint() {
    hintsShown_ = std::min(hintsShown_ + 1, hints_.size());
    const course::HintStep& step = hints_[hintsShown_ - 1];
    hintCost_ = std::max(hintCost_, step.cost);
    input_.dropRemark();
    notice_ = Notice{Notice::Kind::hint, step.explanation};
    if (hintsShown_ < hints_.size()) {
        notice_->offers.push_back({"moreHint", tr("Tell me more"), [this] { hint(); }});
    }
    emit changed();
}

course::View ExerciseRound::view() const {
    if (demo_.isOn()) {
        return demo_.view();
    }
    if (!frames_.empty()) {
        return frames_.front();
    }
    course::View shown = drill_ ? drill_->view() : course::View();
    const auto said = notice();
    for (const Mark& mark : said ? said->explanation.marks : Marks()) {
        if (mark.shape != Mark::Shape::dot || !shown.stars.contains(mark.to)) {
            shown.marks.add(mark);
        }
    }
    return shown;
}

std::optional<std::chrono::seconds> ExerciseRound::timeLeft() const {
    const auto* sprint = std::get_if<course::Sprint>(&exercise_->goal);
    if (!sprint) {
        return std::nullopt;
    }
    if (deadline_) {
        return std::max(0s, std::chrono::ceil<std::chrono::seconds>(*deadline_ - environment_.now()));
    }
    return settings_.get().extraTime ? 2 * sprint->time : sprint->time;
}

void ExerciseRound::tick() {
    if (timeLeft() == 0s) {
        clock_.stop();
        take(course::TimeUp{});
    }
    emit changed();
}

} // namespace classmate
