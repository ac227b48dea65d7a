#pragma once

#include <QString>

#include <vector>

namespace classmate {

/// In the data folder. All profiles share it.
inline constexpr QLatin1StringView lessonsFolder("lessons");
/// How the file of a lesson that is begun in the editor starts.
inline constexpr QLatin1StringView madeLessonPrefix("own-lesson-");

/// A lesson that was made in the editor, or imported into it.
struct OwnLesson {
    /// Its file, which may hold other lessons too. A new title does not rename it.
    QString path;
    /// As `Course::find` takes it.
    QString id;
    QString title;
    /// With none, `readCourse` leaves the lesson out.
    int finished = 0;
    int unfinished = 0;
    /// Why the file cannot be read, if so. It then has one entry, with no id.
    QString fault;

    bool operator==(const OwnLesson&) const = default;
};

/// Whole paths.
QStringList ownLessonFilesIn(const QString& dataFolder);

/// By their files' first titles. No exercise is played through, so it is quick.
std::vector<OwnLesson> ownLessonsIn(const QString& dataFolder);

/// Where the stars of an exercise are stored. The file is empty for the built-in course. A teacher's ids may
/// be the same as ours, so they get the file's name.
QString starsKeyOf(const QString& file, const QString& exercise);

} // namespace classmate
