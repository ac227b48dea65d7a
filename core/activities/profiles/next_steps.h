#pragma once

#include "core/progress/summary.h"

namespace classmate {

/// Something worth doing now, and why.
struct NextStep {
    enum class Kind : std::uint8_t { practiseMistakes, lesson, puzzles, review, play };

    Kind kind;
    QString reason;
    /// For its button.
    QString label;
    QString lesson;
    std::optional<int> level;
};

struct LessonsDone {
    int done = 0;
    int total = 0;
    /// The id and the title of the one to take next. Empty after the last.
    QString next;
    QString nextTitle;
};

LessonsDone lessonsDoneBy(const Progress& progress);

/// The three that matter most, in that order.
std::vector<NextStep> nextSteps(const ProgressSummary& summary, const LessonsDone& lessons);

} // namespace classmate
