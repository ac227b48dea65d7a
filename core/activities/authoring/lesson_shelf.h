#pragma once

#include "core/activities/authoring/printed_exercise.h"
#include "core/activities/worker.h"
#include "core/course/own_lessons.h"
#include "core/files/whole_file.h"

namespace classmate {

/// The teacher's own lessons as files: they come, go, and are handed out.
class LessonShelf : public QObject {
    Q_OBJECT

public:
    /// What was last done.
    struct Message {
        QString text;
        bool isProblem = false;
        /// A worksheet that can now be opened.
        QString worksheet;
    };

    /// Draws the file. It runs on another thread, and may outlive the page that supplied it.
    using Printer = std::function<QByteArray(std::span<const PrintedExercise>)>;

    explicit LessonShelf(QString dataFolder) : dataFolder_(std::move(dataFolder)) {}

    /// Reads the folder again.
    void refresh();
    [[nodiscard]] const std::vector<OwnLesson>& lessons() const { return lessons_; }
    [[nodiscard]] const Message& message() const { return message_; }
    void tell(Message message);

    /// With no exercise yet. If it fails, the message says why.
    std::optional<OwnLesson> create();
    /// Copies a lesson file or a PGN study onto the shelf, in the background.
    void import(const QString& path);
    void remove(const OwnLesson& lesson);
    /// Until the next message.
    [[nodiscard]] bool canUndoRemoval() const { return removed_.has_value(); }
    void undoRemoval();
    /// Its whole file.
    void saveCopy(const OwnLesson& lesson, const QString& path);
    void printWorksheet(const OwnLesson& lesson, const QString& path, const Printer& print);

signals:
    void changed();
    void imported(const classmate::OwnLesson& first);
    /// Whoever has the file open must let go of it.
    void rewriting(const QString& path);

private:
    struct OldFile {
        QString path;
        QByteArray content;
    };

    [[nodiscard]] QString folder() const { return dataFolder_ + '/' + lessonsFolder; }
    /// Under a name that is free. Gives its first lesson.
    std::optional<OwnLesson> add(const QString& stem, const QByteArray& content);
    void tellOfWriting(const QString& path, const Stored& written, Message success);

    QString dataFolder_;
    std::vector<OwnLesson> lessons_;
    Message message_;
    std::optional<OldFile> removed_;
    Worker printer_;
    Worker importer_;
};

} // namespace classmate
