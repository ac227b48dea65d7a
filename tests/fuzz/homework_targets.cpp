#include "core/homework/homework_file.h"
#include "core/homework/lesson_tasks.h"
#include "core/homework/result_file.h"
#include "core/homework/shared_rows.h"
#include "core/players/game_setup.h"
#include "core/storage/game_file.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

#include <QJsonDocument>

namespace classmate::fuzz {
namespace {

Checked<QJsonObject> unsealedBytes(QLatin1StringView format, std::string_view bytes) {
    MemoryFile file(bytes);
    return unsealed(format, file);
}

/// Hardly any change keeps the checksum right, so what is JSON at all goes on to the next reader.
QJsonObject contentOf(QLatin1StringView format, std::string_view bytes) {
    const auto content = unsealedBytes(format, bytes).or_else(checkCause);
    return content ? *content : QJsonDocument::fromJson(QByteArrayView(bytes).toByteArray()).object();
}

} // namespace

void checkHomework(std::string_view bytes) {
    const auto homework =
        homeworkFrom(contentOf(homeworkFormat, bytes)).and_then(withLessonsChecked).or_else(checkCause);
    if (!homework) {
        return;
    }
    for (const HomeworkTask& task : homework->tasks) {
        require(task.size() > 0 && !titleOf(task).isEmpty(), "a task has something to do");
    }
    const std::string written = toHomeworkFile(*homework).toStdString();
    for (const std::string& copy : {written, resavedOnWindows(written).value_or(written)}) {
        const auto again = unsealedBytes(homeworkFormat, copy).and_then(homeworkFrom);
        require(again && toHomeworkFile(*again).toStdString() == written, "homework survives a round trip");
    }
}

void checkResult(std::string_view bytes) {
    const auto result = resultFrom(contentOf(resultFormat, bytes)).or_else(checkCause);
    if (!result) {
        return;
    }
    for (const ProgressRow& row : result->rows) {
        require(row.values[0] == result->pupil && row.table != ProgressTable::profiles,
                "a row is its learner's, and makes no learner");
    }
    for (const auto& [key, game] : result->games) {
        const auto stored = parseGame(pgnOf(game));
        require(stored && stored->result() != Result::unfinished &&
                    setupOf(*stored).value().opponent().kind() == OpponentSpec::Kind::level,
                "a game is a finished one against a level");
    }
    require(newsAmong(result->rows, {}).size() == result->rows.size(), "all is news at first");
    const QByteArray written = toResultFile(*result);
    const auto again = unsealedBytes(resultFormat, written.toStdString()).and_then(resultFrom);
    require(again && toResultFile(*again) == written, "a result survives a round trip");
}

} // namespace classmate::fuzz
