#include "core/activities/learn/learn_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/access/keyboard_rig.h"
#include "ui/pages/games/game_rows.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/puzzles/puzzles_page.h"

#include <QLineEdit>

namespace classmate::test {

class KeyboardAloneTest : public QObject {
    Q_OBJECT

    static LearnActivity& learnOf(const KeyboardRig& rig) { return rig.session().learn(); }

    static bool waitForExercise(const KeyboardRig& rig) {
        return QTest::qWaitFor(
            [&rig] { return learnOf(rig).round().phase() != ExerciseRound::Phase::waiting; }, 30'000);
    }

    static bool solveExercise(KeyboardRig& rig) {
        const ExerciseRound& round = learnOf(rig).round();
        for (int steps = 0; steps < 60 && waitForExercise(rig); ++steps) {
            if (round.phase() != ExerciseRound::Phase::asking) {
                break;
            }
            const course::Input input = round.drill()->advice({}).value();
            if (const auto* typed = std::get_if<course::Typed>(&input)) {
                rig.type(typed->text);
            } else if (const auto* chosen = std::get_if<course::Chosen>(&input)) {
                rig.activate("answer" + QString::number(chosen->option));
            } else {
                rig.control(Qt::Key_B);
                rig.move(std::get<Attempt>(input));
            }
        }
        return round.stars() == 3;
    }

private slots:
    void aGameIsSetUpPlayedToMateAndReviewed() {
        KeyboardRig rig;
        rig.control(Qt::Key_N);
        rig.tabTo("blackPlayer");
        rig.key(Qt::Key_Home);
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_Up);
        const History game = historyOf("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
        for (const Move move : game.moves()) {
            rig.move({move.from(), move.to()});
        }
        QVERIFY(!rig.hear("Checkmate: White wins").isEmpty());

        rig.control(Qt::Key_4);
        QVERIFY(QTest::qWaitFor([&] { return rig.find<GameRows>().rowCount() == 1; }, 30'000));
        rig.key(Qt::Key_Return);
        QVERIFY(QTest::qWaitFor([&] { return rig.search<BoardWidget>() != nullptr; }, 30'000));
        rig.key(Qt::Key_End);
        rig.key(Qt::Key_Left);
        rig.key(Qt::Key_Left);
        rig.key(Qt::Key_Return);
        rig.move({"g7"_sq, "g6"_sq});
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 g6"));
        rig.key(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(rig.shows("e4 e5 Bc4 Nc6 Qh5 Nf6"));
    }

    void theComputerIsPlayedAgainst() {
        KeyboardRig rig;
        rig.key(Qt::Key_Return);
        rig.move({"e2"_sq, "e4"_sq});
        QVERIFY(!rig.hear("Black plays. The ").isEmpty());
        rig.move({"g1"_sq, "f3"_sq});
        QVERIFY(rig.waitForPersonsTurn());
        QCOMPARE(rig.plies(), 4U);
    }

    void aNewLearnerPicksALessonAndFinishesIt() {
        KeyboardRig rig;
        rig.session().go(ToLastPlace{});
        rig.key(Qt::Key_Return);
        rig.control(Qt::Key_L);
        rig.tabTo("stages");
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Return);
        const Lesson& lesson = learnOf(rig).course().stages[1].lessons[1];
        QCOMPARE(learnOf(rig).lesson(), &lesson);
        QVERIFY(!rig.hear(lesson.demo()->sentence).isEmpty());
        rig.key(Qt::Key_Return);
        for (const Exercise& exercise : lesson.exercises()) {
            QVERIFY2(!rig.hear(exercise.task).isEmpty(), qPrintable(exercise.id));
            QVERIFY2(solveExercise(rig), qPrintable(exercise.id));
            const bool isLast = &exercise == &lesson.exercises().back();
            QVERIFY(!rig.hear(isLast ? "Lesson complete" : "Well done").isEmpty());
            rig.key(Qt::Key_Return);
        }
    }

    void eachKindOfExerciseIsSolved() {
        KeyboardRig rig;
        for (const QString lesson :
             {"squares", "stalemate", "reading", "writing", "checkmate", "promotion"}) {
            rig.session().go(ToLesson{lesson});
            QVERIFY(waitForExercise(rig));
            rig.key(Qt::Key_PageDown);
            QVERIFY2(solveExercise(rig), qPrintable(lesson));
            QCOMPARE(rig.session().profiles().record().stars(lesson + "/2"), 3);
        }
    }

    void aPuzzleIsSolvedAndTheNextBegins() {
        using Phase = PuzzleRound::Phase;
        KeyboardRig rig;
        PuzzleActivity& puzzles = rig.session().puzzles();
        const auto reaches = [&](Phase phase) {
            return QTest::qWaitFor([&] { return puzzles.round().phase() == phase; }, 30'000);
        };
        rig.control(Qt::Key_3);
        QVERIFY(reaches(Phase::solving));
        QVERIFY(!rig.hear(" to move").isEmpty());
        const int rating = puzzles.rating();
        rig.key(Qt::Key_Left);
        for (const Hint& step : std::vector(puzzles.round().task()->hints)) {
            QVERIFY(reaches(Phase::solving));
            rig.move({step.move.from(), step.move.to(), step.move.promotion()});
        }
        QVERIFY(reaches(Phase::finished));
        QVERIFY(puzzles.rating() > rating);
        QVERIFY(!rig.hear(rig.card().sentence().section(". ", -1)).isEmpty());
        rig.key(Qt::Key_Return);
        QVERIFY(reaches(Phase::solving));
    }

    void aPositionIsSetUpAndItsProblemTried() {
        KeyboardRig rig;
        rig.control(Qt::Key_5);
        rig.activate("spareQ");
        rig.control(Qt::Key_B);
        rig.touch("b1"_sq);
        rig.steerTo("a1"_sq);
        rig.key(Qt::Key_Delete);
        rig.activate("spareQ");
        rig.control(Qt::Key_B);
        rig.move({"b1"_sq, "b7"_sq});
        QCOMPARE(rig.find<QLineEdit>("editorFen").text(), "6k1/1Q6/5K2/8/8/8/8/8 w - -");
        rig.control(Qt::Key_T);
        QVERIFY(QTest::qWaitFor([&] { return rig.board().scene().options.movable.any(); }, 30'000));
        rig.key(Qt::Key_Up);
        rig.move({"b7"_sq, "g7"_sq});
        QVERIFY(!rig.hear("The queen on b7 moves to g7. Check!").isEmpty());
    }

    void aLearnerIsAddedAndASettingChanged() {
        KeyboardRig rig;
        rig.control(Qt::Key_7);
        rig.tabTo("coach1");
        rig.key(Qt::Key_Left);
        rig.key(Qt::Key_Space);
        QCOMPARE(indexOf(rig.session().settings().get().coach), 0);
        rig.activate("progressPage");
        rig.activate("addProfile");
        rig.type("Ana");
        QCOMPARE(rig.session().profiles().current().name, "Ana");
    }
};

CLASSMATE_SUITE(KeyboardAloneTest)

} // namespace classmate::test

#include "keyboard_alone_test.moc"
