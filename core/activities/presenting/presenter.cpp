#include "core/activities/presenting/presenter.h"

#include "core/activities/presenting/engine_verdict.h"
#include "core/course/kingless.h"

namespace classmate {

Presenter::Presenter() {
    connect(&input_, &MoveInput::moved, this, &Presenter::play);
    connect(&input_, &MoveInput::remarked, this, [this] {
        const auto remark = input_.remark();
        refusal_ = remark ? std::optional(remark->explanation) : std::nullopt;
        emit changed();
    });
}

void Presenter::present(Slides slides) {
    const bool wasOn = isOn();
    slides_ = slides.all.empty() ? slidesOf(Game()).all : std::move(slides.all);
    index_ = std::min(slides.first, slides_.size() - 1);
    isFlipped_ = isBlank_ = false;
    tried_.clear();
    arrive();
    if (!wasOn) {
        emit switched();
    }
}

void Presenter::leave() {
    if (isOn()) {
        slide().leave();
    }
    stop();
}

void Presenter::stop() {
    if (isOn()) {
        dropWords();
        slides_.clear();
        emit switched();
    }
}

bool Presenter::canStep(Way way) const {
    return !tried_.empty() || slide().canStep(way) ||
           (way == Way::forward ? index_ + 1 < slides_.size() : index_ > 0);
}

void Presenter::step(Way way) {
    if (!canStep(way)) {
        return;
    }
    if (!tried_.empty()) {
        tried_.resize(way == Way::back ? tried_.size() - 1 : 0);
    } else if (slide().canStep(way)) {
        slide().step(way);
    } else {
        slide().rewind();
        index_ = way == Way::forward ? index_ + 1 : index_ - 1;
    }
    arrive();
}

void Presenter::goToStart() {
    tried_.clear();
    slide().rewind();
    arrive();
}

void Presenter::goToEnd() {
    tried_.clear();
    while (slide().canStep(Way::forward)) {
        slide().step(Way::forward);
    }
    arrive();
}

void Presenter::turnToVariation(Way way) {
    if (hasVariations()) {
        slide().turnToVariation(way);
        arrive();
    }
}

void Presenter::flip() {
    isFlipped_ = !isFlipped_;
    emit changed();
}

void Presenter::draw(const Marks& drawing) {
    drawing_ = drawing;
    emit changed();
}

void Presenter::setBlank(bool isBlank) {
    isBlank_ = isBlank;
    emit changed();
}

Color Presenter::bottom() const {
    return isFlipped_ ? opposite(slide().bottom()) : slide().bottom();
}

Still Presenter::stillAfterTries() const {
    Still still = slide().still();
    for (const Move move : tried_) {
        still = still.after(move);
        still.caption = tr("We are trying moves");
    }
    return still;
}

Still Presenter::still() const {
    Still still = stillAfterTries();
    if (refusal_ || told_) {
        still.say(refusal_ ? *refusal_ : *told_);
    }
    return still;
}

/// Only the rules of chess are `MoveInput`'s, and a board with no kings has its own.
bool Presenter::takeUnlessChessMove(const MoveInput::Entry& entry) {
    const auto kingless = isOn() ? stillAfterTries().kingless : std::nullopt;
    if (!kingless) {
        return false;
    }
    const auto* attempt = std::get_if<Attempt>(&entry);
    const auto move = course::readKinglessMove(
        kingless->setup, attempt ? course::Input(*attempt) : course::Typed{std::get<QString>(entry)});
    if (move) {
        play(*move);
    } else {
        refusal_ = move.error().explanation;
        input_.cue(Cue::refusal);
        emit changed();
    }
    return true;
}

void Presenter::play(Move move) {
    const auto game = stillAfterTries().game;
    input_.cue(game ? cueFor(game->current(), move) : Cue::move);
    if (!tried_.empty() || !slide().follow(move)) {
        tried_.push_back(move);
    }
    arrive();
}

Presenter::Request Presenter::request() const {
    const ClassQuestion* question = slide().question();
    if (question != nullptr && (tried_.empty() || told_)) {
        return Request::answer;
    }
    if (told_) {
        return Request::hide;
    }
    if (question != nullptr && question->judge) {
        return Request::verdict;
    }
    return slide().still().game ? Request::bestMove : Request::none;
}

void Presenter::ask() {
    switch (isThinking_ ? Request::none : request()) {
    case Request::none: return;
    case Request::answer: showAnswer(); break;
    case Request::verdict: judgeTries(); break;
    case Request::bestMove: showBestMove(); break;
    case Request::hide: dropWords(); break;
    }
    emit changed();
}

void Presenter::showAnswer() {
    think([this, answer = slide().question()->answer](const std::stop_token& stop) {
        return [this, stills = answer(stop)] {
            if (stills.empty()) {
                told_ = {tr("There is no answer"), tr("No move here meets the goal of this exercise.")};
                return;
            }
            tried_.clear();
            drawing_ = {};
            slide().reveal(stills);
        };
    });
}

void Presenter::judgeTries() {
    think([this, judge = slide().question()->judge, tried = tried_](const std::stop_token& stop) {
        return [this, verdict = judge(tried, stop)] {
            if (verdict) {
                tried_.resize(verdict->plies);
                told_ = verdict->explanation;
            } else if (stillAfterTries().game) {
                showBestMove();
            }
        };
    });
}

void Presenter::showBestMove() {
    const QString result = tried_.empty() ? slide().result() : QString();
    think([this, result, game = stillAfterTries().game.value()](const std::stop_token& stop) {
        Explanation verdict = engineVerdictOn(game, stop);
        if (!result.isEmpty() && !automaticOutcome(game)) {
            verdict.sentence += "\n\n" + result;
        }
        return [this, verdict] { told_ = verdict; };
    });
}

void Presenter::think(std::function<std::function<void()>(const std::stop_token&)> find) {
    isThinking_ = true;
    worker_.start([this, find = std::move(find)](const Worker::Job& job) {
        job.reply([this, show = find(job.stop())] {
            dropWords();
            show();
            emit changed();
        });
    });
}

void Presenter::dropWords() {
    worker_.cancel();
    isThinking_ = false;
    told_.reset();
    refusal_.reset();
    input_.dropRemark();
}

void Presenter::arrive() {
    dropWords();
    drawing_ = {};
    emit changed();
}

} // namespace classmate
