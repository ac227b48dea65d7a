#include "core/activities/classroom/class_activity.h"
#include "core/progress/puzzle_tries.h"
#include "core/storage/game_file.h"
#include "tests/homework/homework_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class ClassWeekTest : public QObject {
    Q_OBJECT

    static void checkRow(const ClassTable& table, const QString& id, const HomeworkRig& home) {
        const auto row =
            std::ranges::find(table.rows, id, [](const ClassRow& each) { return each.learner.id; });
        QVERIFY(row != table.rows.end());
        QCOMPARE(row->homework->done, home.progress().done);
        QCOMPARE(row->homework->total, home.progress().total);
        const LearnerStanding own = standingOf(home.learner());
        QCOMPARE(row->standing->lastPractice, own.lastPractice);
        QCOMPARE(row->standing->nextLesson, own.nextLesson);
        QCOMPARE(row->standing->puzzleRating, own.puzzleRating);
        QCOMPARE(row->standing->percentIn(Skill::mateIn1), own.percentIn(Skill::mateIn1));
    }

private slots:
    void threeLearnersAtHomeAreCollectedTwiceAndOutOfOrder() {
        HomeworkRig school;
        const QStringList ids = school.enrol({"Anna", "Anna", "Ben"});
        const Homework homework =
            school.set({lessonTask("rook"), school.ownLesson(), puzzlesTask(3), gameTask(1)});
        const int exercises = homework.tasks[0].size() + 2;
        const QString file = school.saveFile();
        const QString early = school.desk("early");
        const QString late = school.desk("late");

        const std::array<HomeworkRig, 3> homes;
        for (int child = 0; child < 3; ++child) {
            homes[child].openAs(file, ids[child]);
            QCOMPARE(homes[child].session().page(), Page::today);
            homes[child].work(child + 1);
            QVERIFY(QFile::exists(homes[child].handIn(early)));
        }
        homes[0].work(exercises - 1 + 3 + 1);
        QCOMPARE(homes[0].session().page(), Page::today);
        QVERIFY(homes[0].progress().isDone());
        homes[1].work(exercises - 2 + 2);
        QVERIFY(homes[0].handIn(late) != homes[1].handIn(late));
        QVERIFY(writeAtomically(late + "/notes.txt", "Bring the demonstration board."));

        school.exit();
        HomeworkRig inOrder;
        inOrder.exit();
        QVERIFY(QDir(inOrder.path()).removeRecursively());
        copyFolder(school.path(), inOrder.path());
        inOrder.restart();
        school.restart();
        QCOMPARE(school.collect({late}).updated, QStringList({"Anna", "Anna (2)"}));
        const auto second = school.collect({early});
        QCOMPARE(second.updated, QStringList("Ben"));
        QCOMPARE(QSet(second.known.begin(), second.known.end()), QSet<QString>({"Anna", "Anna (2)"}));
        const auto again = school.collect({early, late});
        QVERIFY(again.updated.isEmpty() && again.left.isEmpty() && again.known.size() == 3);
        QCOMPARE(inOrder.collect({early, late}).updated.size(), 3);

        school.restart();
        const ClassTable& table = school.session().classroom().wholeTable();
        QCOMPARE(table.rows.size(), 3U);
        QCOMPARE(school.profiles().all().size(), 4U);
        QCOMPARE(table.homework->finished, 1);
        QCOMPARE(table.homework->begun, 2);
        for (int child = 0; child < 3; ++child) {
            checkRow(table, ids[child], homes[child]);
            QCOMPARE(school.recordOf(ids[child]), inOrder.recordOf(ids[child]));
        }
        const HomeworkProgress anna = school.progressOf(ids[0]);
        QVERIFY(anna.isDone() && !anna.isLate);
        QCOMPARE(resultWordsFor(homework.tasks[1], anna.tasks[1]), "6 of 6 stars");
        QCOMPARE(resultWordsFor(homework.tasks[2], anna.tasks[2]), "3 of 3 at the first try");
        QCOMPARE(resultWordsFor(homework.tasks[3], anna.tasks[3]), "Lost");
        QCOMPARE(school.progressOf(ids[1]).done, exercises + 2);
        QCOMPARE(school.progressOf(ids[2]).done, 3);
        QCOMPARE(school.savedFiles().size(), 1);
        const Game game = readGame(school.savedFiles().front()).value();
        QCOMPARE(profileOf(game), ids[0]);
        QCOMPARE(game.mainLine().size(), 2U);
        QCOMPARE(outcomeOf(game)->ending, Ending::resignation);
    }

    void aResultIsShownBesideTheHomeworkThatItIsFor() {
        const HomeworkRig school;
        const QString anna = school.enrol({"Anna"}).front();
        const Homework first = school.set({puzzlesTask(1)});
        const HomeworkRig home;
        home.openAs(school.saveFile(), anna);
        home.work(1);
        QVERIFY(school.set({gameTask(1)}).id != first.id);
        QCOMPARE(school.collect({home.handIn(home.desk("out"))}).updated, QStringList("Anna"));
        QCOMPARE(school.teacher().shown()->id, first.id);
    }

    void workAtSchoolAndAtHomeAddsUpAndNothingDoubles() {
        const HomeworkRig school;
        const QString anna = school.enrol({"Anna"}).front();
        std::ignore = school.set({gameTask(1), puzzlesTask(3)});
        const QString file = school.saveFile();
        school.profiles().switchTo(anna);
        school.work(3);

        // Her profile goes home as a backup, so the result repeats all that the school has.
        HomeworkRig home;
        home.passDays(1);
        QVERIFY(!school.backUp(school.desk("anna.classmate")).startsWith('!'));
        QVERIFY(!home.restore(school.desk("anna.classmate")).startsWith('!'));
        home.session().go(ToFile{file});
        QCOMPARE(home.mine().inbox().question(), HomeworkInbox::Question::none);
        const QStringList before = school.recordOf(anna);
        QCOMPARE(school.collect({home.handIn(home.desk("out"))}).known, QStringList("Anna"));
        QCOMPARE(school.recordOf(anna), before);

        home.work(1);
        QCOMPARE(school.collect({home.handIn(home.desk("out"))}).updated, QStringList("Anna"));
        QVERIFY(school.progress().isDone());
        QCOMPARE(puzzleTriesOf(school.learner()).size(), 3U);
        QCOMPARE(school.learner().results().size(), 1U);
        QCOMPARE(school.savedFiles().size(), 1);
    }

    void theRatingIsThatOfTheLatestPuzzleOnEitherComputer() {
        HomeworkRig school;
        const QString anna = school.enrol({"Anna"}).front();
        std::ignore = school.set({puzzlesTask(5)});
        school.profiles().switchTo(anna);
        school.work(3);
        HomeworkRig home;
        home.passDays(1);
        home.openAs(school.saveFile(), anna);
        home.learner().recordPlacement(1500);
        home.work(1);
        school.passDays(1);
        std::ignore = school.collect({home.handIn(home.desk("out"))});
        QCOMPARE(school.puzzles().rating(), home.puzzles().rating());
    }

    void wrongClocksChangeNeitherWhatIsDoneNorWhetherItIsLate_data() {
        QTest::addColumn<int>("daysAtHome");
        QTest::addColumn<int>("daysAtSchool");
        QTest::addColumn<bool>("isLate");
        QTest::newRow("years behind") << -900 << 2 << false;
        QTest::newRow("years ahead") << 900 << 2 << false;
        QTest::newRow("on the last day, collected later") << 7 << 12 << false;
        QTest::newRow("late") << 8 << 12 << true;
    }

    void wrongClocksChangeNeitherWhatIsDoneNorWhetherItIsLate() {
        QFETCH(const int, daysAtHome);
        QFETCH(const int, daysAtSchool);
        QFETCH(const bool, isLate);
        HomeworkRig school;
        const QString anna = school.enrol({"Anna"}).front();
        std::ignore = school.set({puzzlesTask(1)});
        HomeworkRig home;
        home.passDays(daysAtHome);
        home.openAs(school.saveFile(), anna);
        home.restart();
        home.work(1);
        school.passDays(daysAtSchool);
        const QString result = home.handIn(home.desk("out"));
        QCOMPARE(school.collect({result}).aheadOfTime.isEmpty(), daysAtHome < 900);
        school.passDays(10);
        QCOMPARE(school.collect({result}).known, QStringList("Anna"));
        QVERIFY(school.progressOf(anna).isDone());
        QCOMPARE(school.progressOf(anna).isLate, isLate);
    }

    void theTeachersBackupBringsTheHomeworkBack() {
        const HomeworkRig school;
        std::ignore = school.enrol({"Anna"});
        const Homework homework = school.set({school.ownLesson()});
        QVERIFY(!school.backUp(school.desk("me.classmate")).startsWith('!'));
        const HomeworkRig fresh;
        QVERIFY(!fresh.restore(school.desk("me.classmate")).startsWith('!'));
        QCOMPARE(fresh.teacher().shown(), homework);
    }
};

CLASSMATE_SUITE(ClassWeekTest)

} // namespace classmate::test

#include "class_week_test.moc"
