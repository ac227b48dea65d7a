#include "core/course/outline_reader.h"

#include "core/course/course_reader.h"
#include "core/course/exercise_reader.h"
#include "core/files/whole_file.h"

#include <QHash>

namespace classmate {
namespace {

/// A line, and the indented ones that go on with it.
std::string_view takeEntry(std::string_view& text) {
    std::size_t end = text.find('\n');
    while (end < text.size() - 1 && text[end + 1] == ' ') {
        end = text.find('\n', end + 1);
    }
    const std::string_view entry = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), entry.size() + 1));
    return entry;
}

Lesson::Body readBodyAt(const QString& path, qsizetype start, const QString& language) {
    const QByteArray text = contentOfFile(path);
    const qsizetype end = text.indexOf("\nlesson:", start);
    // It keeps its line numbers.
    const QByteArray alone = "unit: one\ntitle: One" + QByteArray(text.left(start).count('\n') - 1, '\n') +
                             text.mid(start, end < 0 ? -1 : end - start);
    return readCourseBytes(alone, path, QLocale(language)).value().lessons().front()->body.get();
}

class OutlineReader {
public:
    explicit OutlineReader(QString language) : language_(std::move(language)) {}

    void skim(const QString& path) {
        const QByteArray whole = contentOfFile(path);
        const std::string translated = '[' + language_.toStdString() + ']';
        for (std::string_view rest(whole.data(), whole.size()); !rest.empty();) {
            const qsizetype start = whole.size() - std::ssize(rest);
            const std::string_view entry = takeEntry(rest);
            std::string_view key = entry.substr(0, entry.find(':'));
            value_ = entry.substr(std::min(entry.size(), key.size() + 1));
            // A translation stands under its original, and so replaces it.
            key.remove_suffix(key.ends_with(translated) ? translated.size() : 0);
            if (key == "lesson") {
                course_.stages.back().lessons.push_back(
                    {.id = value(),
                     .body = std::async(std::launch::deferred, readBodyAt, path, start, language_)});
            } else if (key == "unit" && (course_.stages.empty() || course_.stages.back().id != value())) {
                course_.stages.push_back({value()});
            } else if (!course_.stages.empty()) {
                take(key);
            }
            isInUnitHead_ = key == "unit" || (isInUnitHead_ && key != "lesson");
        }
    }

    Course finish() { return std::move(course_); }

private:
    [[nodiscard]] QString value() const { return QString::fromUtf8(value_).simplified(); }

    void take(std::string_view key) {
        Stage& stage = course_.stages.back();
        if (key == "title") {
            (isInUnitHead_ ? stage.title : stage.lessons.back().title) = value();
        } else if (!stage.lessons.empty()) {
            takeFor(stage.lessons.back(), key);
        }
    }

    void takeFor(Lesson& lesson, std::string_view key) {
        if (key == "summary") {
            lesson.summary = value();
        } else if (key == "skill") {
            lesson.skill = parseSkill(value().toStdString());
        } else if (key == "picture" && lesson.outline.empty()) {
            lesson.picture = course::readPieceName({}, value()).value();
        } else if (key == "exercise") {
            lesson.outline.push_back({lesson.id + '/' + value()});
        } else if (key == "goal") {
            lesson.outline.back().goal = goalOf(value());
        } else if (key == "solution") {
            const auto isMove = [](const QString& word) { return !word.endsWith('.'); };
            lesson.outline.back().plies = std::ranges::count_if(course::wordsOf(value()), isMove);
        } else if (key == "shuffle") {
            lesson.outline.back().isShuffled = true;
        }
    }

    course::Goal goalOf(const QString& text) {
        if (!goals_.contains(text)) {
            goals_.insert(text, course::readGoal({.value = text}).value());
        }
        return goals_.value(text);
    }

    QString language_;
    Course course_;
    std::string_view value_;
    bool isInUnitHead_ = false;
    QHash<QString, course::Goal> goals_;
};

} // namespace

Course readOutline(const QStringList& paths, const QString& language) {
    OutlineReader reader(language);
    for (const QString& path : paths) {
        reader.skim(path);
    }
    return reader.finish();
}

} // namespace classmate
