#include "tests/bench/readers.h"

#include "core/backup/restore.h"
#include "core/course/course_reader.h"
#include "core/files/whole_file.h"
#include "core/formats/game_reader.h"
#include "core/homework/homework_file.h"
#include "core/homework/lesson_tasks.h"
#include "core/homework/result_file.h"
#include "core/players/player_words.h"
#include "core/problems/problem_list.h"
#include "core/puzzles/puzzle_reader.h"
#include "core/settings/settings.h"
#include "core/text/position_errors.h"
#include "core/uci/external_engine.h"
#include "tests/support/programs.h"

#include <QProcess>
#include <QTemporaryDir>

namespace classmate::bench::readers {
namespace {

template <typename Reader>
QString lastCauseOf(const QString& path) {
    QFile file(path);
    QString cause = file.open(QIODevice::ReadOnly) ? QString() : file.errorString();
    for (Reader reader(file); const auto record = reader.next();) {
        cause = *record ? cause : record->error().cause;
    }
    return cause;
}

/// Through a pipe, where the size cannot be known beforehand.
QString complaintOf(const QString& program, const QString& command, const QString& path) {
    QProcess cat;
    QProcess reader;
    cat.setStandardOutputProcess(&reader);
    cat.start(test::peerProgram("cat"), {path});
    reader.setStandardOutputFile(QProcess::nullDevice());
    reader.start(test::builtProgram(program), {command});
    reader.waitForFinished();
    cat.kill();
    cat.waitForFinished();
    return reader.exitStatus() == QProcess::NormalExit
               ? QString::fromUtf8(reader.readAllStandardError()).trimmed()
               : reader.errorString();
}

} // namespace

QString games(const QString& path) {
    return lastCauseOf<GameReader>(path);
}

QString problems(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? readProblemList(file).fault.value_or(ReadError()).cause
                                          : file.errorString();
}

QString lessons(const QString& path) {
    const auto course = readCourse({path});
    return course ? QString() : course.error().last();
}

QString puzzles(const QString& path) {
    return lastCauseOf<PuzzleReader>(path);
}

QString backup(const QString& path) {
    const QTemporaryDir folder;
    ProgressStore store{DataFolder(folder.path())};
    const Stored unpacked = unpackBackup(DataFolder(folder.path()), path, ProfilesHere(store));
    return unpacked ? QString() : unpacked.error();
}

QString homework(const QString& path) {
    const auto read = unsealed(homeworkFormat, path).and_then(homeworkFrom).and_then(withLessonsChecked);
    return read ? QString() : read.error();
}

QString result(const QString& path) {
    const auto read = unsealed(resultFormat, path).and_then(resultFrom);
    return read ? QString() : read.error();
}

QString settings(const QString& path) {
    // A damaged file is moved away.
    const QTemporaryDir folder;
    QFile::link(path, folder.filePath("settings.ini"));
    return Settings(folder.filePath("settings.ini")).takeProblem();
}

QString fen(const QString& path) {
    const auto position = parseFen(contentOfFile(path).toStdString());
    return position ? QString() : describe(position.error());
}

QString engine(const QString& path) {
    ExternalEngine outside(EngineProgram{test::peerProgram("cat"), {path, "-"}});
    const auto report = outside.analyse(History(), {.depth = 1}, {}, [](const SearchReport& /*soFar*/) {});
    return report ? QString() : describe(report.error());
}

QString uci(const QString& path) {
    return complaintOf("classmate-cli", "uci", path);
}

QString play(const QString& path) {
    return complaintOf("classmate-cli", "play", path);
}

QString explain(const QString& path) {
    return complaintOf("classmate-cli", "explain", path);
}

QString solve(const QString& path) {
    return complaintOf("classmate-solve", "-", path);
}

} // namespace classmate::bench::readers
