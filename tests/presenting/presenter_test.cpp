#include "core/activities/presenting/presenter.h"
#include "core/activities/puzzles/puzzle_task.h"
#include "core/coach/coach.h"
#include "core/course/built_in.h"
#include "core/storage/game_file.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <set>

namespace classmate::test {

class PresenterTest : public QObject {
    Q_OBJECT

    using Request = Presenter::Request;

    static Slides annotatedGame() {
        return slidesOf(
            parseGame("{Watch f7.} 1. e4 {[%eval 0.3] [%cal Gg1f3] The centre.} e5 (1... c5 {Sicily.} "
                      "2. Nf3) 2. Qh5?! Nc6 1-0",
                      "game.pgn")
                .value());
    }

    static const Lesson& forks() { return *builtInCourse().find("fork"); }

    void ask() {
        presenter_.ask();
        require([this] { return !presenter_.isThinking(); });
    }

    void enter(const QString& moves) {
        for (const QString& move : moves.split(' ')) {
            presenter_.input().tryTyped(move);
        }
    }

    [[nodiscard]] QString words() const {
        const Still still = presenter_.still();
        return QStringList{still.caption, still.title, still.text}.join('|');
    }

    [[nodiscard]] bool shows(const QString& moves, const Position& start = Position::initial()) const {
        return presenter_.still().view.board == historyOf(moves, start).current().board();
    }

    Presenter presenter_;

private slots:
    void aGameShowsItsCommentsAndMarksButNoScore() {
        presenter_.present(annotatedGame());
        QCOMPARE(words(), "|White to move|Watch f7.");
        QVERIFY(!presenter_.canStep(Way::back) && presenter_.still().view.marks.empty());
        presenter_.step(Way::forward);
        QCOMPARE(words(), "|1. e4|The centre.");
        QVERIFY(presenter_.still().view.marks == Marks().addArrows("g1"_sq, "f3"_sq, Mark::Tone::help));
        QVERIFY2(!presenter_.hasVariations(), "Those of the coming move are not given away.");
        presenter_.goToEnd();
        QCOMPARE(words(), "|2... Nc6|");
        presenter_.step(Way::back);
        QCOMPARE(words(), "|2. Qh5?!|");
    }

    void aVariationEndsInTheMoveThatItStoodFor() {
        presenter_.present(annotatedGame());
        enter("e4 e5");
        presenter_.turnToVariation(Way::forward);
        QCOMPARE(words(), "A variation|1... c5|Sicily.");
        presenter_.step(Way::forward);
        QVERIFY(shows("e4 c5 Nf3"));
        presenter_.step(Way::forward);
        QCOMPARE(words(), "|1... e5|");
    }

    void theBestMoveTheScoreAndTheResultComeOnRequest() {
        presenter_.present(annotatedGame());
        presenter_.goToEnd();
        ask();
        QVERIFY(words().contains("The score is") && words().contains("White won"));
        ask();
        QCOMPARE(words(), "|2... Nc6|");
        enter("Bc4 Nf6");
        QCOMPARE(presenter_.request(), Request::bestMove);
        ask();
        QCOMPARE(presenter_.still().title, "The best move is Qxf7#");
        QVERIFY2(words().contains("#1") && !words().contains("White won"), qPrintable(words()));
        enter("Qxf7");
        ask();
        QCOMPARE(presenter_.still().title, "Checkmate: White wins");
    }

    void triedMovesAreTakenBackAndAnIllegalOneGetsItsReason() {
        presenter_.present({});
        presenter_.input().tryMove({"c1"_sq, "e3"_sq});
        QVERIFY2(shows("") && words().contains("d2"), qPrintable(words()));
        enter("d4 d5 c4");
        presenter_.draw(Marks().addArrows("c4"_sq, "d5"_sq));
        presenter_.step(Way::back);
        QVERIFY(shows("d4 d5") && presenter_.drawing().empty());
        presenter_.step(Way::forward);
        QVERIFY(shows("") && !presenter_.canStep(Way::forward));
    }

    void anAnswerThatComesAfterAStepIsDropped() {
        presenter_.present(slidesOf(forks(), 0));
        presenter_.ask();
        presenter_.step(Way::forward);
        const QString question = words();
        QVERIFY(!presenter_.isThinking() && question.contains("2 of"));
        ask();
        QCOMPARE(presenter_.still().title, "1. Ne7+");
        presenter_.goToStart();
        QCOMPARE(words(), question);
    }

    void stepsAloneNeverShowAnAnswer() {
        presenter_.present(slidesOf(forks()));
        for (const course::View& frame : forks().demo()->frames) {
            QVERIFY(presenter_.still().view.board == frame.board && presenter_.still().game);
            presenter_.step(Way::forward);
        }
        for (const Exercise& exercise : forks().exercises()) {
            presenter_.goToEnd();
            QVERIFY(presenter_.still().view.board == exercise.setup.board);
            QVERIFY(presenter_.still().view.marks == exercise.marks);
            QVERIFY(presenter_.still().text.startsWith(exercise.task));
            presenter_.step(Way::forward);
        }
    }

