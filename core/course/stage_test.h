#pragma once

#include "core/course/course.h"

#include <cstdint>

namespace classmate {

/// Questions drawn from a stage's lessons, and how they have been answered. The stage must outlive it.
class StageTest {
public:
    /// Enough to set the same test again, as in another language.
    struct Bookmark {
        QString stage;
        std::uint64_t seed;
        std::vector<bool> answers;
    };

    /// Ten, or fewer for a small stage. None if it has too few for a fair test.
    static int questionsIn(const Stage& stage);

    /// It asks about as many different lessons as it can, in their order. The seed picks the questions.
    StageTest(const Stage& stage, const QString& title, std::uint64_t seed);

    /// For the first question that has no answer yet.
    void answer(bool isRight);

    [[nodiscard]] const Stage& stage() const { return stage_; }
    /// The questions, as a lesson that belongs to no stage.
    [[nodiscard]] const Lesson& paper() const { return paper_; }
    [[nodiscard]] const std::vector<bool>& answers() const { return answers_; }
    [[nodiscard]] Bookmark bookmark() const { return {stage_.id, seed_, answers_}; }
    [[nodiscard]] bool isOver() const { return answers_.size() == paper_.outline.size(); }
    [[nodiscard]] int rightAnswers() const;
    [[nodiscard]] int passMark() const;
    /// None below the pass mark, and one fewer than three for each miss.
    [[nodiscard]] int stars() const;
    /// The lesson of the first question that was missed, or null.
    [[nodiscard]] const Lesson* firstMissed() const;

private:
    const Stage& stage_;
    std::uint64_t seed_;
    Lesson paper_;
    std::vector<bool> answers_;
};

} // namespace classmate
