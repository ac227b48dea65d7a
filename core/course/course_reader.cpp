#include "core/course/course_reader.h"

#include "core/course/exercise_reader.h"
#include "core/text/words.h"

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
    void addFile(const QString& path, const QLocale& locale, const LessonEncoding& encoding) {
        QFile file(path);
        if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
            faults_ << Words::tr("%1: cannot be opened: %2").arg(path, file.errorString());
            return;
        }
        path_ = path;
        TextSource source(file, encoding.chosen);
        const auto sections = course::readSections(source, locale);
        if (encoding.whenAssumed && !source.assumedEncoding().isEmpty()) {
            encoding.whenAssumed(path, source.assumedEncoding());
        }
        if (!sections || sections->empty()) {
            report(sections ? ReadError{1, Words::tr("no lessons: the file is empty")} : sections.error());
            return;
        }
        lesson_ = nullptr;
        constexpr int mostFaults = 50;
        for (auto section = sections->begin(); section != sections->end() && faults_.size() < mostFaults;
             ++section) {
            const QString nextKey = section + 1 == sections->end() ? QString() : section[1].head.key;
            add(*section, nextKey).or_else([this](const ReadError& error) { report(error); });
        }
    }

    tl::expected<Course, LessonFaults> finish() {
        if (!faults_.isEmpty()) {
            return tl::unexpected(faults_);
        }
        return std::move(course_);
    }

private:
    void report(const ReadError& error) { faults_ << error.in(path_); }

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

    Parsed<void> addStage(const Section& section) {
        const bool opensFile = std::exchange(lesson_, nullptr) == nullptr;
        auto checked = checkKeys(section, {"title"}, {"title"});
        if (opensFile && !course_.stages.empty() && course_.stages.back().id == section.head.value) {
            // The stage goes on from the file before.
            return checked;
        }
        course_.stages.push_back({section.head.value, section.text("title")});
        return checked.and_then([&] { return claimId(section, "unit "); });
    }

    Parsed<void> addLesson(const Section& section) {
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
            demo.place = placeOf(section);
            course_.stages.back().lessons.back().demo = std::move(demo);
        });
    }

    [[nodiscard]] QString placeOf(const Section& section) const {
        return path_ + ':' + QString::number(section.head.line);
    }

    Parsed<void> addExercise(const Section& section) {
        if (!lesson_) {
            return faultAt(section.head, Words::tr("out of place: an exercise belongs under a “lesson:”"));
        }
        Lesson& lesson = course_.stages.back().lessons.back();
        constexpr std::size_t mostExercises = 30;
        if (lesson.exercises.size() == mostExercises) {
            return faultAt(section.head,
                           Words::tr("too long: a lesson may have %1 exercises").arg(mostExercises));
        }
        return claimId(section, lesson.id + '/')
            .and_then([&] {
                return readExercise(section, *lesson_,
                                    lesson.exercises.empty() ? nullptr : &lesson.exercises.back());
            })
            .map([&](Exercise exercise) {
                exercise.id = lesson.id + '/' + section.head.value;
                exercise.place = placeOf(section);
                lesson.exercises.push_back(std::move(exercise));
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
};

} // namespace

tl::expected<Course, LessonFaults> readCourse(const QStringList& paths, const QLocale& locale,
                                              const LessonEncoding& encoding) {
    CourseBuilder builder;
    for (const QString& path : paths) {
        builder.addFile(path, locale, encoding);
    }
    return builder.finish();
}

} // namespace classmate
