#include "core/course/course.h"

namespace classmate {

namespace {

std::chrono::seconds timeFor(const ExerciseOutline& exercise) {
    using namespace course;
    using namespace std::chrono_literals;
    const Goal& goal = exercise.goal;
    if (const auto* sprint = std::get_if<Sprint>(&goal)) {
        return sprint->time + 10s;
    }
    if (isOneOf<Guess>(goal)) {
        return 15s * (exercise.plies + 1);
    }
    if (isOneOf<Race, Finish>(goal)) {
        return 75s;
    }
    if (isOneOf<Win, MateIn, Draw, Exact>(goal)) {
        return 40s;
    }
    return isOneOf<MoveThat, Answer>(goal) ? 25s : 15s;
}

} // namespace

const Exercise::Branch* branchAt(const std::vector<Exercise::Branch>& branches, std::span<const Move> moves) {
    const auto found = std::ranges::find_if(
        branches, [moves](const Exercise::Branch& each) { return std::ranges::equal(each.moves, moves); });
    return found == branches.end() ? nullptr : &*found;
}

void Lesson::fill(Body whole) {
    outline.clear();
    for (const Exercise& exercise : whole.exercises) {
        outline.push_back({exercise.id, exercise.goal, exercise.solution.size(), exercise.isShuffled});
    }
    std::promise<Body> ready;
    ready.set_value(std::move(whole));
    body = ready.get_future();
}

bool isMiniGame(const Lesson& lesson) {
    return std::ranges::all_of(
        lesson.outline, [](const ExerciseOutline& each) { return isGame(each.goal) || each.isShuffled; });
}

int minutesFor(const Lesson& lesson) {
    std::chrono::seconds time{};
    for (const ExerciseOutline& exercise : lesson.outline) {
        time += timeFor(exercise);
    }
    return static_cast<int>(std::chrono::ceil<std::chrono::minutes>(time).count());
}

std::vector<const Lesson*> Course::lessons() const {
    std::vector<const Lesson*> all;
    for (const Stage& stage : stages) {
        for (const Lesson& lesson : stage.lessons) {
            all.push_back(&lesson);
        }
    }
    return all;
}

const Lesson* Course::find(const QString& lesson) const {
    for (const Stage& stage : stages) {
        if (const auto found = std::ranges::find(stage.lessons, lesson, &Lesson::id);
            found != stage.lessons.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const Stage& Course::stageOf(const Lesson& lesson) const {
    return *std::ranges::find_if(stages, [&lesson](const Stage& stage) {
        return std::ranges::find(stage.lessons, lesson.id, &Lesson::id) != stage.lessons.end();
    });
}

const Lesson* Course::after(const Lesson& lesson) const {
    const auto all = lessons();
    const auto next = std::ranges::find(all, &lesson) + 1;
    return next == all.end() ? nullptr : *next;
}

} // namespace classmate
