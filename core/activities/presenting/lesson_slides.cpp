#include "core/activities/presenting/sequence.h"
#include "core/activities/presenting/slides.h"
#include "core/course/kingless.h"
#include "core/course/solution.h"

namespace classmate {
namespace {

using course::Feedback;
using course::isOneOf;

std::vector<Still> stillsOf(const Demo& demo, const QString& title) {
    std::vector<Still> stills;
    std::optional<History> game = demo.history;
    auto move = demo.moves.begin();
    for (const course::View& frame : demo.frames) {
        while (game && game->current().board() != frame.board && move != demo.moves.end()) {
            game->play(*move++);
        }
        stills.push_back({.view = frame, .title = title, .text = demo.sentence});
        if (game && game->current().board() == frame.board) {
            stills.back().game = game;
        }
    }
    return stills;
}

Still questionIn(const Exercise& exercise, const QString& caption) {
    Still still = exercise.history ? Still::of(*exercise.history) : Still{.view = {exercise.setup.board}};
    still.caption = caption;
    still.say({exercise.heading, exercise.task, exercise.marks});
    for (const Exercise::Option& option : exercise.options) {
        still.text += "\n• " + option.label;
    }
    if (const auto* collect = std::get_if<course::Collect>(&exercise.goal)) {
        still.view.stars = collect->stars;
    }
    if (isOneOf<course::Collect, course::Race>(exercise.goal)) {
        still.game.reset();
        still.kingless = {exercise.setup, isOneOf<course::Race>(exercise.goal)};
    }
    // Here the arrow is the question.
    if (isOneOf<course::Write>(exercise.goal) && !exercise.solution.empty()) {
        const Move move = exercise.solution.front();
        still.view.marks.addArrows(move.from(), move.to(), Mark::Tone::own);
    }
    return still;
}

/// The author's moves are the answer, whatever else might be as good.
bool isScripted(const Exercise& exercise) {
    return isOneOf<course::Guess, course::Write>(exercise.goal);
}

/// Follows the drill's own advice to the end. Nothing if that does not solve it.
std::optional<Explanation> playOut(course::Drill& drill, const std::stop_token& stop) {
    constexpr int mostSteps = 100;
    Feedback feedback{Feedback::Kind::goesOn};
    for (int step = 0; step < mostSteps && feedback.kind == Feedback::Kind::goesOn; ++step) {
        const auto input = drill.advice(stop);
        if (!input || stop.stop_requested()) {
            return std::nullopt;
        }
        feedback = course::answerTo(drill, *input, stop);
    }
    return feedback.kind == Feedback::Kind::solved ? std::optional(feedback.explanation) : std::nullopt;
}

std::vector<Still> movesThatSolve(const Exercise& exercise, const Still& question,
                                  const std::stop_token& stop) {
    std::vector<Move> moves = exercise.solution;
    Explanation praise{.sentence = exercise.praise};
    if (!isScripted(exercise)) {
        const auto drill = course::startDrill(exercise, 0, stop);
        if (const auto words = playOut(*drill, stop)) {
            moves = drill->played();
            praise = *words;
        }
    }
    std::vector<Still> stills = stillsAfter(question, moves);
    for (const Exercise::Note& note : exercise.notes) {
        if (note.ply < stills.size()) {
            stills[note.ply].text = note.text;
        }
    }
    if (!stills.empty() && !praise.body().isEmpty()) {
        Still& last = stills.back();
        last.text = exercise.notes.empty() ? praise.body() : last.text + "\n\n" + praise.body();
        last.view.marks = praise.marks;
    }
    return stills;
}

std::vector<Still> answerIn(const Exercise& exercise, Still question, const std::stop_token& stop) {
    if (const auto* find = std::get_if<course::Find>(&exercise.goal)) {
        return {question.say({Words::tr("This is the answer"), exercise.praise,
                              Marks().add(Mark::Shape::ring, find->squares, Mark::Tone::help)})};
    }
    if (const auto right = std::ranges::find(exercise.options, true, &Exercise::Option::isRight);
        right != exercise.options.end()) {
        return {question.say({right->label, exercise.praise, exercise.marks})};
    }
    return question.game || question.kingless ? movesThatSolve(exercise, question, stop)
                                              : std::vector<Still>();
}

std::optional<ClassQuestion::Verdict> judgeIn(const Exercise& exercise, std::span<const Move> tried,
                                              const std::stop_token& stop) {
    if (isScripted(exercise)) {
        const auto [own, authors] = std::ranges::mismatch(tried, exercise.solution);
        if (authors == exercise.solution.end()) {
            return {{exercise.solution.size(), {Words::tr("This is the answer"), exercise.praise}}};
        }
        return own == tried.end() ? std::optional(rightSoFar(tried.size())) : std::nullopt;
    }
    const auto drill = course::startDrill(exercise, 0, stop);
    for (std::size_t done = 0; done < tried.size(); done = std::max(done + 1, drill->played().size())) {
        // The drill makes its own replies, and cannot follow others.
        if (!std::ranges::equal(drill->played(), tried.first(done))) {
            return std::nullopt;
        }
        if (const Feedback feedback = course::answerTo(*drill, course::attemptOf(tried[done]), stop);
            feedback.kind != Feedback::Kind::goesOn) {
            return {{done + 1, feedback.explanation}};
        }
    }
    return rightSoFar(tried.size());
}

std::optional<ClassQuestion> questionOf(Exercise exercise, const Still& still) {
    if (course::isGame(exercise.goal)) {
        return std::nullopt;
    }
    exercise.isShuffled = false;
    ClassQuestion question{
        [exercise, still](const std::stop_token& stop) { return answerIn(exercise, still, stop); }};
    if (!isOneOf<course::Find, course::Answer>(exercise.goal)) {
        question.judge = [exercise](std::span<const Move> tried, const std::stop_token& stop) {
            return judgeIn(exercise, tried, stop);
        };
    }
    return question;
}

} // namespace

Slides slidesOf(const Lesson& lesson, std::optional<std::size_t> from,
                const std::function<void(std::size_t)>& onLeave) {
    Slides slides;
    if (lesson.demo() && !lesson.demo()->frames.empty()) {
        slides.all.push_back(
            std::make_unique<Sequence>(stillsOf(*lesson.demo(), lesson.title), Color::white));
    }
    slides.first = from ? slides.all.size() + *from : 0;
    for (std::size_t index = 0; index < lesson.exercises().size(); ++index) {
        const Exercise& exercise = lesson.exercises()[index];
        const Still still =
            questionIn(exercise, captionAmong(lesson.title, index, lesson.exercises().size()));
        slides.all.push_back(std::make_unique<Sequence>(
            std::vector{still},
            isOneOf<course::Answer>(exercise.goal) ? Color::white : exercise.setup.sideToMove,
            questionOf(exercise, still),
            onLeave ? std::bind_front(onLeave, index) : std::function<void()>()));
    }
    return slides;
}

} // namespace classmate
