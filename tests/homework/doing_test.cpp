#include "core/progress/puzzle_picker.h"
#include "tests/homework/homework_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class DoingTest : public QObject {
    Q_OBJECT

private slots:
    void oldStarsDoNotFinishNewHomework() {
        HomeworkRig rig;
        rig.profiles().switchTo(rig.enrol({"Anna"}).front());
        const HomeworkDraft::Task lesson = lessonTask("rook");
        for (const QString& exercise : lesson.task.exercises.mid(1)) {
            rig.learner().recordStars(exercise, 3);
        }
        std::ignore = rig.set({lesson});
        QCOMPARE(rig.progress().done, 0);
        rig.work(2);
        rig.restart();
        QCOMPARE(rig.progress().done, 2);
        rig.work(lesson.task.size() - 2);
        QVERIFY(rig.progress().isDone() && !rig.mine().isWaiting());
        QCOMPARE(rig.session().page(), Page::today);
    }

    void onlyTheRightWorkCountsAndOnlyOnce() {
        const HomeworkRig rig;
        const QStringList ids = rig.enrol({"Anna", "Ben"});
        const Homework first = rig.set({puzzlesTask(3), gameTask(2)}, {ids[0]});
        const Homework second = rig.set({puzzlesTask(3)}, {ids[0]});
        const auto done = [&] {
            return progressIn(first, rig.learner()).done + progressIn(second, rig.learner()).done;
        };
        QVERIFY(rig.mine().assignments().empty());
        rig.profiles().switchTo(ids[1]);
        QVERIFY(rig.mine().assignments().empty());

        rig.profiles().switchTo(ids[0]);
        rig.session().go(ToPuzzles{PuzzleTheme::hangingPiece});
        QVERIFY(rig.solvePuzzle());
        rig.session().go(ToGameAtLevel{1});
        rig.play().resign(Color::white);
        QCOMPARE(done(), 0);
        rig.session().go(ToPuzzles{PuzzleTheme::mateIn1});
        QVERIFY(rig.solvePuzzle());
        QCOMPARE(done(), 1);

        rig.session().go(ToHomework{first.id, 1});
        QCOMPARE(rig.play().record().setup().opponent(), OpponentSpec::level(2));
        rig.type("e4");
        rig.session().go(ToHomework{first.id, 1});
        QVERIFY(!rig.play().record().isBlank());
    }

    void aPuzzleWhoseSolutionIsShownIsDoneButNotSolved() {
        const HomeworkRig rig;
        rig.profiles().switchTo(rig.enrol({"Anna"}).front());
        const Homework homework = rig.set({puzzlesTask(3)});
        rig.work(1);
        QVERIFY(rig.waitFor(PuzzleRound::Phase::solving));
        rig.round().showSolution();
        QCOMPARE(resultWordsFor(homework.tasks[0], rig.progress().tasks[0]),
                 "2 of 3 done, 1 at the first try");
    }

    void anOwnLessonIsASnapshotOfThatLessonAlone() {
        const HomeworkRig rig;
        rig.profiles().switchTo(rig.enrol({"Anna"}).front());
        const HomeworkDraft::Task lesson = rig.ownLesson();
        const QString text = rig.set({lesson}).tasks.front().text;
        QVERIFY(text.contains("And again.") && !text.contains("Next week") && !text.contains("Ben"));
        QVERIFY(QFile::remove(lesson.file));
        rig.work(2);
        QVERIFY(rig.progress().isDone() && rig.learn().file().isEmpty());
    }

    void aLessonThatCannotBeSolvedIsNotSet() {
        const HomeworkRig rig;
        std::ignore = rig.enrol({"Anna"});
        const HomeworkDraft::Task lesson = rig.ownLesson();
        QVERIFY(writeAtomically(lesson.file, contentOfFile(lesson.file).replace("5ppp", "5pp1")));
        rig.teacher().begin();
        rig.teacher().draft()->tasks = {lesson};
        rig.teacher().set();
        QVERIFY(waitUntil([&] { return rig.teacher().message().isError; }));
        QVERIFY(rig.teacher().draft() != nullptr && !rig.teacher().shown());
    }

    void lateHomeworkStaysForAWhileAndWithdrawnHomeworkGoes() {
        HomeworkRig rig;
        rig.profiles().switchTo(rig.enrol({"Anna"}).front());
        std::ignore = rig.set({puzzlesTask(3)});
        rig.work(1);
        rig.teacher().setWithdrawn(true);
        QVERIFY(!rig.mine().shown());
        rig.teacher().setWithdrawn(false);
        rig.passDays(21);
        QCOMPARE(rig.progress().done, 1);
        rig.passDays(1);
        QVERIFY(!rig.mine().shown());
    }

    void theDefaultsAreALessonAndPuzzlesThatEveryComputerHas() {
        const QDate today(2026, 3, 2);
        const HomeworkDraft draft = draftFor("pin", std::nullopt, today);
        QCOMPARE(draft.due, today.addDays(7));
        QCOMPARE(draft.tasks.size(), 2U);
        QCOMPARE(draft.tasks[0].task.lesson, "pin");
        QCOMPARE(titleOf(draft.tasks[1].task), "10 puzzles: Pins");

        const QTemporaryDir folder;
        ImportedPuzzles none(folder.path());
        const ThemeSet stock = stockWith(none).themes;
        for (const auto& [task, file] : choicesFor(HomeworkTask::Kind::puzzles, {})) {
            QVERIFY2(!task.theme || stock.has(*task.theme), qPrintable(labelOf(task)));
        }
    }
};

CLASSMATE_SUITE(DoingTest)

} // namespace classmate::test

#include "doing_test.moc"
