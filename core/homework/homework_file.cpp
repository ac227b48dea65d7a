#include "core/homework/homework_file.h"

#include <QJsonDocument>
#include <QSet>

namespace classmate {

namespace {

constexpr std::array taskCodes{"lesson", "own-lesson", "puzzles", "game"};
constexpr qsizetype longestLine = 1'000;

QJsonObject jsonOf(const HomeworkTask& task) {
    QJsonObject object{{"kind", taskCodes[indexOf(task.kind)]}};
    switch (task.kind) {
    case HomeworkTask::Kind::ownLesson:
        object["title"] = task.title;
        object["text"] = QJsonArray::fromStringList(task.text.split('\n'));
        [[fallthrough]];
    case HomeworkTask::Kind::lesson:
        object["lesson"] = task.lesson;
        object["exercises"] = QJsonArray::fromStringList(task.exercises);
        break;
    case HomeworkTask::Kind::puzzles:
        object["theme"] = task.theme ? QString::fromUtf8(codeOf(*task.theme)) : "mix";
        object["count"] = task.puzzles;
        break;
    case HomeworkTask::Kind::game: object["level"] = task.level; break;
    }
    return object;
}

QJsonObject jsonOf(const Homework& homework) {
    QJsonArray pupils;
    for (const Pupil& pupil : homework.pupils) {
        pupils << QJsonObject{{"id", pupil.id}, {"name", pupil.name}, {"picture", pupil.picture}};
    }
    QJsonArray tasks;
    for (const HomeworkTask& task : homework.tasks) {
        tasks << jsonOf(task);
    }
    return {{"id", homework.id},
            {"revision", homework.revision},
            {"class", homework.classId},
            {"className", homework.className},
            {"title", homework.title},
            {"due", storedDate(homework.due)},
            {"withdrawn", homework.isWithdrawn},
            {"learners", pupils},
            {"tasks", tasks}};
}

QStringList textsIn(const QJsonArray& list) {
    QStringList texts;
    for (const auto& each : list) {
        texts << each.toString();
    }
    return texts;
}

HomeworkTask taskFrom(const QJsonObject& object, CheckedFields& fields) {
    constexpr qsizetype mostExercises = 30;
    constexpr qsizetype mostLines = 5'000;
    const auto code = std::ranges::find(taskCodes, object["kind"].toString());
    if (!fields.demand(code != taskCodes.end(), "kind")) {
        return {};
    }
    HomeworkTask task{.kind = static_cast<HomeworkTask::Kind>(code - taskCodes.begin())};
    switch (task.kind) {
    case HomeworkTask::Kind::ownLesson:
        task.title = fields.line(object, "title", longestLine);
        task.text = textsIn(fields.list(object, "text", 1, mostLines)).join('\n');
        [[fallthrough]];
    case HomeworkTask::Kind::lesson:
        task.lesson = fields.line(object, "lesson", longestLine);
        task.exercises = textsIn(fields.list(object, "exercises", 1, mostExercises));
        fields.demand(task.exercises.removeDuplicates() == 0, "exercises");
        break;
    case HomeworkTask::Kind::puzzles:
        task.theme = parsePuzzleTheme(object["theme"].toString().toStdString());
        fields.demand(task.theme || object["theme"] == "mix", "theme");
        task.puzzles = fields.number(object, "count", 1, Homework::mostPuzzles);
        break;
    case HomeworkTask::Kind::game:
        task.level = fields.number(object, "level", lowestLevel, highestLevel);
        break;
    }
    return task;
}

} // namespace

QByteArray toHomeworkFile(const Homework& homework) {
    return sealed(homeworkFormat, jsonOf(homework));
}

Checked<Homework> homeworkFrom(const QJsonObject& content) {
    constexpr int highestRevision = 1'000'000;
    CheckedFields fields;
    Homework homework{.id = fields.id(content, "id"),
                      .revision = fields.number(content, "revision", 1, highestRevision),
                      .classId = fields.id(content, "class"),
                      .className = fields.line(content, "className", longestNameInFile),
                      .title = fields.line(content, "title", Homework::longestTitle),
                      .due = dateIn(content["due"].toString()),
                      .isWithdrawn = content["withdrawn"].toBool()};
    fields.demand(homework.due.isValid(), "due");
    QSet<QString> ids;
    for (const auto& each : fields.list(content, "learners", 0, mostPupils)) {
        const QJsonObject pupil = each.toObject();
        homework.pupils.push_back({fields.id(pupil, "id"), fields.line(pupil, "name", longestNameInFile),
                                   fields.number(pupil, "picture", 0, pictureCount - 1)});
        ids << homework.pupils.back().id;
    }
    fields.demand(ids.size() == std::ssize(homework.pupils), "learners");
    for (const auto& each : fields.list(content, "tasks", 1, Homework::mostTasks)) {
        homework.tasks.push_back(taskFrom(each.toObject(), fields));
    }
    return fields.give(std::move(homework));
}

QString storedText(const Homework& homework) {
    return QJsonDocument(jsonOf(homework)).toJson(QJsonDocument::Compact);
}

Checked<Homework> homeworkFromStored(const QString& text) {
    return homeworkFrom(QJsonDocument::fromJson(text.toUtf8()).object());
}

} // namespace classmate
