#include "core/activities/authoring/lesson_document.h"

#include "core/course/course_reader.h"
#include "core/course/exercise_reader.h"
#include "core/course/lesson_writer.h"
#include "core/text/words.h"

#include <QFileInfo>

namespace classmate {

namespace {

constexpr std::size_t mostUndos = 200;

auto hasHead(const char* key) {
    return [key](const course::Section& section) { return section.head.key == key; };
}

/// An exercise that continues the one before gets a board of its own, so that either can change or move.
std::vector<ExerciseDraft> draftsOf(std::span<const course::Section> exercises,
                                    const course::Section& lesson) {
    std::vector<ExerciseDraft> drafts;
    std::optional<Exercise> previous;
    for (const course::Section& section : exercises) {
        ExerciseDraft& draft = drafts.emplace_back(section);
        const auto read = course::readExercise(section, lesson, previous ? &*previous : nullptr);
        previous = read ? std::optional(*read) : std::nullopt;
        if (read && section.has("continues")) {
            draft.setStart(*read->history);
        }
        draft.splitMistakes();
    }
    if (drafts.empty()) {
        drafts.push_back(ExerciseDraft::blank());
    }
    return drafts;
}

bool fitsFile(const course::Section& section) {
    return std::ranges::all_of(section.fields, [](const course::Field& field) {
        const auto fits = [](const QString& value) { return value.size() <= course::longestValue; };
        return fits(field.value) &&
               std::ranges::all_of(field.translations, fits, &course::Field::Translation::value);
    });
}

} // namespace

tl::expected<LessonDocument, QString> LessonDocument::open(const QString& path, const QString& lesson) {
    LessonDocument document;
    document.path_ = path;
    document.stamp_ = stampOf(path);
    const auto read = readLessonText(path);
    if (!read) {
        return tl::unexpected(read.error().front());
    }
    const course::Sections& all = *read;
    const auto head = std::ranges::find_if(all, [&](const course::Section& each) {
        return each.head.key == "lesson" && each.head.value == lesson;
    });
    if (head == all.end()) {
        return tl::unexpected(Words::tr("That lesson is no longer in its file."));
    }
    const auto first = std::find_if_not(head + 1, all.end(), hasHead("demo"));
    const auto end = std::find_if_not(first, all.end(), hasHead("exercise"));
    document.above_ = {all.begin(), first};
    document.below_ = {end, all.end()};
    document.place_ = head - all.begin();
    document.namesUnit_ = document.place_ == 1 && end == all.end() && all.front().fields.size() == 1 &&
                          all.front().has("title") && all.front().fields.front().translations.empty() &&
                          all.front().text("title") == head->text("title");
    document.content_ = {*head, draftsOf({first, end}, *head)};
    document.saved_ = course::writeSections(document.sections());
    return document;
}

course::Sections LessonDocument::sections() const {
    course::Sections all = above_;
    all[place_] = content_.lesson;
    if (namesUnit_) {
        all.front().fields.front().value = content_.lesson.text("title");
    }
    std::ranges::transform(content_.exercises, std::back_inserter(all), &ExerciseDraft::section);
    all.insert(all.end(), below_.begin(), below_.end());
    return all;
}

course::Sections LessonDocument::lessonAlone() const {
    const course::Sections all = sections();
    course::Sections alone{{{0, "unit", "lesson"}, {{0, "title", title()}}}};
    alone.insert(alone.end(), all.begin() + static_cast<std::ptrdiff_t>(place_),
                 all.end() - std::ssize(below_));
    return alone;
}

bool LessonDocument::change(Content content, const QString& burst) {
    if (!fitsFile(content.lesson) ||
        !std::ranges::all_of(content.exercises, fitsFile, &ExerciseDraft::section)) {
        return false;
    }
    if (std::exchange(burst_, burst) != burst || burst.isEmpty()) {
        earlier_.push_back(content_);
    }
    if (earlier_.size() > mostUndos) {
        earlier_.pop_front();
    }
    later_.clear();
    content_ = std::move(content);
    return true;
}

void LessonDocument::step(std::deque<Content>& from, std::deque<Content>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(content_, std::move(from.back())));
        from.pop_back();
        burst_.clear();
    }
}

Stored LessonDocument::save() {
    const QByteArray text = course::writeSections(sections());
    if (text == saved_) {
        return {};
    }
    const QString stamp = stampOf(path_);
    const bool wasChangedElsewhere = !stamp.isEmpty() && stamp != stamp_;
    return (wasChangedElsewhere ? keepOldLessonFile(path_) : Stored())
        .and_then([&] { return writeAtomically(path_, text); })
        .map([&] {
            saved_ = text;
            stamp_ = stampOf(path_);
        });
}

Stored keepOldLessonFile(const QString& path) {
    const QFileInfo file(path);
    return writeAtomically(unusedLessonPath(file.path() + "/deleted", file.completeBaseName()),
                           contentOfFile(path));
}

QString unusedLessonPath(const QString& folder, const QString& stem) {
    QString path = folder + '/' + stem + ".lessons";
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = folder + '/' + stem + '-' + QString::number(copy) + ".lessons";
    }
    return path;
}

} // namespace classmate
