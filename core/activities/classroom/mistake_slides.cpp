#include "core/activities/classroom/mistake_slides.h"

#include "core/activities/presenting/sequence.h"
#include "core/activities/puzzles/puzzle_task.h"
#include "core/coach/coach.h"
#include "core/engine/engine.h"
#include "core/text/words.h"

namespace classmate {

namespace {

std::unique_ptr<Slide> slideAbout(const Assessment& move) {
    return std::move(slidesOf(std::span(&move, 1)).all.front());
}

/// The record has a fault's moves but not the lines behind them, so those are searched only when asked for.
ClassQuestion questionOn(const FaultExample& fault) {
    const auto searched = [fault](const std::stop_token& stop) {
        Engine engine(coachEngine);
        return *slideAbout(assess(Searches(engine, Coach::nodes, stop), History(fault.before), fault.played))
                    ->question();
    };
    return {[searched](const std::stop_token& stop) { return searched(stop).answer(stop); },
            [searched](std::span<const Move> tried, const std::stop_token& stop) {
                return searched(stop).judge(tried, stop);
            }};
}

std::unique_ptr<Slide> captionedSlide(const ClassMistake& mistake, const QString& caption) {
    const FaultExample& fault = mistake.example;
    const std::unique_ptr<Slide> plain = mistake.puzzle
                                             ? std::move(slidesOf(taskFor(*mistake.puzzle)).all.front())
                                             : slideAbout({.before = fault.before,
                                                           .played = {.moves = {fault.played}},
                                                           .best = {.moves = {fault.best}}});
    ClassQuestion question = mistake.puzzle ? *plain->question() : questionOn(fault);
    question.answer = [answer = question.answer, caption](const std::stop_token& stop) {
        std::vector<Still> stills = answer(stop);
        for (Still& still : stills) {
            still.caption = caption;
        }
        return stills;
    };
    Still still = plain->still();
    still.caption = caption;
    return std::make_unique<Sequence>(std::vector{still}, plain->bottom(), question);
}

} // namespace

Slides slidesOf(std::span<const ClassMistake> mistakes, std::size_t first) {
    Slides slides{.first = first};
    for (const ClassMistake& mistake : mistakes) {
        slides.all.push_back(captionedSlide(
            mistake, captionAmong(Words::tr("Find a better move"), slides.all.size(), mistakes.size())));
    }
    return slides;
}

} // namespace classmate
