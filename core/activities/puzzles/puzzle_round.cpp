#include "core/activities/puzzles/puzzle_round.h"

#include "core/activities/puzzles/puzzle_words.h"
#include "core/coach/coach.h"
#include "core/rules/status.h"
#include "core/wording/hints.h"
#include "core/wording/motifs.h"
#include "core/wording/topics.h"

namespace classmate {
namespace {

using namespace std::chrono_literals;

/// The solution, and then the moves that prove it.
History wholeLineOf(const PuzzleTask& task) {
    History line = task.line;
    if (const Tactic* tactic = task.tactic()) {
        const std::span<const Move> proof = tactic->outcome.line.moves();
        for (std::size_t ply = line.moves().size() - task.firstPly; ply < proof.size(); ++ply) {
            line.play(proof[ply]);
        }
    }
    return line;
}

/// How many moves into the whole line its point can be seen, and the marks that show it there.
std::pair<std::size_t, Marks> pointOf(const PuzzleTask& task) {
    const auto finding = task.tactic() ? task.tactic()->mainFinding() : std::nullopt;
    if (!finding) {
        return {task.line.moves().size(), {}};
    }
    // These two are about a piece that the move captures.
    const bool isSeenBefore = std::holds_alternative<HangingPiece>(finding->motif) ||
                              std::holds_alternative<CapturingDefender>(finding->motif);
    return {task.firstPly + finding->ply + (isSeenBefore ? 0 : 1),
            explainFinding(task.tactic()->outcome.line, *finding, Mark::Tone::help).marks};
}

} // namespace

PuzzleRound::PuzzleRound(const Environment& environment) : pause_(environment), demonstration_(environment) {
    connect(&input_, &MoveInput::moved, this, &PuzzleRound::play);
    connect(&input_, &MoveInput::wayWanted, this, &PuzzleRound::tryAgain);
    connect(&input_, &MoveInput::remarked, this, &PuzzleRound::changed);
    connect(&demonstration_, &Demonstration::changed, this, &PuzzleRound::changed);
}

void PuzzleRound::start(PuzzleTask task, Rules rules) {
    worker_.cancel();
    rules_ = rules;
    task_ = std::move(task);
    shown_ = played_ = History(task_->line.start());
    result_.reset();
    hintsForMove_ = 0;
    wasHelped_ = gaveUp_ = false;
    const bool opponentStarts = task_->firstPly > 0;
    enter(opponentStarts ? Phase::waiting : Phase::solving,
          [this] { return Notice{Notice::Kind::yourTurn, explainTask(*task_)}; });
    if (opponentStarts) {
        pause_.start(550ms, [this] { advance(); });
    }
}

void PuzzleRound::hold() {
    worker_.cancel();
    enter(Phase::waiting, wording_);
}

void PuzzleRound::clear() {
    worker_.cancel();
    task_.reset();
    result_.reset();
    shown_ = History();
    enter(Phase::idle, {});
}

void PuzzleRound::play(Move move) {
    const Position position = played_.current();
    const Move solution = task_->line.moves()[played_.moves().size()];
    if (move == solution) {
        advance();
        return;
    }
    input_.cue(cueFor(position, move));
    shown_.play(move);
    if (isCheckmate(shown_.current())) {
        played_.play(move);
        task_->mateWith(played_);
        finish();
        return;
    }
    hold();
    const auto fault = task_->mistake() ? std::optional(task_->mistake()->assessment) : std::nullopt;
    worker_.start([=, this](const Worker::Job& job) {
        Engine engine(coachEngine);
        const PuzzleTry attempt =
            examineTry(Searches(engine, Coach::nodes, job.stop()), position, move, solution, fault);
        job.reply([this, attempt] { judgeTry(attempt); });
    });
}

/// Plays the solution's next move, for either side.
void PuzzleRound::advance() {
    const Move move = task_->line.moves()[played_.moves().size()];
    input_.cue(cueFor(played_.current(), move));
    played_.play(move);
    shown_ = played_;
    hintsForMove_ = 0;
    if (played_.moves().size() == task_->line.moves().size()) {
        finish();
    } else if (gaveUp_ || played_.current().sideToMove() != task_->solver()) {
        enter(Phase::waiting, [this] {
            return gaveUp_ ? Notice{Notice::Kind::coach, {tr("Here is the solution"), tr("Watch the board.")}}
                           : Notice{Notice::Kind::right, {tr("Right so far")}};
        });
        pause_.start(gaveUp_ ? 900ms : 550ms, [this] { advance(); });
    } else {
        ask();
    }
}

void PuzzleRound::ask() {
    enter(Phase::solving, [this] {
        const bool isFirstMove = played_.moves().size() == task_->firstPly;
        if (isInTheHead() && !isFirstMove) {
            return Notice{Notice::Kind::yourTurn, {tr("Right so far"), tr("What comes next?")}};
        }
        return Notice{Notice::Kind::yourTurn, isFirstMove ? explainTask(*task_) : explainProgress(played_)};
    });
}

void PuzzleRound::judgeTry(const PuzzleTry& attempt) {
    if (task_->mistake() && attempt.isAsGood) {
        played_.play(attempt.assessment.move());
        task_->solveWith(attempt.assessment.played);
        finish();
        return;
    }
    if (!attempt.isAsGood) {
        decide(PuzzleResult::missed);
    }
    enter(Phase::refuted, [this, attempt] { return wrongNotice(attempt); });
    if (const auto reply = attempt.reply(); reply && !attempt.isAsGood && !isInTheHead()) {
        pause_.start(900ms, [this, reply] {
            input_.cue(cueFor(shown_.current(), *reply));
            shown_.play(*reply);
            emit changed();
        });
    }
}

void PuzzleRound::tryAgain() {
    if (phase_ == Phase::refuted && (rules_ != Rules::oneTry || !result_)) {
        shown_ = played_;
        ask();
    }
}

void PuzzleRound::hint() {
    tryAgain();
    if (phase_ != Phase::solving) {
        return;
    }
    wasHelped_ = true;
    const auto depth = static_cast<Hint::Step>(std::min(hintsForMove_++, indexOf(Hint::Step::move)));
    if (depth == Hint::Step::move) {
        decide(PuzzleResult::missed);
    }
    enter(Phase::solving, [advice = task_->hints[(played_.moves().size() - task_->firstPly) / 2], depth] {
        return Notice{Notice::Kind::hint, explainHint(advice, depth)};
    });
}

void PuzzleRound::showSolution() {
    tryAgain();
    if (phase_ == Phase::solving) {
        decide(PuzzleResult::missed);
        gaveUp_ = true;
        if (isInTheHead()) {
            played_ = task_->line;
            finish();
        } else {
            advance();
        }
    }
}

void PuzzleRound::finish() {
    decide(wasHelped_ ? PuzzleResult::helped : PuzzleResult::solved);
    const bool wasInTheHead = isInTheHead();
    while (wasInTheHead && shown_.moves().size() > task_->firstPly) {
        shown_.takeBack();
    }
    enter(Phase::finished, [this] { return finalNotice(); });
    if (wasInTheHead) {
        replay();
    }
}

/// Moves the pieces through the rest of the solution, unless the learner steps in.
void PuzzleRound::replay() {
    if (shown_.moves().size() < task_->line.moves().size()) {
        pause_.start(900ms, [this] {
            input_.cue(cueFor(shown_.current(), task_->line.moves()[shown_.moves().size()]));
            step(1);
            replay();
        });
    }
}

void PuzzleRound::decide(PuzzleResult result) {
    if (!result_) {
        result_ = result;
        emit decided(result);
    }
}

bool PuzzleRound::canStep(int plies) const {
    const std::ptrdiff_t ply = std::ssize(shown_.moves()) + plies;
    return phase_ == Phase::finished && ply >= 0 && ply <= std::ssize(wholeLineOf(*task_).moves());
}

void PuzzleRound::step(int plies) {
    if (!canStep(plies)) {
        return;
    }
    pause_.cancel();
    const std::ptrdiff_t length = std::ssize(shown_.moves()) + plies;
    for (shown_ = wholeLineOf(*task_); std::ssize(shown_.moves()) > length;) {
        shown_.takeBack();
    }
    emit changed();
}

void PuzzleRound::enter(Phase phase, Wording wording) {
    pause_.cancel();
    input_.dropRemark();
    phase_ = phase;
    wording_ = std::move(wording);
    demonstration_.stop();
    emit changed();
}

Notice PuzzleRound::wrongNotice(const PuzzleTry& attempt) {
    Notice notice{.kind = Notice::Kind::wrong,
                  .explanation = explainTry(*task_, attempt),
                  .offers = {{"tryAgain", tr("Try again"), [this] { tryAgain(); }, true}}};
    if (attempt.losesSomething()) {
        notice.offers.push_back({"showMe", tr("Show me"), [this, assessment = attempt.assessment] {
                                     demonstration_.start(
                                         framesOf(*assessment.proof, assessment.tactic, task_->solver()));
                                 }});
    }
    return notice;
}

Notice PuzzleRound::finalNotice() {
    Notice notice{gaveUp_ ? Notice::Kind::coach : Notice::Kind::right, explainSolution(*task_)};
    if (const OwnMistake* mistake = task_->mistake()) {
        notice.aside = recallMistake(*mistake);
        if (task_->hints.front().move != mistake->assessment.bestMove() && task_->tactic() == nullptr) {
            notice.explanation.title = tr("That is a better move");
        }
    } else if (result_ != PuzzleResult::solved && task_->tactic() != nullptr) {
        notice.topic = topicOf(*task_->tactic());
    }
    // The explanation is about an earlier moment of the line. To go back to it unasked would look like a
    // refusal.
    if (const auto plies = static_cast<int>(pointOf(*task_).first) - static_cast<int>(shown_.moves().size());
        plies < 0) {
        notice.explanation.marks = {};
        notice.offers.push_back({"showWhy", tr("Show me why"), [this, plies] { step(plies); }});
    }
    return notice;
}

Notice PuzzleRound::notice() {
    if (demonstration_.frame()) {
        Notice shown = demonstration_.notice();
        shown.kind = Notice::Kind::coach;
        shown.offers.back() = {"tryAgain", tr("Try again"), [this] { tryAgain(); }};
        return shown;
    }
    Notice said = input_.remark().value_or(wording_ ? wording_() : Notice{Notice::Kind::yourTurn});
    if (phase_ == Phase::waiting) {
        // The marks and the buttons were for the position before.
        said = {said.kind, {said.explanation.title, said.explanation.body()}};
    }
    if (isInTheHead()) {
        said.aside = tellMovesInTheHead(shown_, task_->firstPly);
    }
    return said;
}

Frame PuzzleRound::frame() {
    if (const Frame* shown = demonstration_.frame()) {
        return *shown;
    }
    Frame frame{shown_.current(), shown_.lastMove(), notice().explanation};
    if (isInTheHead() && shown_.moves().size() > task_->firstPly) {
        frame.position = task_->start();
        frame.lastMove = task_->line.moves().front();
    } else if (phase_ == Phase::finished) {
        auto [ply, marks] = pointOf(*task_);
        frame.explanation.marks = ply == shown_.moves().size() ? std::move(marks) : Marks();
    }
    return frame;
}

} // namespace classmate
