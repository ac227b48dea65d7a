#pragma once

#include "core/activities/authoring/exercise_draft.h"
#include "core/files/whole_file.h"

#include <deque>

namespace classmate {

/// One lesson of a file, with its undo. The rest of the file is written back as it was read.
class LessonDocument {
public:
    struct Content {
        /// Its own fields.
        course::Section lesson;
        std::vector<ExerciseDraft> exercises;
        /// The exercise that is being worked on.
        std::size_t current = 0;

        [[nodiscard]] ExerciseDraft& exercise() { return exercises[current]; }
        [[nodiscard]] const ExerciseDraft& exercise() const { return exercises[current]; }
    };

    /// The error is a whole sentence.
    static tl::expected<LessonDocument, QString> open(const QString& path, const QString& lesson);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString id() const { return content_.lesson.head.value; }
    [[nodiscard]] QString title() const { return content_.lesson.in({}).text("title"); }
    [[nodiscard]] const Content& content() const { return content_; }
    /// For what is no step of the undo.
    [[nodiscard]] Content& content() { return content_; }
    /// Only this lesson, under its unit.
    [[nodiscard]] course::Sections lessonAlone() const;

    /// Changes with the same `burst` in a row, such as the letters of a word, are undone together. False if a
    /// value would be too long for the file, and then nothing changes.
    bool change(Content content, const QString& burst = {});
    [[nodiscard]] bool canUndo() const { return !earlier_.empty(); }
    [[nodiscard]] bool canRedo() const { return !later_.empty(); }
    void undo() { step(earlier_, later_); }
    void redo() { step(later_, earlier_); }

    /// Unless the file says the same already.
    Stored save();

private:
    LessonDocument() = default;

    void step(std::deque<Content>& from, std::deque<Content>& to);
    [[nodiscard]] course::Sections sections() const;

    QString path_;
    /// All that stands above the lesson's exercises, and below them.
    course::Sections above_;
    course::Sections below_;
    /// The lesson's place in `above_`.
    std::size_t place_ = 0;
    /// The unit is only there because a file needs one, and has the lesson's title.
    bool namesUnit_ = false;
    Content content_;
    std::deque<Content> earlier_;
    std::deque<Content> later_;
    QString burst_;
    QByteArray saved_;
    QString stamp_;
};

/// Copies the file into the folder "deleted" beside it, under a name that is free.
Stored keepOldLessonFile(const QString& path);

/// "STEM.lessons" in that folder, or "STEM-2.lessons" and so on.
QString unusedLessonPath(const QString& folder, const QString& stem);

} // namespace classmate
