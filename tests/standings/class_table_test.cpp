#include "core/activities/classroom/class_activity.h"
#include "core/progress/practice_time.h"
#include "core/progress/progress_story.h"
#include "tests/session/rig/long_record.h"
#include "tests/session/rig/made_class.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ClassTableTest : public QObject {
    Q_OBJECT

    using Kind = ClassColumn::Kind;

    static QStringList columnOf(const ClassTable& table, ClassColumn column = {}) {
        QStringList texts;
        for (const ClassRow& row : table.rows) {
            texts << textOf(row, column, table.today);
        }
        return texts;
    }

    static void compareWithStory(const LearnerStanding& standing, const LearnerRecord& learner) {
        const ProgressStory story = storyOf(learner);
        QCOMPARE(std::ranges::count_if(allSkills,
                                       [&](Skill skill) { return standing.percentIn(skill).has_value(); }),
                 std::ssize(story.skills));
        for (const auto& [skill, mastery, remark] : story.skills) {
            QCOMPARE(standing.percentIn(skill), qRound(100 * mastery.level));
            QCOMPARE(standing.stageIn(skill), mastery.stage);
        }
        const QString weakest = standing.weakestSkill ? nameOf(*standing.weakestSkill) : QString();
        QCOMPARE(story.overview.section("the most work is “", 1).section(u'”', 0, 0), weakest);
        QCOMPARE(standing.puzzleRating, qRound(story.summary.ratings.back().value));
        QCOMPARE(standing.lastPractice, practiceMinutesOf(learner).rbegin()->first);
    }

