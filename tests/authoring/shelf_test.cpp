#include "core/course/built_in.h"
#include "tests/authoring/authoring_rig.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace classmate::test {

namespace {

constexpr const char* handWritten = R"(# For the Tuesday club.
unit: club
title: Club

lesson: openings
title: Openings
title[de]: Eröffnungen
skill: fork

demo: e4 e5
say: Watch.

exercise: 1
say: Take the centre.
say[de]: Besetze das Zentrum.
goal: centre
solution: e4
mistake: a4 h4 | The edge.
mistake[de]: a4 h4 | Der Rand.

exercise: 2
say: Go on.
continues: yes
goal: centre

exercise: 3
say: Who moves first?
goal: answer
right: White
wrong: Black | No.

lesson: other
title: Other

exercise: 1
say: Collect.
white: Ra1
goal: collect a5
)";

} // namespace

class ShelfTest : public QObject {
    Q_OBJECT

private slots:
    void anImportedFileKeepsWhatTheEditorDoesNotShow() {
        const AuthoringRig rig;
        rig.importText("club.lessons", handWritten);
        rig.editor().setTask("A new task.");
        rig.enter("a4");
        rig.editor().setWords("The left edge.");
        rig.editor().goTo({});
        rig.editor().moveExercise(1);
        const std::vector<Exercise> exercises = rig.published();
        QCOMPARE(exercises.size(), 3U);
        QCOMPARE(exercises[0].history->moves().size(), 1U);
        QCOMPARE(exercises[1].mistakes.at(0).words + exercises[1].mistakes.at(1).words,
                 "The left edge.The edge.");
        for (const char* kept :
             {"# For the Tuesday club.", "title[de]: Eröffnungen", "skill: fork", "demo: e4 e5",
              "say[de]: Besetze", "mistake[de]: h4 | Der Rand.", "wrong: Black | No.", "collect a5"}) {
            QVERIFY2(rig.file().contains(kept), kept);
        }
        QCOMPARE(contentOfFile(rig.desk("club.lessons")), handWritten);
    }

    void aLessonOfTheCourseIsReadyAsItIs() {
        const AuthoringRig rig;
        for (const QString& path : builtInLessonFiles().first(2)) {
            rig.importText("course.lessons", contentOfFile(path));
            rig.waitForChecks();
            QVERIFY(!rig.file().contains("draft:"));
        }
    }

    void aStudyBecomesALessonToEdit() {
        const AuthoringRig rig;
        rig.importText("study.pgn", contentOfFile(samplePath("fuzz/study/club")));
        QCOMPARE(rig.editor().document().title(), "Tuesday club");
        QVERIFY(rig.card().startsWith("Play the solution"));
        QCOMPARE(rig.published().size(), 2U);
    }

    void aFileThatIsNoLessonIsRefused() {
        const AuthoringRig rig;
        rig.importText("list.lessons", "Milk and eggs");
        QVERIFY2(rig.shelf().message().text.contains("\nlist.lessons:1: "),
                 qPrintable(rig.shelf().message().text));
        QVERIFY(rig.shelf().lessons().empty());
    }

    void deletingIsUndone() {
        const AuthoringRig rig;
        rig.importText("club.lessons", handWritten);
        rig.editor().close();
        rig.shelf().remove(rig.shelf().lessons().at(0));
        QCOMPARE(readCourse({rig.path("lessons/club.lessons")})->lessons().at(0)->title, "Other");
        rig.shelf().remove(rig.shelf().lessons().at(0));
        QVERIFY(rig.shelf().lessons().empty());
        rig.shelf().undoRemoval();
        QCOMPARE(rig.shelf().lessons().at(0).title, "Other");
        QVERIFY(contentOfFile(rig.path("lessons/deleted/club.lessons")).contains("Eröffnungen"));
    }

    void aChangeFromElsewhereIsNotLost() {
        const AuthoringRig rig;
        rig.importText("club.lessons", handWritten);
        QVERIFY(writeAtomically(rig.path("lessons/club.lessons"), handWritten + QByteArray("hint: Theirs.")));
        rig.editor().setTitle("Mine");
        QVERIFY(contentOfFile(rig.path("lessons/deleted/club.lessons")).endsWith("Theirs."));
    }

    void aFailedSaveIsToldAndTriedAgain() {
        const AuthoringRig rig;
        rig.makeFork();
        QVERIFY(QDir().rename(rig.path("lessons"), rig.path("away")) &&
                writeAtomically(rig.path("lessons"), "x"));
        rig.editor().setTask("Later.");
        QVERIFY(rig.card().startsWith("The lesson is not saved"));
        QVERIFY(!rig.session().saveAll());
        QVERIFY(QFile::remove(rig.path("lessons")));
        QVERIFY(rig.session().saveAll());
        QCOMPARE(rig.published().at(0).task, "Later.");
    }

    void lessonsGoIntoTheBackup() {
        const AuthoringRig rig;
        rig.makeFork();
        QVERIFY(!rig.backUp(rig.desk("backup.zip")).startsWith('!'));
        const AuthoringRig other;
        for (int time = 0; time < 2; ++time) {
            QVERIFY(!other.restore(rig.desk("backup.zip")).startsWith('!'));
        }
        other.shelf().refresh();
        QCOMPARE(other.shelf().lessons().size(), 1U);
        QCOMPARE(contentOfFile(other.shelf().lessons().front().path), rig.file());
    }

    void aWorksheetHasTheTeachersWords() {
        const Course study = readCourse({samplePath("fuzz/study/club")}).value();
        const auto printed = printedExercisesOf(*study.lessons().at(0));
        QCOMPARE(printed.at(0).task, "Win the rook.");
        QCOMPARE(printed.at(0).answer, "1. Nc7+ Kd7 2. Nxa8");
        QVERIFY(printed.at(1).remarks.contains("Right too: 1... Rb1#"));
        const auto others = printedExercisesOf(*readCourseBytes(handWritten, "file")->find("openings"));
        QVERIFY(others.at(2).task.endsWith("Black") && others.at(2).answer == "White");
    }
};

CLASSMATE_SUITE(ShelfTest)

} // namespace classmate::test

#include "shelf_test.moc"
