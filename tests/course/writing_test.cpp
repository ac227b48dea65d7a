#include "core/course/built_in.h"
#include "core/course/lesson_writer.h"
#include "core/rules/random.h"
#include "tests/course/lesson_text.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace classmate::test {

namespace {

QString anyTypedText(Random& dice) {
    static const QStringList parts{" ",
                                   "  ",
                                   "\n",
                                   "\r",
                                   "\r\n",
                                   "\t",
                                   "|",
                                   " | ",
                                   "#",
                                   "\n# ",
                                   "\\",
                                   "\\n",
                                   "\"",
                                   ":",
                                   "=",
                                   "(",
                                   "%1",
                                   "say: ",
                                   "\ngoal: mate 1",
                                   "\nexercise: 2",
                                   "say = \"x\"",
                                   "Go",
                                   "ß",
                                   "Ã¤",
                                   "Ход",
                                   "王手",
                                   "مات",
                                   "♞",
                                   "😀",
                                   "\u00A0",
                                   "\u0085",
                                   "\u2028",
                                   "\u200B",
                                   "\u200F",
                                   "\x1A",
                                   "\x7F",
                                   "e\u0301",
                                   "–",
                                   "…",
                                   QString(QChar(0)),
                                   QString(QChar::ByteOrderMark)};
    QString text;
    for (std::size_t count = 1 + dice.below(8); count > 0; --count) {
        text += parts[static_cast<qsizetype>(dice.below(parts.size()))];
    }
    return text;
}

/// Without the lines that they stand on.
QStringList contentOf(const course::Sections& sections) {
    QStringList content;
    for (const course::Section& section : sections) {
        content << section.head.comments << section.head.key << section.head.value;
        for (const course::Field& field : section.fields) {
            content << field.comments << field.key << field.value;
            for (const auto& [language, value] : field.translations) {
                content << language << value;
            }
        }
    }
    return content;
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void anyTextComesBackTheSame() {
        using course::joinWithBar;
        Random dice(2026);
        for (int round = 0; round < 1'000; ++round) {
            QStringList texts;
            std::generate_n(std::back_inserter(texts), 9, [&dice] { return anyTypedText(dice); });
            const QByteArray file =
                course::writeSections({{{0, "unit", "u"}, {{0, "title", "U"}}},
                                       {{0, "lesson", "l"}, {{0, "title", texts[0]}}},
                                       {{0, "exercise", "1"},
                                        {{0, "say", "Go.", {{"de", texts[1]}}},
                                         {0, "heading", texts[2]},
                                         {0, "hint", texts[3]},
                                         {0, "done", texts[4]},
                                         {0, "goal", "exact"},
                                         {0, "solution", "e4 e5 Nf3"},
                                         {0, "mistake", joinWithBar("(e4 e5) f3", texts[5])},
                                         {0, "accept", joinWithBar("d4", texts[6])},
                                         {0, "clue", joinWithBar("e4 e5", texts[7])},
                                         {0, "note", joinWithBar("1. e4", texts[8])}}}});
            const auto read = readCourseBytes(file, "file", QLocale("de"));
            QVERIFY2(read, qPrintable(read ? QString() : read.error().front() + '\n' + file));
            const Lesson& lesson = *read->find("l");
            const Exercise& exercise = lesson.exercises().at(0);
            QCOMPARE(
                (QStringList{lesson.title, exercise.task, exercise.heading, exercise.hint, exercise.praise,
                             exercise.mistakes.at(0).words, exercise.accepted.at(0).words,
                             exercise.clues.at(0).words, exercise.notes.at(0).text}),
                texts);
        }
    }

    void ordinaryTextIsWrittenPlainly() {
        QCOMPARE(course::writeSections({{{0, "unit", "u"}, {{0, "title", "Mate: \"Qh7#\" | 100%"}}}}),
                 "unit: u\ntitle: Mate: \"Qh7#\" | 100%\n");
    }

    void theBuiltInCourseSurvivesRewriting() {
        for (const QString& path : builtInLessonFiles()) {
            const course::Sections sections = readLessonText(path).value();
            QByteArray written = course::writeSections(sections);
            QBuffer file(&written);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(contentOf(readLessonText(file, path).value()), contentOf(sections));
        }
    }

    void anUnfinishedExerciseIsLeftOut() {
        const QString unfinished = lessonHead() + "exercise: 1\ndraft: yes\nsolution: nonsense\n";
        QVERIFY(readLessonBytes(unfinished.toUtf8()).error().front().startsWith("file:5: no lessons"));
        const Course read =
            readLessonBytes((unfinished + "exercise: 2\nsay: Go.\ngoal: centre").toUtf8()).value();
        QCOMPARE(read.find("l")->exercises().size(), 1U);
        QCOMPARE(read.drafts.size(), 1);
    }
};

CLASSMATE_SUITE(WritingTest)

} // namespace classmate::test

#include "writing_test.moc"
