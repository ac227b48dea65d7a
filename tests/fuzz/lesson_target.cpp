#include "core/course/course_reader.h"
#include "core/course/lesson_writer.h"
#include "core/course/solution.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

#include <QSet>
#include <QTemporaryFile>

namespace classmate::fuzz {
namespace {

/// It looks like "FILE:LINE: cause".
void checkLessonFault(const QString& fault, const QString& path, std::string_view bytes) {
    require(fault.startsWith(path + ':'), "a fault names its file");
    const QString rest = fault.mid(path.size() + 1);
    checkRefusal({rest.section(':', 0, 0).toUInt(), rest.section(": ", 1)}, bytes);
}

/// The others take a search, which would leave the fuzzer no time for the reader.
bool isQuickToSolve(const Exercise& exercise) {
    using namespace course;
    if (const auto* collect = std::get_if<Collect>(&exercise.goal)) {
        return (collect->stars | exercise.setup.board.occupied()).count() <= 3;
    }
    return isOneOf<Find, Answer, Read, Write, Race, Sprint, Exact>(exercise.goal);
}

void checkExercise(const Exercise& exercise, const QString& path, std::string_view bytes) {
    require(!exercise.task.isEmpty() && !exercise.heading.isEmpty(), "an exercise has its words");
    require(exercise.history || !needsKings(exercise.goal), "a goal that needs kings has them");
    if (exercise.history) {
        checkPosition(exercise.history->start());
        checkMoves(exercise.history->current(), exercise.solution);
    }
    if (isQuickToSolve(exercise)) {
        course::solve(exercise).or_else([&](const QString& fault) { checkLessonFault(fault, path, bytes); });
    }
}

/// What the editor would save says the same, and is written the same again.
void checkRewriting(const course::Sections& sections) {
    const QByteArray written = course::writeSections(sections);
    MemoryFile file({written.data(), static_cast<std::size_t>(written.size())});
    const auto again = readLessonText(file, "again");
    require(again && course::writeSections(*again) == written, "a lesson file survives rewriting");
}

} // namespace

void checkStudy(std::string_view bytes) {
    MemoryFile file(bytes);
    const auto sections = readLessonText(file, "study.pgn");
    const auto read =
        sections.and_then([](const course::Sections& all) { return courseOf(all, "study.pgn"); });
    if (!read) {
        for (const QString& fault : read.error()) {
            checkLessonFault(fault, "study.pgn", bytes);
        }
        return;
    }
    checkRewriting(*sections);
    for (const Lesson* lesson : read->lessons()) {
        for (const Exercise& exercise : lesson->exercises()) {
            checkExercise(exercise, "study.pgn", bytes);
            require(!exercise.place.contains("chapter") || course::solve(exercise).has_value(),
                    "a chapter can be finished");
        }
    }
}

void checkLessons(std::string_view bytes) {
    QTemporaryFile file;
    require(file.open() && file.write(QByteArrayView(bytes).toByteArray()) >= 0 && file.flush(),
            "a temporary file can be written");
    const auto read = readCourse({file.fileName()}, QLocale("de_DE"));
    if (!read) {
        for (const QString& fault : read.error()) {
            checkLessonFault(fault, file.fileName(), bytes);
        }
        return;
    }
    require(!read->lessons().empty(), "a course has a lesson");
    checkRewriting(readLessonText(file.fileName()).value());
    QSet<QString> ids;
    for (const Lesson* lesson : read->lessons()) {
        require(!lesson->exercises().empty() && read->find(lesson->id) == lesson, "a lesson can be taken");
        for (const Exercise& exercise : lesson->exercises()) {
            require(!ids.contains(exercise.id), "no two exercises have one id");
            ids.insert(exercise.id);
            checkExercise(exercise, file.fileName(), bytes);
        }
    }
}

} // namespace classmate::fuzz
