#include "tests/activities/rig/activity_rig.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace classmate::test {

class LessonsTest : public QObject {
    Q_OBJECT

    static QString titleOf(const ActivityRig& rig) {
        return rig.learn().notice() ? rig.learn().notice()->explanation.title : QString();
    }

    static void finish(const ActivityRig& rig, const QString& lesson) {
        rig.openExercise(lesson + '/' +
                         QString::number(rig.learn().course().find(lesson)->exercises().size()));
        rig.solveExercise();
    }

    static void openClubLesson(const ActivityRig& rig) {
        rig.learn().openFile(rig.writeFile("club.lessons",
                                           "unit: u\ntitle: U\nlesson: rook\ntitle: L\n"
                                           "exercise: 1\nsay: Go\nwhite: Ra1\ngoal: collect a8\n"));
        rig.waitForExercise();
        rig.learn().open(*rig.learn().course().lessons().front());
        rig.waitForExercise();
    }

private slots:
    void hintsGoInStepsAndCostStars() {
        const ActivityRig rig;
        rig.openExercise("checkmate/1");
        for (const QString title : {"Think about this", "Move your rook on a1", "Move from a1 to a8"}) {
            rig.exercise().hint();
            QVERIFY(waitUntil([&] { return titleOf(rig) == title; }));
        }
        rig.perform(Attempt{"a1"_sq, "a8"_sq});
        QCOMPARE(rig.learner().stars("checkmate/1"), 1);
        QVERIFY(accept(*rig.learn().notice(), "again"));
        rig.waitForExercise();
        rig.perform(course::Typed{"Ra8"});
        QCOMPARE(rig.learner().stars("checkmate/1"), 3);
    }

    void strayClicksAreExplainedAndCostNothing() {
        const ActivityRig rig;
        rig.openExercise("rook/1");
        rig.perform(Attempt{"d7"_sq, "d7"_sq});
        QCOMPARE(titleOf(rig), "Click a white piece first");
        rig.perform(Attempt{"d2"_sq, "f4"_sq});
        QCOMPARE(titleOf(rig), "A rook does not move like that");
        QVERIFY(!rig.learn().notice()->topic);
        rig.solveExercise();
        QCOMPARE(rig.learner().stars("rook/1"), 3);
    }

    void aRefusalLinksToAnotherLesson() {
        const ActivityRig rig;
        rig.openExercise("checkmate/1");
        rig.perform(Attempt{"a1"_sq, "b2"_sq});
        QCOMPARE(rig.learn().notice()->topic.value().lesson, "rook");
        rig.solveExercise();
        QCOMPARE(rig.learn().notice()->kind, Notice::Kind::right);
    }

    void anEndingCountsDownToMate() {
        const ActivityRig rig;
        rig.openExercise("rook-mate/5");
        QCOMPARE(rig.exercise().drill()->status(), "Mate in 4");
        rig.perform(course::Typed{"Ke6"});
        QCOMPARE(rig.exercise().drill()->status(), "Mate in 3");
    }

    void aFinishedLessonLeadsToItsPuzzles_data() {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<PuzzleTheme>("theme");
        QTest::newRow("a tactic") << "fork" << PuzzleTheme::fork;
        QTest::newRow("mate in one") << "mate-in-one" << PuzzleTheme::mateIn1;
        QTest::newRow("mate in two") << "mate-in-two" << PuzzleTheme::mateIn2;
    }

    void aFinishedLessonLeadsToItsPuzzles() {
        const QFETCH(QString, lesson);
        const QFETCH(PuzzleTheme, theme);
        const ActivityRig rig;
        const QSignalSpy wanted(&rig.learn(), &LearnActivity::puzzlesWanted);
        rig.openExercise(lesson + "/1");
        rig.solveExercise();
        QVERIFY(!accept(*rig.learn().notice(), "lessonPuzzles"));
        finish(rig, lesson);
        QVERIFY(accept(*rig.learn().notice(), "lessonPuzzles"));
        QVERIFY(wanted.at(0).at(0).value<PuzzleTheme>() == theme);
    }

    void aLessonWithoutPuzzlesOffersNone() {
        const ActivityRig rig;
        finish(rig, "rook");
        QVERIFY(!accept(*rig.learn().notice(), "lessonPuzzles"));
        QVERIFY(accept(*rig.learn().notice(), "goOn"));
    }

    void thePlaceOutlastsAFileThatIsAwayForOnce() {
        ActivityRig rig;
        const auto comeBack = [&rig] {
            rig.restart();
            rig.learn().resume();
            rig.waitForExercise();
        };
        openClubLesson(rig);
        QVERIFY(QFile::rename(rig.path("club.lessons"), rig.path("away")));
        comeBack();
        QVERIFY(!rig.learn().faults().isEmpty());
        QVERIFY(QFile::rename(rig.path("away"), rig.path("club.lessons")));
        comeBack();
        QCOMPARE(rig.exercise().exercise().task, "Go");
    }

    void thePlaceOutlastsAChangeOfLanguage() {
        const ActivityRig rig;
        rig.openExercise("knight/2");
        const QString english = rig.exercise().exercise().task;
        rig.speak("de");
        rig.waitForExercise();
        QCOMPARE(rig.exercise().exercise().id, "knight/2");
        QVERIFY(rig.exercise().exercise().task != english);
        QCOMPARE(rig.learn().lesson(), rig.learn().course().find("knight"));

        openClubLesson(rig);
        rig.speak("es");
        rig.waitForExercise();
        QVERIFY(rig.learn().lesson() && rig.exercise().exercise().task == "Go");
    }

    void anotherLearnerDoesNotFindTheLessonOpen() {
        const ActivityRig rig;
        openClubLesson(rig);
        QVERIFY(rig.profiles().add("Anna"));
        QVERIFY(!rig.learn().lesson() && rig.learn().file().isEmpty());
    }
};

CLASSMATE_SUITE(LessonsTest)

} // namespace classmate::test

#include "lessons_test.moc"
