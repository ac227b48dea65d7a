#include "core/activities/authoring/printed_exercise.h"

#include "core/course/lesson_writer.h"
#include "core/course/solution.h"

namespace classmate {

namespace {

/// Counted from the diagram, which shows no move number.
Position diagramOf(Setup setup) {
    setup.moveNumber = 1;
    return *Position::from(setup, Scrutiny::playable);
}

QString answerWithoutMoves(const Exercise& exercise, const course::Solution& solution) {
    QStringList steps;
    for (const course::Input& input : solution.inputs) {
        if (const auto* chosen = std::get_if<course::Chosen>(&input)) {
            steps << exercise.options[chosen->option].label;
        } else if (const auto* attempt = std::get_if<Attempt>(&input)) {
            steps << (attempt->from == attempt->to ? QString() : nameOf(attempt->from) + "–") +
                         nameOf(attempt->to);
        }
    }
    return steps.join(", ");
}

QString remarksOn(const Exercise& exercise, const Position& start) {
    QStringList lines;
    for (const Exercise::Note& note : exercise.notes) {
        lines << note.text;
    }
    lines << exercise.praise;
    for (const Exercise::Branch& line : exercise.accepted) {
        lines << (Words::tr("Right too: %1").arg(course::namesOfMoves(start, line.moves)) + "  " + line.words)
                     .trimmed();
    }
    for (const Exercise::Branch& line : exercise.mistakes) {
        lines << Words::tr("Wrong: %1").arg(course::namesOfMoves(start, line.moves)) + "  " + line.words;
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

PrintedExercise printedFrom(const Exercise& exercise, const course::Solution& solution,
                            const std::stop_token& stop) {
    const auto drill = course::startDrill(exercise, 0, stop);
    PrintedExercise printed{.view = drill->view(), .task = exercise.task};
    for (const QString& option : drill->options()) {
        printed.task += "\n○ " + option;
    }
    if (needsKings(exercise.goal)) {
        const Position start = diagramOf(solution.start);
        printed.mover = start.sideToMove();
        printed.answer = course::namesOfMoves(start, solution.moves);
        printed.remarks = remarksOn(exercise, start);
    } else {
        printed.answer = answerWithoutMoves(exercise, solution);
        printed.remarks = exercise.praise;
    }
    return printed;
}

} // namespace

std::vector<PrintedExercise> printedExercisesOf(const Lesson& lesson, const std::stop_token& stop) {
    std::vector<PrintedExercise> printed;
    for (const Exercise& exercise : lesson.exercises()) {
        if (isGame(exercise.goal) || course::isOneOf<course::Read>(exercise.goal)) {
            continue;
        }
        if (const auto solution = course::solve(exercise, 0, stop)) {
            printed.push_back(printedFrom(exercise, *solution, stop));
        }
    }
    return printed;
}

} // namespace classmate
