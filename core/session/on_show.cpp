#include "core/session/on_show.h"

#include "core/activities/authoring/lesson_editor.h"
#include "core/activities/classroom/class_activity.h"
#include "core/activities/classroom/mistake_slides.h"
#include "core/activities/games/review_activity.h"
#include "core/activities/learn/learn_activity.h"
#include "core/activities/play/play_activity.h"
#include "core/activities/presenting/presenter.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/session/session.h"

namespace classmate {
namespace {

Slides reviewOnShow(ReviewActivity& review, std::optional<Color> bottom) {
    if (!review.isOpen()) {
        return {};
    }
    const auto follow = [&review, from = review.node(), revision = review.editor().revision()](NodeId node) {
        // In a game that has changed meanwhile, the place may be gone.
        if (node != from && review.editor().revision() == revision) {
            review.goTo(node);
        }
    };
    return slidesOf(review.game(), review.node(), bottom.value_or(review.side()), follow);
}

/// Only the moves that stand: the coach's comments would give answers away.
Slides playOnShow(const PlayActivity& play, std::optional<Color> bottom) {
    const PlayRecord& record = play.record();
    Game game(record.history());
    game.setResult(record.outcome() ? record.outcome()->result : Result::unfinished);
    NodeId viewed = NodeId::start;
    for (std::size_t plies = record.game().pathTo(play.viewed()).size(); plies > 0; --plies) {
        viewed = game.next(viewed).value_or(viewed);
    }
    return slidesOf(game, viewed, bottom.value_or(record.setup().learner().value_or(Color::white)));
}

Slides lessonOnShow(LearnActivity& learn) {
    const Lesson* lesson = learn.lesson();
    // A test is for the learner alone, and its answers are not to be had.
    if (lesson == nullptr || learn.test() != nullptr) {
        return {};
    }
    const auto follow = [&learn, lesson, from = learn.exerciseIndex()](std::size_t exercise) {
        if (learn.lesson() == lesson && exercise != from && exercise < lesson->exercises().size()) {
            learn.goToExercise(exercise);
        }
    };
    return slidesOf(
        *lesson, learn.round().demo().isOn() ? std::nullopt : std::optional(learn.exerciseIndex()), follow);
}

Slides ownLessonOnShow(LessonEditor& editor) {
    const auto course = editor.isOpen() ? editor.finishedCourse() : tl::unexpected(LessonFaults());
    if (!course) {
        return {};
    }
    const Lesson& lesson = *course->lessons().front();
    const auto shown = std::ranges::find(
        lesson.exercises(), lesson.id + '/' + editor.exercise().section().head.value, &Exercise::id);
    if (shown == lesson.exercises().begin() || shown == lesson.exercises().end()) {
        return slidesOf(lesson);
    }
    return slidesOf(lesson, static_cast<std::size_t>(shown - lesson.exercises().begin()));
}

Slides puzzleOnShow(PuzzleActivity& puzzles) {
    const PuzzleTask* task = puzzles.round().task();
    return task != nullptr ? slidesOf(*task) : Slides();
}

Slides slidesOnShow(Session& session, std::optional<Color> bottom) {
    if (session.page() == Page::classroom && session.classView() == ClassView::mistakes) {
        return slidesOf(session.classroom().mistakes(mostMistakesShown), 0);
    }
    if (session.page() == Page::classroom && session.classView() == ClassView::learner) {
        return slidesOf(session.classroom().visit().mistakes(), 0);
    }
    switch (session.page()) {
    case Page::games:
    case Page::analyse: return reviewOnShow(session.review(), bottom);
    case Page::play: return playOnShow(session.play(), bottom);
    case Page::learn: return lessonOnShow(session.learn());
    case Page::classroom:
        return session.classView() == ClassView::lessons ? ownLessonOnShow(session.lessonEditor()) : Slides();
    case Page::puzzles: return puzzleOnShow(session.puzzles());
    default: return {};
    }
}

} // namespace

void presentWhatIsOnShow(Session& session, std::optional<Color> bottom) {
    // A race against the clock would end behind the presentation, and be recorded.
    if (session.page() == Page::learn && session.learn().round().isClockRunning()) {
        session.learn().restart();
    }
    session.presenter().present(slidesOnShow(session, bottom));
}

} // namespace classmate
