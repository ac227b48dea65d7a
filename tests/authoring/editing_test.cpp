#include "core/classroom/school_class.h"
#include "core/course/solution.h"
#include "core/progress/schooling.h"
#include "core/rules/legal_moves.h"
#include "tests/authoring/authoring_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

using enum LessonEditor::Verdict;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void theCardLeadsToAFinishedExercise() {
        const AuthoringRig rig;
        rig.editor().startNew();
        QVERIFY(rig.card().startsWith("Play the solution"));
        rig.enter("e4");
        QVERIFY(rig.card().startsWith("Write the task"));
        rig.editor().setTask("Open the game.");
        rig.branch("a4", wrong);
        QVERIFY(rig.card().startsWith("Say why the move is wrong"));
        QVERIFY(rig.published().empty());
        rig.editor().setWords("That is the edge.");
        QVERIFY(rig.card().startsWith("This exercise is ready"));
        QCOMPARE(rig.published().at(0).mistakes.at(0).words, "That is the edge.");
    }

    void wordsBelongToTheMoveOnTheBoard() {
        const AuthoringRig rig;
        rig.makeFork();
        rig.editor().goTo({});
        for (const char* words : {"Hint", "Note", "Clue", "Praise"}) {
            rig.editor().setWords(words);
            rig.editor().forward();
        }
        rig.branch("Nc7 Kd7 Nb5", wrong, "Shy");
        const Exercise fork = rig.published().at(0);
        QCOMPARE((QStringList{fork.hint, fork.notes.at(0).text, fork.clues.at(0).words, fork.praise,
                              fork.mistakes.at(0).words}),
                 (QStringList{"Hint", "Note", "Clue", "Praise", "Shy"}));
    }

    void aNewSolutionDropsWhatHungOnTheOldOne() {
        const AuthoringRig rig;
        rig.makeFork();
        rig.branch("Nc7 Kd7 Nb5", wrong, "Shy");
        rig.enter("Rxa5");
        rig.branch("h3", wrong, "Slow");
        const QString before =
            "Solution: 1. Nc7+ Kd7 2. Nxa8; Wrong: 1. Nc7+ Kd7 2. Nb5 (2... Rxa5); Wrong: 1. h3";
        QCOMPARE(rig.lines(), before);
        rig.editor().goTo({});
        rig.enter("Nb6");
        rig.editor().decide(instead);
        QCOMPARE(rig.lines(), "Solution: 1. Nb6; Wrong: 1. h3");
        rig.editor().undo();
        QCOMPARE(rig.lines(), before);
    }

    void theChecksSpeakPlainly() {
        const AuthoringRig rig;
        rig.makeFork();
        rig.editor().setGoal("mate 2");
        QVERIFY2(rig.card().contains("Wrong solution: it fails at move 1"), qPrintable(rig.card()));
        QVERIFY(rig.published().empty());
        rig.editor().setGoal("win 5");
        QCOMPARE(rig.published().size(), 1U);
    }

    void aDoubtDoesNotHoldAnExerciseBack() {
        const AuthoringRig rig;
        rig.editor().startNew();
        rig.editor().setTask("Go.");
        rig.enter("e4 e5 Ba6");
        QVERIFY2(rig.card().contains("2. Ba6 may be a mistake"), qPrintable(rig.card()));
        rig.editor().setPosition(positionOf("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1"));
        rig.enter("Ra8");
        QVERIFY2(rig.card().contains("1. Rb8# is checkmate, but"), qPrintable(rig.card()));
        QCOMPARE(rig.published().size(), 1U);
        rig.branch("Rb8", rightToo);
        QVERIFY(rig.card().startsWith("This exercise is ready"));
    }

    void aCrashLosesNothingUnfinished() {
        AuthoringRig rig;
        rig.makeFork();
        rig.editor().addExercise();
        rig.editor().setTask("Half a\nthought ");
        rig.abandon();
        rig.restart();
        rig.shelf().refresh();
        const OwnLesson lesson = rig.shelf().lessons().at(0);
        QCOMPARE(std::pair(lesson.finished, lesson.unfinished), std::pair(1, 1));
        rig.editor().open(lesson);
        rig.editor().select(1);
        QCOMPARE(rig.editor().exercise().task(), "Half a\nthought ");
    }

    void exercisesAreCopiedMovedAndRemoved() {
        const AuthoringRig rig;
        rig.makeFork();
        rig.editor().duplicateExercise();
        rig.editor().setTask("S");
        rig.editor().setTask("Second");
        rig.editor().moveExercise(0);
        QCOMPARE(rig.published().at(0).task, "Second");
        rig.editor().removeExercise();
        QCOMPARE(rig.published().size(), 1U);
        for (int step = 0; step < 3; ++step) {
            rig.editor().undo();
        }
        QCOMPARE(rig.published().at(1).task, "Win the rook.");
        rig.editor().redo();
        QCOMPARE(rig.published().at(1).task, "Second");
    }

    void aTextThatTheFileCannotHoldIsRefused() {
        const AuthoringRig rig;
        rig.makeFork();
        rig.editor().setTask(QString(1'001, 'x'));
        QVERIFY(rig.card().contains("000 characters"));
        QCOMPARE(rig.published().at(0).task, "Win the rook.");
    }

    void positionsOfAGameGatherInOneLesson() {
        const AuthoringRig rig;
        const History game = historyOf("e4 e5 Nf3 Qg5 Nxg5");
        const auto take = [&](int plies) {
            const auto moves = game.moves();
            rig.session().go(Page::analyse);
            rig.session().go(
                ToNewExercise{game.start(), {moves.begin(), moves.begin() + plies}, {moves[plies]}});
        };
        take(2);
        take(4);
        QVERIFY(rig.session().classView() == ClassView::lessons && rig.editor().origin() == Page::analyse);
        QCOMPARE(rig.lines(), "Solution: 3. Nxg5");
        QCOMPARE(rig.published().size(), 2U);
        QVERIFY(rig.published().at(1).history->lastMove() == game.moves()[3]);
        rig.editor().close();
        take(0);
        QCOMPARE(rig.published().size(), 1U);
        QCOMPARE(rig.shelf().lessons().size(), 2U);
    }

    void aPupilCannotAddToTheTeachersLessons() {
        const AuthoringRig rig;
        rig.makeFork();
        QVERIFY(!SchoolClass(rig.profiles()).id().isEmpty() && rig.profiles().add("Bo"));
        rig.session().go(ToNewExercise{Position::initial(), {}, {moveOf(Position::initial(), "e4")}});
        QVERIFY(rig.published().size() == 1 && rig.shelf().lessons().size() == 1);
    }

    void aPreviewRecordsNothing() {
        const AuthoringRig rig;
        rig.makeFork();
        rig.editor().startPreview();
        LearnActivity& preview = *rig.editor().preview();
        for (const char* move : {"Nc7", "Nxa8"}) {
            require([&] { return preview.round().phase() == ExerciseRound::Phase::asking; });
            preview.round().input().tryTyped(move);
        }
        require([&] { return preview.round().stars() == 3; });
        QVERIFY(starsEarnedBy(rig.learner()).isEmpty());
        QVERIFY(rig.session().settings().get().lastExercise.isEmpty());
        preview.goOn();
        QVERIFY(rig.editor().preview() == nullptr);
    }

    void anyWayOfWorkingLeavesLinesThatLearnersReach() {
        Random dice(7);
        const AuthoringRig rig;
        LessonEditor& editor = rig.editor();
        editor.startNew();
        editor.setTask("Go.");
        editor.setPosition(positionOf("k7/p7/8/8/8/8/P7/K7 w - - 0 1"));
        for (int step = 0; step < 400; ++step) {
            const MoveList moves = legalMoves(editor.shownGame()->current());
            const std::size_t choice = dice.below(10);
            if (choice < 6 && !moves.empty()) {
                const Move move = moves[dice.below(moves.size())];
                editor.input().tryMove({move.from(), move.to(), move.promotion()});
                const auto offers = editorNotice(editor).offers;
                editor.undecided() ? offers[dice.below(offers.size())].accept() : void();
                editor.setWords("Words");
            } else {
                choice < 9 ? editor.back() : editor.removeMove();
            }
            course::Sections file = editor.document().lessonAlone();
            std::erase_if(file.back().fields,
                          [](const course::Field& field) { return field.key == "draft"; });
            if (file.back().has("solution")) {
                const auto solved = course::solve(courseOf(file, "file")->lessons().at(0)->exercises().at(0));
                QVERIFY2(solved, qPrintable(solved ? QString() : solved.error() + '\n' + rig.file()));
            }
        }
    }
};

CLASSMATE_SUITE(EditingTest)

} // namespace classmate::test

#include "editing_test.moc"
