#include "core/activities/homework/homework_desk.h"
#include "core/activities/learn/learn_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "tests/support/suite.h"
#include "tests/window/rig/dropping.h"
#include "tests/window/rig/window_rig.h"
#include "ui/panels/painted_rows.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace classmate::test {

class HomeworkFlowTest : public QObject {
    Q_OBJECT

    static void clickRow(WindowRig& rig, const QString& list, int row) {
        WindowRig::settle();
        auto& rows = rig.find<PaintedRows>(list);
        rig.clickAt(*rows.viewport(), rows.rectOfRow(row).center());
    }

    static void setHomework(WindowRig& school, const QString& file) {
        QVERIFY(school.session().profiles().addAll({{"Anna"}, {"Anna"}, {"Ben"}}));
        QVERIFY(writeAtomically(school.path("lessons/club.lessons"),
                                "unit: u\ntitle: U\nlesson: rank\ntitle: Back rank\nexercise: 1\nsay: Mate.\n"
                                "goal: mate 1\nfen: 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"));
        school.session().go(Page::classroom);
        school.press("setHomework");
        while (school.search<QPushButton>("dropTask") != nullptr) {
            school.press("dropTask");
        }
        school.press("confirmHomework");
        QCOMPARE(school.find<QLabel>("homeworkMessage").text(), "Add something to do.");
        school.press("addPuzzles");
        school.choose("taskSubject", wordsFor(PuzzleTheme::mateIn1).name);
        school.choose("taskCount", "3");
        school.press("addOwnLesson");
        auto& title = school.find<QLineEdit>("homeworkTitle");
        school.clickAt(title, title.rect().center());
        school.typeText("Mates");
        clickRow(school, "homeworkLearners", 2);
        school.press("confirmHomework");
        QTRY_VERIFY(school.search<QPushButton>("saveHomework") != nullptr);
        school.press("saveHomework");
        school.chooseFile(file);
    }

    static void doHomework(WindowRig& home) {
        const PuzzleRound& puzzle = home.session().puzzles().round();
        home.key(Qt::Key_Return);
        for (int count = 0; count < 3; ++count) {
            QTRY_COMPARE(puzzle.phase(), PuzzleRound::Phase::solving);
            const Move mate = puzzle.task()->hints.front().move;
            home.drag(mate.from(), mate.to());
            QTRY_COMPARE(puzzle.phase(), PuzzleRound::Phase::finished);
            home.press(count < 2 ? "nextPuzzle" : "continue");
        }
        const ExerciseRound& exercise = home.session().learn().round();
        QTRY_COMPARE(exercise.phase(), ExerciseRound::Phase::asking);
        home.type("Ra8");
        QTRY_COMPARE(exercise.phase(), ExerciseRound::Phase::over);
        home.press("continue");
        QCOMPARE(home.session().page(), Page::today);
    }

private slots:
    void homeworkGoesHomeAndItsResultComesBack() {
        const QTemporaryDir stick;
        const QString file = stick.filePath("Mates.classmate-homework");
        WindowRig school;
        setHomework(school, file);
        school.exit();
        {
            WindowRig home;
            dropFiles(home.window(), {file});
            QCOMPARE(home.find<PaintedRows>("whoAreYou").rowCount(), 2);
            clickRow(home, "whoAreYou", 0);
            home.press("notMe");
            home.press("wrongPick");
            home.key(Qt::Key_End);
            home.key(Qt::Key_Return);
            doHomework(home);
            home.press("handIn");
            QVERIFY(home.find<QLabel>("myHomeworkMessage").text().contains("“Anna 2 - My class - "));
            home.press("todayWork1");
            QVERIFY(home.search<PaintedRows>("planSteps") != nullptr);
        }
        school.restart();
        school.session().go(Page::classroom);
        school.press("collectResults");
        school.chooseFile(stick.path());
        QTRY_COMPARE(school.find<QLabel>("collectReport").text(), "There are new results from Anna (2).");
        const auto& results = school.find<PaintedRows>("homeworkResults");
        QCOMPARE(results.rowCount(), 2);
        QCOMPARE(results.describeRow(0), "Anna, 0 of 4 done");
        QCOMPARE(results.describeRow(1), "Anna (2), Done in time");
        QVERIFY(results.explainRow(1).endsWith("3 of 3 at the first try. Lesson: Back rank, 3 of 3 stars"));

        // On the teacher's computer it needs no file.
        const QString anna = school.session().profiles().all().at(1).id;
        school.session().profiles().switchTo(anna);
        school.press("todayPage");
        QVERIFY(school.search<QPushButton>("continueHomework") && !school.search<QPushButton>("handIn"));
        school.session().profiles().switchTo({});
        school.session().go(ClassView::homework);
        school.press("withdrawHomework");
        school.session().profiles().switchTo(anna);
        school.press("todayPage");
        QVERIFY(school.search<QPushButton>("continue") && !school.search<QPushButton>("todayWork0"));
    }
};

CLASSMATE_SUITE(HomeworkFlowTest)

} // namespace classmate::test

#include "homework_flow_test.moc"