    void anAnswerIsSteppedThroughAndHiddenAgainAfterwards() {
        presenter_.present(slidesOf(forks(), 0));
        const Position start = presenter_.still().game->current();
        ask();
        QVERIFY(shows("Nc7+", start));
        presenter_.goToEnd();
        QVERIFY(shows("Nc7+ Kd7 Nxa8", start));
        presenter_.step(Way::forward);
        presenter_.step(Way::back);
        presenter_.goToEnd();
        QVERIFY(shows("", start));
    }

    void aTriedMoveIsJudgedOnlyOnRequest() {
        presenter_.present(slidesOf(forks(), 0));
        enter("Nf6+");
        QCOMPARE(words(), "We are trying moves|1. Nf6+|" + presenter_.still().text);
        QCOMPARE(presenter_.request(), Request::verdict);
        ask();
        QVERIFY2(presenter_.still().title != "Right so far" && !words().contains("c7"), qPrintable(words()));
        QCOMPARE(presenter_.request(), Request::answer);
        presenter_.step(Way::back);
        enter("Nc7+");
        ask();
        QCOMPARE(presenter_.still().title, "Right so far");
        enter("Kd7 Nxa8");
        ask();
        QVERIFY2(words().contains("rook"), qPrintable(words()));
    }

    void everyKindOfExerciseHasItsAnswer() {
        std::set<std::size_t> kinds;
        for (const Lesson* lesson : builtInCourse().lessons()) {
            for (std::size_t index = 0; index < lesson->exercises().size(); ++index) {
                const Exercise& exercise = lesson->exercises()[index];
                if (!kinds.insert(exercise.goal.index()).second) {
                    continue;
                }
                presenter_.present(slidesOf(*lesson, index));
                const QString question = words();
                QCOMPARE(presenter_.request() == Request::answer, !course::isGame(exercise.goal));
                ask();
                QVERIFY2(course::isGame(exercise.goal) ||
                             (words() != question && !words().contains("no answer")),
                         qPrintable(exercise.id));
            }
        }
        // The course never demands exactly its own moves.
        QCOMPARE(kinds.size(), std::variant_size_v<course::Goal> - 1);
    }

    void aBoardWithNoKingsTakesMovesToo() {
        presenter_.present(slidesOf(*builtInCourse().find("fork-hunt"), 0));
        presenter_.input().tryMove({"d1"_sq, "e2"_sq});
        QVERIFY2(words().contains("rook", Qt::CaseInsensitive), qPrintable(words()));
        presenter_.input().tryMove({"d1"_sq, "d7"_sq});
        presenter_.input().tryMove({"c7"_sq, "c5"_sq});
        QCOMPARE(namesOf(presenter_.still().view.board.occupied()), "a7 c5 d7 f7 h7");
    }

    void aPuzzleKeepsItsSolutionUntilAsked() {
        const History line = historyOf("Qc8 Ne7+ Kf8 Nxc8", positionOf("6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b"));
        presenter_.present(
            slidesOf(taskFor(Puzzle{"p", line.start(), {line.moves().begin(), line.moves().end()}})));
        QVERIFY(shows("Qc8", line.start()) && !presenter_.canStep(Way::forward));
        QVERIFY(presenter_.bottom() == Color::white && presenter_.still().view.marks.empty());
        enter("h3");
        ask();
        QVERIFY2(words().contains("Black") && !words().contains("e7"), qPrintable(words()));
        ask();
        presenter_.goToEnd();
        QVERIFY(shows("Qc8 Ne7+ Kf8 Nxc8", line.start()) && words().contains("fork", Qt::CaseInsensitive));
    }

    void aMistakeShowsTheMovePlayedAndThenWhyAndTheBetterOne() {
        const History game = historyOf("e4 e5 Bc4 Nc6 Qh5");
        Engine engine({.hashMegabytes = 1});
        const Assessment mistake =
            assess(Searches(engine, Coach::nodes), game, moveOf(game.current(), "Nf6"));
        presenter_.present(slidesOf(std::vector{mistake, mistake}));
        QCOMPARE(presenter_.bottom(), Color::black);
        QVERIFY(words().contains("1 of 2") && words().contains("Nf6"));
        QVERIFY(presenter_.still().view.marks == Marks().addArrows("g8"_sq, "f6"_sq, Mark::Tone::own));
        enter("a6");
        ask();
        QVERIFY2(words().contains("mate"), qPrintable(words()));
        ask();
        QVERIFY2(shows("e4 e5 Bc4 Nc6 Qh5 Nf6") && words().contains("mate"), qPrintable(words()));
        presenter_.step(Way::forward);
        QVERIFY(presenter_.still().title.startsWith("The best move is"));
        presenter_.step(Way::forward);
        QVERIFY(words().contains("2 of 2"));
    }
};

CLASSMATE_SUITE(PresenterTest)

} // namespace classmate::test

#include "presenter_test.moc"
