#include "core/course/course_reader.h"

#include "core/course/exercise_reader.h"
#include "core/course/study_reader.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>
#include <QSet>

#include <utility>

namespace classmate {
namespace {

using course::faultAt;
using course::Parsed;
using course::Section;

class CourseBuilder {
public:
    void addSections(const course::Sections& written, const QString& path, const QLocale& locale) {
        course::Sections sections;
        for (const Section& section : written) {
            sections.push_back(section.in(locale));
        }
        path_ = path;
        constexpr int mostFaults = 50;
        for (auto section = sections.begin(); section != sections.end() && faults_.size() < mostFaults;
             ++section) {
            const QString nextKey = section + 1 == sections.end() ? QString() : section[1].head.key;
            add(*section, nextKey).or_else([&](const ReadError& error) {
                faults_ << placeOf(*section, error.line) + ": " + error.cause;
            });
        }
        closeLesson();
    }

    void report(const LessonFaults& faults) { faults_ << faults; }

    tl::expected<Course, LessonFaults> finish() {
        for (Stage& stage : course_.stages) {
            std::erase_if(stage.lessons, [](const Lesson& lesson) { return lesson.outline.empty(); });
        }
        std::erase_if(course_.stages, [](const Stage& stage) { return stage.lessons.empty(); });
        if (faults_.isEmpty() && course_.stages.empty()) {
            faults_ << course_.drafts.value(0) + ": " +
                           Words::tr("no lessons: each exercise is unfinished, or has no moves");
        }
        if (!faults_.isEmpty()) {
            return tl::unexpected(faults_);
        }
        return std::move(course_);
    }

private:
    Parsed<void> add(const Section& section, const QString& nextKey) {
        if (section.head.key == "exercise") {
            return addExercise(section);
        }
        if (section.head.key == "demo") {
            return addDemo(section).and_then([&] { return expectAfter(section, "exercise", nextKey); });
        }
        if (section.head.key == "unit") {
            return addStage(section).and_then([&] { return expectAfter(section, "lesson", nextKey); });
        }
        return addLesson(section).and_then(
            [&] { return nextKey == "demo" ? Parsed<void>() : expectAfter(section, "exercise", nextKey); });
    }

    static Parsed<void> expectAfter(const Section& section, const QString& part, const QString& nextKey) {
        if (nextKey != part) {
            return faultAt(section.head, Words::tr("nothing in it: “%1:” must follow").arg(part));
        }
        return {};
    }

    void closeLesson() {
        if (std::exchange(lesson_, nullptr) != nullptr) {
            course_.stages.back().lessons.back().fill(std::exchange(body_, {}));
        }
    }

    Parsed<void> addStage(const Section& section) {
        const bool opensFile = lesson_ == nullptr;
        closeLesson();
        auto checked = checkKeys(section, {"title"}, {"title"});
        if (opensFile && !course_.stages.empty() && course_.stages.back().id == section.head.value) {
            // The stage goes on from the file before.
            return checked;
        }
        course_.stages.push_back({section.head.value, section.text("title")});
        return checked.and_then([&] { return claimId(section, "unit "); });
    }

    Parsed<void> addLesson(const Section& section) {
        closeLesson();
        const bool hasStage = !course_.stages.empty();
        Stage& stage = hasStage ? course_.stages.back() : course_.stages.emplace_back();
        Lesson& lesson = stage.lessons.emplace_back(
            Lesson{section.head.value, section.text("title"), section.text("summary")});
        lesson_ = &section;
        if (!hasStage) {
            return faultAt(section.head, Words::tr("out of place: a lesson file starts with “unit:”"));
        }
        if (const course::Field* skill = section.find("skill")) {
            lesson.skill = parseSkill(skill->value.toStdString());
            if (!lesson.skill) {
                return faultAt(*skill, Words::tr("there is no skill called “%1”").arg(skill->value));
            }
        }
        const course::Field* picture = section.find("picture");
        return checkKeys(section, {"title", "summary", "picture", "skill", "heading", "hint"}, {"title"})
            .and_then([&] { return claimId(section, "lesson "); })
            .and_then([&] { return picture ? readPieceName(*picture, picture->value) : lesson.picture; })
            .map([&](PieceType type) { lesson.picture = type; });
    }

    Parsed<void> addDemo(const Section& section) {
        if (lesson_ == nullptr || lesson_ + 1 != &section) {
            return faultAt(section.head,
                           Words::tr("out of place: a lesson has one “demo:”, before its exercises"));
        }
        return readDemo(section).map([&](Demo demo) {
            demo.place = placeOf(section, section.head.line);
            body_.demo = std::move(demo);
        });
    }

