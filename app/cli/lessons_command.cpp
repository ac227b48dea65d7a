#include "app/cli/commands.h"
#include "app/console/encoding_option.h"
#include "core/course/built_in.h"
#include "core/course/course_reader.h"
#include "core/course/solution.h"
#include "core/notation/fen.h"
#include "core/notation/move_writing.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace classmate::cli {
namespace {

QJsonObject describeSolution(const Exercise& exercise, const course::Solution& solution) {
    QJsonArray moves;
    for (const Move move : solution.moves) {
        moves << QString::fromStdString(toUci(move));
    }
    const auto position = Position::from(solution.start, Scrutiny::playable);
    QJsonObject line{{"exercise", exercise.id},
                     {"say", exercise.task},
                     {"fen", QString::fromStdString(position ? toFen(*position) : toFen(solution.start))},
                     {"solution", moves}};
    QJsonArray answers;
    for (const course::Input& input : solution.inputs) {
        if (const auto* chosen = std::get_if<course::Chosen>(&input)) {
            answers << exercise.options[chosen->option].label;
        } else if (moves.isEmpty()) {
            answers << nameOf(std::get<Attempt>(input).to);
        }
    }
    if (!answers.isEmpty()) {
        line["answer"] = answers;
    }
    return line;
}

ExitCode checkLesson(const Stage& stage, const Lesson& lesson) {
    const auto demo = course::checkDemo(lesson);
    ExitCode code = demo ? ExitCode::success : refuse(demo.error());
    for (const Exercise& exercise : lesson.exercises()) {
        const auto solution = course::solve(exercise);
        if (!solution) {
            code = refuse(solution.error());
        } else if (!isGame(exercise.goal)) {
            QJsonObject line = describeSolution(exercise, *solution);
            line["unit"] = stage.id;
            line["lesson"] = lesson.id;
            printLine(QJsonDocument(line).toJson(QJsonDocument::Compact).toStdString());
        }
    }
    return code;
}

ExitCode checkLessons(const QStringList& paths, const QByteArray& encoding) {
    const auto read = readCourse(paths, {}, {encoding, mentionAssumedEncoding});
    if (!read) {
        return refuse(read.error().join('\n'));
    }
    for (const QString& place : read->drafts) {
        printMessage(place + ": " + Words::tr("left out: it is unfinished, or has no moves"));
    }
    ExitCode code = ExitCode::success;
    for (const Stage& stage : read->stages) {
        for (const Lesson& lesson : stage.lessons) {
            code = std::max(code, checkLesson(stage, lesson));
        }
    }
    return code;
}

} // namespace

Action setUpLessons(CLI::App& command) {
    const auto path = std::make_shared<std::optional<std::string>>();
    const QString help = Words::tr(
        "A lesson file or a PGN study, or “-” for standard input. Without it, the built-in course.");
    command.add_option("FILE", *path, help.toStdString());
    return [path, encoding = addEncodingOption(command)] {
        return checkLessons(*path ? QStringList{QFile::decodeName((*path)->c_str())} : builtInLessonFiles(),
                            *encoding);
    };
}

} // namespace classmate::cli
