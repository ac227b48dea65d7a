#include "core/activities/authoring/goal_choices.h"

#include "core/course/exercise_reader.h"
#include "core/text/words.h"

namespace classmate {

namespace {

QString labelOfGoal(const QString& code) {
    using namespace course;
    const Goal goal = readGoal({0, "goal", code}).value_or(Answer{});
    if (const auto* mate = std::get_if<MateIn>(&goal)) {
        return Words::tr("Any checkmate in %n move(s)", nullptr, mate->moves);
    }
    if (const auto* win = std::get_if<Win>(&goal)) {
        return Words::tr("Any way to win %n point(s)", nullptr, win->points);
    }
    if (const auto* finish = std::get_if<Finish>(&goal)) {
        return finish->endsAtPromotion ? Words::tr("Any way to get a new queen")
                                       : Words::tr("Any way to play on to checkmate");
    }
    if (isOneOf<Draw>(goal)) {
        return Words::tr("Any way to hold the draw");
    }
    if (isOneOf<Exact>(goal)) {
        return Words::tr("Only my moves");
    }
    const QHash<QString, QString> conditions{{"sound", Words::tr("Any good move")},
                                             {"safe", Words::tr("Any move that loses nothing")},
                                             {"check", Words::tr("Any move that gives check")},
                                             {"capture", Words::tr("Any capture")}};
    return conditions.value(code, Words::tr("The goal that it was imported with"));
}

} // namespace

std::vector<GoalChoice> goalChoices(const QString& current) {
    QStringList codes{"exact", "sound", "mate 1", "mate 2",  "mate 3",    "win 1",     "win 2", "win 3",
                      "win 5", "safe",  "check",  "capture", "checkmate", "new-queen", "draw"};
    if (!codes.contains(current)) {
        codes << current;
    }
    std::vector<GoalChoice> choices;
    for (const QString& code : codes) {
        choices.push_back({code, labelOfGoal(code)});
    }
    return choices;
}

} // namespace classmate