    [[nodiscard]] QString placeOf(const Section& section, std::size_t line) const {
        return path_ + ':' + QString::number(line) + (section.chapter.isEmpty() ? "" : ": ") +
               section.chapter;
    }

    Parsed<void> addExercise(const Section& section) {
        if (!lesson_) {
            return faultAt(section.head, Words::tr("out of place: an exercise belongs under a “lesson:”"));
        }
        const Lesson& lesson = course_.stages.back().lessons.back();
        const bool followsDraft = std::exchange(wasDraft_, section.text("draft") == "yes");
        if (wasDraft_) {
            course_.drafts << placeOf(section, section.head.line);
            return claimId(section, lesson.id + '/');
        }
        if (body_.exercises.size() == course::mostExercises) {
            return faultAt(section.head,
                           Words::tr("too long: a lesson may have %1 exercises").arg(course::mostExercises));
        }
        return claimId(section, lesson.id + '/')
            .and_then([&] {
                return readExercise(section, *lesson_,
                                    body_.exercises.empty() || followsDraft ? nullptr
                                                                            : &body_.exercises.back());
            })
            .map([&](Exercise exercise) {
                exercise.id = lesson.id + '/' + section.head.value;
                exercise.place = placeOf(section, section.head.line);
                body_.exercises.push_back(std::move(exercise));
            });
    }

    Parsed<void> claimId(const Section& section, const QString& scope) {
        static const QRegularExpression shape(R"(^[\p{L}\p{N}_-]{1,40}$)");
        const QString& id = section.head.value;
        if (!shape.match(id).hasMatch()) {
            return faultAt(section.head,
                           Words::tr("unusable name: “%1” should be up to 40 letters, digits and hyphens")
                               .arg(course::quoted(id)));
        }
        if (ids_.contains(scope + id)) {
            return faultAt(section.head, Words::tr("repeated name: “%1” is taken").arg(id));
        }
        ids_.insert(scope + id);
        return {};
    }

    Course course_;
    LessonFaults faults_;
    QSet<QString> ids_;
    QString path_;
    const Section* lesson_ = nullptr;
    Lesson::Body body_;
    bool wasDraft_ = false;
};

} // namespace

tl::expected<course::Sections, LessonFaults> readLessonText(QIODevice& device, const QString& name,
                                                            const LessonEncoding& encoding) {
    TextSource source(device, encoding.chosen);
    auto sections = course::isStudy(source, name)
                        ? course::readStudy(source, name)
                        : course::readSections(source).map_error(
                              [](const ReadError& error) { return std::vector{error}; });
    if (encoding.whenAssumed && !source.assumedEncoding().isEmpty()) {
        encoding.whenAssumed(name, source.assumedEncoding());
    }
    if (sections && sections->empty()) {
        return tl::unexpected(
            LessonFaults{ReadError{1, Words::tr("no lessons: the file is empty")}.in(name)});
    }
    return std::move(sections).map_error([&name](const std::vector<ReadError>& errors) {
        LessonFaults faults;
        for (const ReadError& error : errors) {
            faults << error.in(name);
        }
        return faults;
    });
}

tl::expected<course::Sections, LessonFaults> readLessonText(const QString& path,
                                                            const LessonEncoding& encoding) {
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return tl::unexpected(
            LessonFaults{Words::tr("%1: cannot be opened: %2").arg(path, file.errorString())});
    }
    return readLessonText(file, path, encoding);
}

tl::expected<Course, LessonFaults> courseOf(const course::Sections& sections, const QString& name,
                                            const QLocale& locale) {
    CourseBuilder builder;
    builder.addSections(sections, name, locale);
    return builder.finish();
}

tl::expected<Course, LessonFaults> readCourse(const QStringList& paths, const QLocale& locale,
                                              const LessonEncoding& encoding) {
    CourseBuilder builder;
    for (const QString& path : paths) {
        const auto sections = readLessonText(path, encoding);
        sections ? builder.addSections(*sections, path, locale) : builder.report(sections.error());
    }
    return builder.finish();
}

tl::expected<Course, LessonFaults> readCourseBytes(const QByteArray& bytes, const QString& name,
                                                   const QLocale& locale) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readLessonText(buffer, name).and_then([&](const course::Sections& sections) {
        return courseOf(sections, name, locale);
    });
}

} // namespace classmate
