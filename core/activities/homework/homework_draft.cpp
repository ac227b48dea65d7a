#include "core/activities/homework/homework_draft.h"

#include "core/course/built_in.h"
#include "core/course/own_lessons.h"
#include "core/homework/lesson_tasks.h"
#include "core/opponents/levels.h"
#include "core/players/player_words.h"
#include "core/text/printable.h"

namespace classmate {

namespace {

using TaskKind = HomeworkTask::Kind;

HomeworkDraft::Task puzzlesOn(std::optional<PuzzleTheme> theme) {
    constexpr int usualCount = 10;
    return {{.kind = TaskKind::puzzles, .theme = theme, .puzzles = usualCount}};
}

/// A mini-game has to be won to earn a star, and not everyone could finish that.
std::vector<const Lesson*> lessonsToSet() {
    std::vector<const Lesson*> lessons = builtInCourse().lessons();
    std::erase_if(lessons, [](const Lesson* lesson) { return isMiniGame(*lesson); });
    return lessons;
}

} // namespace

QString HomeworkDraft::suggestedTitle() const {
    if (tasks.empty()) {
        return {};
    }
    const HomeworkTask& first = tasks.front().task;
    return (first.isLesson() ? labelOf(first) : titleOf(first)).left(Homework::longestTitle);
}

HomeworkDraft draftFor(const QString& lessonId, std::optional<Skill> skill, QDate today) {
    constexpr int daysInAWeek = 7;
    HomeworkDraft draft{.due = today.addDays(daysInAWeek)};
    if (const Lesson* lesson = builtInCourse().find(lessonId); lesson != nullptr && !isMiniGame(*lesson)) {
        draft.tasks.push_back({taskOfBuiltIn(*lesson)});
        skill = skill ? skill : lesson->skill;
    }
    if (const auto theme = skill ? themeOf(*skill) : std::nullopt; theme || draft.tasks.empty()) {
        draft.tasks.push_back(puzzlesOn(theme));
    }
    return draft;
}

std::vector<HomeworkDraft::Task> choicesFor(TaskKind kind, const QString& dataFolder) {
    std::vector<HomeworkDraft::Task> choices;
    switch (kind) {
    case TaskKind::lesson:
        for (const Lesson* lesson : lessonsToSet()) {
            choices.push_back({taskOfBuiltIn(*lesson)});
        }
        break;
    case TaskKind::ownLesson:
        for (const OwnLesson& lesson : ownLessonsIn(dataFolder)) {
            if (lesson.finished > 0) {
                choices.push_back(
                    {{.kind = kind, .lesson = lesson.id, .title = printableLine(lesson.title)}, lesson.path});
            }
        }
        break;
    case TaskKind::puzzles:
        // The themes of skills have built-in puzzles, so they work on every computer.
        choices.push_back(puzzlesOn(std::nullopt));
        for (const Skill skill : allSkills) {
            if (const auto theme = themeOf(skill)) {
                choices.push_back(puzzlesOn(theme));
            }
        }
        break;
    case TaskKind::game:
        for (int level = lowestLevel; level <= highestLevel; ++level) {
            choices.push_back({{.kind = kind, .level = level}});
        }
        break;
    }
    return choices;
}

QString labelOf(const HomeworkTask& choice) {
    switch (choice.kind) {
    case TaskKind::ownLesson: return choice.title;
    case TaskKind::puzzles: return wordsFor(choice.theme).name;
    case TaskKind::game: return nameOf(OpponentSpec::level(choice.level));
    case TaskKind::lesson: break;
    }
    const Lesson* lesson = builtInCourse().find(choice.lesson);
    return lesson ? lesson->title : choice.lesson;
}

} // namespace classmate
