#include "core/activities/today/plan.h"
#include "core/course/built_in.h"
#include "core/players/player_words.h"
#include "core/text/words.h"

namespace classmate {
namespace {

QString titleBefore(const QString& lesson) {
    const std::vector<const Lesson*> all = builtInCourse().lessons();
    const auto place = std::ranges::find(all, lesson, &Lesson::id);
    return place == all.begin() ? QString() : (*std::prev(place))->title;
}

} // namespace

QString titleOf(const PlanStep& step) {
    const Lesson* lesson = builtInCourse().find(step.lesson);
    switch (step.kind) {
    case PlanStep::Kind::repetition: return Words::tr("Put %n old mistake(s) right", nullptr, step.amount);
    case PlanStep::Kind::lesson: return Words::tr("Lesson: %1").arg(lesson->title);
    case PlanStep::Kind::miniGame: return Words::tr("Mini-game: %1").arg(lesson->title);
    case PlanStep::Kind::game: return Words::tr("A game against %1").arg(opponentName(step.amount));
    case PlanStep::Kind::openings:
        return Words::tr("Practise %n move(s) of your openings", nullptr, step.amount);
    case PlanStep::Kind::puzzles: break;
    }
    //: %1 is the name of a skill, such as "Forks".
    return step.skill ? Words::tr("%n puzzle(s): %1", nullptr, step.amount).arg(nameOf(*step.skill))
                      : Words::tr("%n mixed puzzle(s)", nullptr, step.amount);
}

QString reasonFor(const PlanStep& step) {
    using enum PlanStep::Why;
    const QString cause = step.cause ? nameOf(*step.cause) : QString();
    switch (step.why) {
    case due: return Words::tr("What went wrong in your own games is worth another try.");
    case firstLesson: return Words::tr("Everyone starts here. You will move a piece right away.");
    case nextOnPath: //: %1 is the title of a lesson.
        return Words::tr("It comes after “%1” on your path.").arg(titleBefore(step.lesson));
    case startOfPath: return Words::tr("Going by what you know, this is the next lesson for you.");
    case begun: return Words::tr("You have done %1 of its %2 exercises.").arg(step.count).arg(step.outOf);
    case weakness:
        //: %1 is the name of a skill, such as "Forks".
        return Words::tr("“%1” caught you out in %2 of your last %3 games.")
            .arg(cause, QString::number(step.count), QString::number(step.outOf));
    case neededFirst:
        //: %1 is the name of a skill, such as "Forks".
        return Words::tr("You need this for “%1”, which catches you out in your games.").arg(cause);
    case recentChances:
        return Words::tr("You found it %1 of the last %2 times.").arg(step.count).arg(step.outOf);
    case justTaught: return Words::tr("Now you can use what the lesson has shown you.");
    case untried: return Words::tr("You have not tried these as puzzles yet.");
    case fading: return Words::tr("You last practised this %n day(s) ago.", nullptr, step.count);
    case revision:
        return Words::tr("You last took this lesson %n day(s) ago. Do you still know it?", nullptr,
                         step.count);
    case mix: return Words::tr("They use what you have learned, and nobody says what to look for.");
    case miniGame: return Words::tr("You know all that it needs by now.");
    case firstGame: return Words::tr("You know the rules, so you are ready for a whole game.");
    case stepUp: return Words::tr("You have won three games in a row. Time for a step up.");
    case stepDown: return Words::tr("Your last three games were hard, so this one is a little easier.");
    case openingsDue: return Words::tr("Your repertoire has %n position(s) waiting.", nullptr, step.count);
    case fairLevel: break;
    }
    return Words::tr("Going by your %n game(s) so far, this is a fair match.", nullptr, step.count);
}

} // namespace classmate
