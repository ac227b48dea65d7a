#include "core/activities/authoring/lesson_shelf.h"

#include "core/activities/authoring/lesson_document.h"
#include "core/course/course_reader.h"
#include "core/course/lesson_writer.h"
#include "core/files/file_names.h"

#include <QDir>
#include <QUuid>

namespace classmate {

namespace {

/// Faults in its exercises are for the editor to show. All others would leave the lesson unusable for good.
tl::expected<QByteArray, QString> importedText(const QString& path) {
    return readLessonText(path)
        .and_then([&path](const course::Sections& sections) {
            course::Sections frame = sections;
            for (course::Section& section : frame) {
                if (section.head.key == "exercise") {
                    section.fields = {{0, "say", "-"}, {0, "goal", "sound"}};
                }
            }
            return courseOf(frame, path).map([&](const Course& /*course*/) {
                return course::writeSections(sections);
            });
        })
        .map_error([&path](LessonFaults faults) {
            constexpr qsizetype faultsShown = 3;
            return faults.replaceInStrings(path, QFileInfo(path).fileName()).mid(0, faultsShown).join('\n');
        });
}

/// A unit that is left with no lesson goes too.
course::Sections withoutLesson(const course::Sections& sections, const QString& lesson) {
    course::Sections rest;
    bool isInside = false;
    const auto dropEmptyUnit = [&rest] {
        if (!rest.empty() && rest.back().head.key == "unit") {
            rest.pop_back();
        }
    };
    for (const course::Section& section : sections) {
        if (section.head.key == "unit") {
            dropEmptyUnit();
            isInside = false;
        } else if (section.head.key == "lesson") {
            isInside = section.head.value == lesson;
        }
        if (!isInside) {
            rest.push_back(section);
        }
    }
    dropEmptyUnit();
    return rest;
}

} // namespace

void LessonShelf::refresh() {
    lessons_ = ownLessonsIn(dataFolder_);
    emit changed();
}

void LessonShelf::tell(Message message) {
    message_ = std::move(message);
    removed_.reset();
    emit changed();
}

void LessonShelf::tellOfWriting(const QString& path, const Stored& written, Message success) {
    tell(written
             ? std::move(success)
             : Message{tr("%1 could not be written: %2.").arg(QFileInfo(path).fileName(), written.error()),
                       true});
}

std::optional<OwnLesson> LessonShelf::add(const QString& stem, const QByteArray& content) {
    const QString path = QFileInfo(unusedLessonPath(folder(), stem)).absoluteFilePath();
    tellOfWriting(path, writeAtomically(path, content), {});
    refresh();
    const auto first = std::ranges::find(lessons_, path, &OwnLesson::path);
    return first == lessons_.end() ? std::nullopt : std::optional(*first);
}

std::optional<OwnLesson> LessonShelf::create() {
    refresh();
    QString title = tr("New lesson");
    for (int number = 2; std::ranges::count(lessons_, title, &OwnLesson::title) > 0; ++number) {
        title = tr("New lesson %1").arg(number);
    }
    // Stars are kept under the file's name, so no earlier file may have had it.
    return add(madeLessonPrefix + QUuid::createUuid().toString(QUuid::Id128).left(8),
               course::writeSections({{{0, "unit", "own"}, {{0, "title", title}}},
                                      {{0, "lesson", "own"}, {{0, "title", title}}},
                                      ExerciseDraft::blank().section()}));
}

void LessonShelf::import(const QString& path) {
    tell({tr("One moment…")});
    importer_.start([this, path](const Worker::Job& job) {
        job.reply([this, path, text = importedText(path)] {
            if (!text) {
                tell({tr("That file cannot be imported.") + '\n' + text.error(), true});
            } else if (const auto first = add(fileStemFor(QFileInfo(path).completeBaseName()), *text)) {
                emit imported(*first);
            }
        });
    });
}

void LessonShelf::remove(const OwnLesson& lesson) {
    const OldFile old{lesson.path, contentOfFile(lesson.path)};
    const QString title = lesson.title;
    const course::Sections rest =
        lesson.id.isEmpty() ? course::Sections()
                            : withoutLesson(readLessonText(old.path).value_or(course::Sections()), lesson.id);
    emit rewriting(old.path);
    const Stored removed = keepOldLessonFile(old.path).and_then([&] {
        return rest.empty() ? removeFile(old.path) : writeAtomically(old.path, course::writeSections(rest));
    });
    tellOfWriting(old.path, removed, {tr("“%1” has been deleted.").arg(title)});
    if (removed) {
        removed_ = old;
    }
    refresh();
}

void LessonShelf::undoRemoval() {
    if (const auto old = removed_) {
        emit rewriting(old->path);
        tellOfWriting(old->path, writeAtomically(old->path, old->content), {});
        refresh();
    }
}

void LessonShelf::saveCopy(const OwnLesson& lesson, const QString& path) {
    QString done = tr("%1 has been saved. Learners open it with a double click, or under Learn.")
                       .arg(QFileInfo(path).fileName());
    if (lesson.unfinished > 0) {
        done += ' ' + tr("They will not see %n unfinished exercise(s).", nullptr, lesson.unfinished);
    }
    const auto sections = readLessonText(lesson.path);
    sections ? tellOfWriting(path, writeAtomically(path, course::writeSections(*sections)), {done})
             : tell({sections.error().front(), true});
}

void LessonShelf::printWorksheet(const OwnLesson& lesson, const QString& path, const Printer& print) {
    tell({tr("One moment…")});
    printer_.start([=, this](const Worker::Job& job) {
        const auto course = readCourse({lesson.path});
        const Lesson* found = course ? course->find(lesson.id) : nullptr;
        const auto exercises =
            found ? printedExercisesOf(*found, job.stop()) : std::vector<PrintedExercise>();
        if (exercises.empty() || job.stop().stop_requested()) {
            job.reply([this, cause = course ? QString() : course.error().front()] {
                tell({(tr("This lesson has no finished exercise that can be done on paper.") + '\n' + cause)
                          .trimmed(),
                      true});
            });
            return;
        }
        job.reply([this, path, written = writeAtomically(path, print(exercises))] {
            tellOfWriting(
                path, written,
                {tr("The worksheet has been saved as %1.").arg(QFileInfo(path).fileName()), false, path});
        });
    });
}

} // namespace classmate
