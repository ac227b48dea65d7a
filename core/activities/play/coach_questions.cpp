#include "core/activities/play/coach_questions.h"

#include "core/activities/play/coach_notices.h"
#include "core/coach/coach.h"
#include "core/wording/answers.h"
#include "core/wording/hints.h"

namespace classmate {

CoachQuestions::CoachQuestions(PlayActivity& play) : play_(play) {
    connect(&play_.game(), &PlayedGame::advanced, this, &CoachQuestions::follow);
    connect(&play_, &PlayActivity::tried, this, &CoachQuestions::judge);
}

void CoachQuestions::follow(bool byMove) {
    worker_.cancel();
    thinking_ = false;
    verdict_.reset();
    const bool hadHint = std::exchange(hint_, std::nullopt).has_value();
    if (const bool hadAnswer = std::exchange(hasAnswered_, false); byMove && (hadHint || hadAnswer)) {
        play_.game().annotate(play_.record().present(), hadHint
                                                            ? Words::tr("Played after a hint.")
                                                            : Words::tr("Played after asking the coach."));
    }
}

bool CoachQuestions::canAsk() const {
    return play_.isPersonsTurn() && !play_.isLookingBack();
}

bool CoachQuestions::hasLastMove() const {
    const auto last = play_.record().history().lastMove();
    return last && !last->isNull();
}

/// Clears the board for an answer. False if this is no time to ask.
bool CoachQuestions::returnToGame() {
    if (canAsk()) {
        play_.demonstration().stop();
        play_.playOn();
    }
    return canAsk();
}

void CoachQuestions::offer() {
    if (!returnToGame()) {
        return;
    }
    Notice notice{.kind = Notice::Kind::coach,
                  .explanation = {Words::tr("What would you like to know?")},
                  .offers = {{"whyNot", Words::tr("Why not this move?"), [this] { whyNot(); }}}};
    if (hasLastMove()) {
        notice.offers.push_back({"intent", Words::tr("What does their move want?"), [this] { askIntent(); }});
    }
    notice.offers.push_back({"plan", Words::tr("What is my plan?"), [this] { askPlan(); }});
    play_.interject(std::move(notice));
}

void CoachQuestions::ask(std::uint64_t nodes, const Question& question) {
    thinking_ = true;
    worker_.start([this, nodes, question, history = play_.record().history()](const Worker::Job& job) {
        if (!engine_) {
            engine_.emplace(coachEngine);
        }
        job.reply([this, then = question({*engine_, nodes, job.stop()}, history)] {
            thinking_ = false;
            then();
            emit changed();
        });
    });
}

void CoachQuestions::answer(Notice notice) {
    // The person may have turned to something else while the coach was thinking.
    if (play_.phase() == PlayActivity::Phase::personsTurn && canAsk()) {
        hasAnswered_ = true;
        play_.interject(std::move(notice));
    }
}

void CoachQuestions::whyNot(std::optional<Move> move) {
    if (canAsk()) {
        play_.startTrying(move);
    }
}

void CoachQuestions::judge(Move move) {
    ask(Coach::nodes, [this, move, rating = play_.game().learner().strength()](const Searches& searches,
                                                                               const History& history) {
        return [this, comment = commentOn(assess(searches, history, move), rating)] {
            verdict_ = comment;
            hasAnswered_ |= verdict() != nullptr;
        };
    });
}

const Comment* CoachQuestions::verdict() const {
    return verdict_ && verdict_->assessment.move() == play_.triedMove() ? &*verdict_ : nullptr;
}

void CoachQuestions::askIntent() {
    if (hasLastMove() && returnToGame()) {
        ask(Coach::nodes, [this](const Searches& searches, const History& history) {
            return [this, intent = findIntent(searches, history)] {
                answer(intent.threat ? threatNotice(*intent.threat, play_)
                                     : Notice{Notice::Kind::coach, explainIntent(intent)});
            };
        });
    }
}

void CoachQuestions::askPlan() {
    if (returnToGame()) {
        ask(3 * Coach::nodes, [this](const Searches& searches, const History& history) {
            return [this, plan = findPlan(searches, history)] {
                answer({Notice::Kind::coach, explainPlan(plan)});
            };
        });
    }
}

void CoachQuestions::hint() {
    if (!returnToGame()) {
        return;
    }
    if (hint_) {
        hintStep_ = hintStep_ == Hint::Step::idea ? Hint::Step::piece : Hint::Step::move;
        showHint();
        return;
    }
    ask(3 * Coach::nodes, [this](const Searches& searches, const History& history) {
        return [this, found = findHint(searches, history)] {
            hint_ = found;
            hintStep_ = Hint::Step::idea;
            showHint();
        };
    });
}

void CoachQuestions::showHint() {
    Notice notice{Notice::Kind::hint, explainHint(*hint_, hintStep_)};
    if (hintStep_ != Hint::Step::move) {
        notice.offers.push_back(
            {"moreHint",
             hintStep_ == Hint::Step::idea ? Words::tr("Which piece?") : Words::tr("Which square?"),
             [this] { hint(); }});
    }
    answer(std::move(notice));
}

} // namespace classmate