private slots:
    void theFiguresAreThoseOfEachLearnersProgressPage() {
        const SessionRig rig;
        addPractisedClass(rig.profiles(), 6, 70);
        const QStringList others = addLearners(rig.profiles(), {"Careless", "Puzzler", "Sound"});
        recordLongPractice(rig.profiles().recordOf(others[0]));
        recordPuzzlesOn(rig.profiles().recordOf(others[1]), PuzzleTheme::skewer, 6, 1);
        recordPuzzlesOn(rig.profiles().recordOf(others[2]), PuzzleTheme::skewer, 6, 6);
        const ClassTable table = rig.session().classroom().wholeTable();
        QCOMPARE(table.rows.size(), 9U);
        for (const ClassRow& row : table.rows) {
            compareWithStory(row.standing.value(), rig.profiles().recordOf(row.learner.id));
        }
        const QStringList weakest = columnOf(table, {Kind::weakestSkill});
        QCOMPARE((QStringList{weakest[0], weakest[7], weakest[8]}),
                 (QStringList{"Free pieces", "Skewers", ""}));
    }

    void aNewClassIsTaughtTheFirstLesson() {
        const SessionRig rig;
        QVERIFY(rig.session().classroom().wholeTable().rows.empty());
        QVERIFY(!rig.session().classroom().table().teachNext);
        const QStringList ids = addLearners(rig.profiles(), {"Ann", "Bo", "Cy"});
        rig.profiles().recordOf(ids[2]).recordExperience(Experience::hasPlayed);
        const ClassTable table = rig.session().classroom().wholeTable();
        QCOMPARE(columnOf(table, {Kind::lastPractice}), QStringList(3, "Not yet"));
        QCOMPARE(columnOf(table, {Kind::puzzleRating}), QStringList(3, ""));
        QVERIFY(table.rows[0].standing->stage == 1 && table.rows[2].standing->stage > 1);
        QVERIFY(table.skills.empty() && !table.teachNext->skill);
        QCOMPARE(table.teachNext->lesson, "rook");
        QCOMPARE(reasonFor(*table.teachNext, 3).left(6), "2 of 3");
    }

    void whatTheMostMissIsTaughtNextWithTheirOwnMistakes() {
        const SessionRig rig;
        const QStringList ids = addLearners(rig.profiles(), {"Ann", "Bo", "Cy"});
        const auto solve = [&](int who, PuzzleTheme theme, int solved) {
            recordPuzzlesOn(rig.profiles().recordOf(ids[who]), theme, 6, solved);
        };
        solve(0, PuzzleTheme::fork, 0);
        solve(0, PuzzleTheme::pin, 6);
        solve(1, PuzzleTheme::pin, 1);
        solve(2, PuzzleTheme::pin, 0);
        solve(2, PuzzleTheme::mateIn1, 6);
        // The teacher is no member.
        recordPuzzlesOn(rig.learner(), PuzzleTheme::fork, 6, 0);
        ClassActivity& activity = rig.session().classroom();
        const ClassTable table = activity.wholeTable();
        QCOMPARE(titleOf(*table.teachNext), "Teach next: Pins");
        QCOMPARE(table.teachNext->lesson, "pin");
        QVERIFY(table.teachNext->learners == (std::vector{table.rows[1].learner, table.rows[2].learner}));
        QCOMPARE(table.skills, (std::vector{Skill::pin, Skill::fork, Skill::mateIn1}));
        // Both have missed the same five, which are shown once.
        const std::vector<ClassMistake> mistakes = activity.mistakes(18);
        QCOMPARE(mistakes.size(), 6U);
        for (const ClassMistake& mistake : mistakes) {
            QVERIFY(mistake.puzzle->has(PuzzleTheme::pin) && mistake.learner.name != "Ann");
            QVERIFY(mistake.example.before == mistake.puzzle->start());
        }
    }

    void mistakesInGamesComeFirst() {
        const SessionRig rig;
        const LearnerRecord ann = rig.profiles().recordOf(addLearners(rig.profiles(), {"Ann"}).first());
        recordPuzzlesOn(ann, PuzzleTheme::hangingPiece, 1, 0);
        recordCarelessGames(ann, 4);
        QCOMPARE(rig.session().classroom().wholeTable().teachNext->skill, Skill::hangingPiece);
        const std::vector<ClassMistake> mistakes = rig.session().classroom().mistakes(18);
        QCOMPARE(mistakes.size(), 2U);
        QVERIFY(mistakes[0].example.game == "careless-0" && mistakes[0].example.answer && mistakes[1].puzzle);
        QVERIFY(recentFaultsOf(ann, Skill::pin, 5).empty());
    }

    void aWatchedTableFollowsTheRecordsAndTheDay() {
        SessionRig rig;
        const QStringList ids = addLearners(rig.profiles(), {"Ann", "Bo"});
        ClassActivity& activity = rig.session().classroom();
        activity.setWatched(true);
        const auto days = [&] { return columnOf(activity.table(), {Kind::lastPractice}).join('|'); };
        recordPuzzlesOn(rig.profiles().recordOf(ids[1]), PuzzleTheme::fork, 8, 8);
        QTRY_COMPARE(days(), "Not yet|Today");
        const int fresh = *activity.table().rows[1].standing->percentIn(Skill::fork);
        rig.passTime(std::chrono::days(90));
        activity.setWatched(true);
        QTRY_VERIFY(activity.table().isComplete());
        QVERIFY(activity.table().rows[1].standing->percentIn(Skill::fork) < fresh);
        QVERIFY(rig.profiles().remove(ids[0]));
        QTRY_COMPARE(columnOf(activity.table()), QStringList{"Bo"});
    }

    void aPreparedTableFillsWithNobodyWatching() {
        const SessionRig rig;
        addPractisedClass(rig.profiles(), 5, 20);
        ClassActivity& activity = rig.session().classroom();
        activity.prepare();
        QTRY_VERIFY(activity.table().teachNext);
        QVERIFY(activity.table().rows.size() == 5 && activity.table().isComplete());
    }

    void homeworkIsCounted() {
        const SessionRig rig;
        addLearners(rig.profiles(), {"Ann", "Bo", "Cy", "Di"});
        setForkHomework(rig.session().data().progress(), rig.profiles(), {10, 4, 0, 10});
        addLearners(rig.profiles(), {"Ed"});
        const ClassTable table = rig.session().classroom().wholeTable();
        QCOMPARE(columnOf(table, {Kind::homework}), (QStringList{"Done", "4 of 10", "0 of 10", "Done", ""}));
        QCOMPARE(describe(*table.homework), "2 finished, 1 on their way, 1 not started");
    }

    void rowsSortBothWaysWithTheEmptyOnesLast() {
        const SessionRig rig;
        const QStringList ids = addLearners(rig.profiles(), {"zoe", "Kid 10", "Émile", "Kid 9"});
        recordPuzzlesOn(rig.profiles().recordOf(ids[0]), PuzzleTheme::fork, 3, 0);
        recordPuzzlesOn(rig.profiles().recordOf(ids[1]), PuzzleTheme::fork, 3, 3);
        ClassActivity& activity = rig.session().classroom();
        QCOMPARE(columnOf(activity.wholeTable()).join('|'), "Émile|Kid 9|Kid 10|zoe");
        const auto sorted = [&](ClassColumn column) {
            activity.sortBy(column);
            return columnOf(activity.table()).join('|');
        };
        QCOMPARE(sorted({}), "zoe|Kid 10|Kid 9|Émile");
        QCOMPARE(sorted({Kind::puzzleRating}), "zoe|Kid 10|Émile|Kid 9");
        QCOMPARE(sorted({Kind::puzzleRating}), "Kid 10|zoe|Émile|Kid 9");
        QCOMPARE(sorted({Kind::skill, Skill::fork}), "zoe|Kid 10|Émile|Kid 9");
    }
};

CLASSMATE_SUITE(ClassTableTest)

} // namespace classmate::test

#include "class_table_test.moc"
