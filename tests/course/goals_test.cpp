#include "core/course/hints.h"
#include "core/course/solution.h"
#include "core/endings/tables.h"
#include "core/notation/move_writing.h"
#include "tests/course/lesson_text.h"
#include "tests/support/suite.h"

namespace classmate::test {

class GoalsTest : public QObject {
    Q_OBJECT

    using Kind = course::Feedback::Kind;

    static course::Feedback type(course::Drill& drill, const QString& moves) {
        course::Feedback last{};
        for (const QString& move : moves.split(' ')) {
            last = course::answerTo(drill, course::Typed{move});
        }
        return last;
    }

private slots:
    void exactlyTheMovesThatMeetTheGoalPass_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("Qg7# Qg8# Qh1# Qh2#") << "white: Kf7 Qg1;black: Kh8;goal: mate 1;solution: Qg7";
        QTest::newRow("Kf7 Kg6") << "white: Kf6 Ra1;black: Kh8;goal: mate 2";
        QTest::newRow("Nd6+ Nf6+") << "white: Kg1 Ne4 g2;black: Ke8 g7;goal: check";
        QTest::newRow("Nd6+") << "white: Kg1 Ne4 g2;black: Ke8 g7;goal: check, safe";
        QTest::newRow("Nc3 Nd2 f3") << "white: Kg1 Nb1 e4 f2;black: Kg8 Nf6;goal: defend e4";
        QTest::newRow("Qe1+ Qe2+")
            << "white: Kg1 Qd1 g2;black: Ke5 Qe8 g7;goal: win 9;solution: Qe2 Kf6 Qxe8";
        QTest::newRow("Kd6 Kf6") << "white: Ke6 e5;black: Ke8;goal: new-queen";
        QTest::newRow("Ke1") << "white: Ke2;black: Kd4 e3;goal: draw";
        QTest::newRow("Na3 Nc3 Nf3 Nh3") << "goal: develop";
        QTest::newRow("Nc3 c3 e4") << "goal: to c3 e4";
    }

    void exactlyTheMovesThatMeetTheGoalPass() {
        QFETCH(const QString, lines);
        const Exercise exercise = exerciseOf(lines);
        const auto drill = course::startDrill(exercise, 0);
        QStringList passed;
        for (const Move move : drill->moves()) {
            if (course::answerTo(*drill->clone(), Attempt{move.from(), move.to()}).kind != Kind::wrong) {
                passed << QString::fromStdString(toSan(exercise.history->current(), move));
            }
        }
        passed.sort();
        QCOMPARE(passed.join(' '), QTest::currentDataTag());
    }

    void aWrongMoveGetsItsReason_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("move");
        QTest::addColumn<int>("frames");
        const QString mate = "white: Kg1 Ra1 Rd1;black: Kg8 Bb6 f7 g7 h7;goal: mate 1";
        QTest::newRow("The attacker can be captured") << QString(mate).replace("Kg1", "Kh1") << "Rd8" << 2;
        QTest::newRow("A piece can step in between") << QString(mate).replace("Kg1", "Kh1") << "Ra8" << 2;
        QTest::newRow("The king can step away") << "white: Kf7 Qg1;black: Kh8;goal: mate 1" << "Qa1" << 2;
        QTest::newRow("Stalemate") << "white: Kf7 Qg1;black: Kh8;goal: checkmate" << "Qg6" << 1;
        QTest::newRow("Rg8+ let the win go") << "white: Ka1 Rg2;black: Kh8;goal: checkmate" << "Rg8" << 2;
        QTest::newRow("e5 let the win go") << "white: Kd4 e4;black: Ke7;goal: new-queen" << "e5" << 13;
        QTest::newRow("Kd1 let the draw go") << "white: Ke2;black: Kd4 e3;goal: draw" << "Kd1" << 13;
        QTest::newRow("cost you a knight")
            << "white: Kg1 Ne4 g2;black: Ke8 g7;goal: check, safe" << "Nf6" << 2;
        QTest::newRow("allowed checkmate") << "after: e4 e5 Qh5 Nc6 Bc4;goal: safe" << "Nf6" << 2;
        QTest::newRow("The bishop on d5 attacks b7") << "white: Rb2;black: Bd5;goal: collect g7" << "b7" << 2;
        QTest::newRow("A pawn never steps back") << "white: c2;black: c5;goal: collect c3" << "c4" << 1;
        QTest::newRow("another idea") << "goal: move knight, to f3" << "Nh3" << 1;
        QTest::newRow("That is Nc3") << "goal: read;solution: Nf3" << "Nc3" << 1;
        QTest::newRow("Players write it like this: Nf3") << "goal: write;solution: Nf3" << "g1f3" << 0;
        QTest::newRow("Too slow!") << "goal: centre;mistake: a3 h3 | Too slow!" << "h3" << 1;
    }

    void aWrongMoveGetsItsReason() {
        QFETCH(const QString, lines);
        QFETCH(const QString, move);
        const Exercise exercise = exerciseOf(lines);
        const auto drill = course::startDrill(exercise, 0);
        const course::Feedback feedback = type(*drill, move);
        QCOMPARE(feedback.kind, Kind::wrong);
        QVERIFY2(feedback.explanation.text().contains(QTest::currentDataTag()),
                 qPrintable(feedback.explanation.text()));
        QTEST(static_cast<int>(feedback.refutation.size()), "frames");
        QVERIFY(drill->view().board == exercise.setup.board);
    }

    void theAuthorsPraiseIsOnlyForTheAuthorsMoves() {
        const Exercise exercise = exerciseOf("goal: centre;solution: e4;done: The king’s pawn!");
        QCOMPARE(type(*course::startDrill(exercise, 0), "e4").explanation.sentence, "The king’s pawn!");
        QCOMPARE(type(*course::startDrill(exercise, 0), "d4").explanation.sentence,
                 "The pawn on d2 moves to d4.");
    }

    void theAuthorsReasonIsNotFollowedByTheCoachs() {
        const Exercise exercise =
            exerciseOf("white: Kg1 Qd1 Be2 Nf3 a2 b2 f2 g2 h3;black: Kg8 Qc7 Bd4 Nc6 a7 b7 f7 g7 h6;"
                       "goal: win 3;mistake: Qxd4 | Too dear.");
        QCOMPARE(type(*course::startDrill(exercise, 0), "Qxd4").explanation.body(), "Too dear.");
    }

    void aGoodMoveIsNotPraisedForItsCheck() {
        const QString board = "white: Kf1 Re1 a2 b2 c2 g2;black: Kf8 Re8 a7 b7 g7;";
        const auto titleFor = [&](const QString& goal) {
            return type(*course::startDrill(exerciseOf(board + goal), 0), "Rxe8").explanation.title;
        };
        QCOMPARE(titleFor("goal: check"), "Black is in check");
        QCOMPARE(titleFor("goal: sound, capture"), "That does it");
    }

    void aLaterGuessGetsAHintAboutItsOwnMove() {
        const Exercise exercise =
            exerciseOf("after: e4 e5 Nf3 d6 d4 Bg4;goal: guess;solution: dxe5 Bxf3 Qxf3");
        const auto drill = course::startDrill(exercise, 0);
        type(*drill, "dxe5");
        drill->take(course::GoOn{});
        const course::HintStep first = hintsFor(exercise, *drill, {}).front();
        QCOMPARE(first.explanation.title, "Capture back");
        QCOMPARE(first.cost, 0);
    }

    void aSlowerMoveInAnEndingIsCounted() {
        const Exercise exercise = exerciseOf("white: Kg6 Ra1;black: Kh8;goal: checkmate");
        const auto drill = course::startDrill(exercise, 0);
        QCOMPARE(drill->status(), "Mate in 1");
        QCOMPARE(type(*drill, "Ra2").explanation.title, "Still winning, but slower");
        QCOMPARE(drill->view().board.king(Color::black), "g8"_sq);
    }

    void aShuffledEndingIsWonAndDefendedPerfectly() {
        for (const QString piece : {"Qd1", "Ra1", "d2"}) {
            const Exercise exercise =
                exerciseOf("white: Kd4 " + piece + ";black: Kh8;goal: checkmate;shuffle: yes");
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const auto solution = course::solve(exercise, seed);
                QVERIFY(solution.has_value());
                QCOMPARE(tableScore(*Position::from(solution->start))->matePlies(),
                         std::ssize(solution->moves));
                QVERIFY(solution->inputs.size() >= 6);
            }
        }
    }

    void aLongWayRoundCostsAStar() {
        const Exercise exercise = exerciseOf("white: Ra1 Nc1;goal: collect a5 with rook");
        const auto drill = course::startDrill(exercise, 0);
        QCOMPARE(type(*drill, "c1b3").kind, Kind::unfit);
        QCOMPARE(type(*drill, "Rd1").explanation.title, "Your rook cannot jump");
        QCOMPARE(type(*drill, "Ra2 Ra5").kind, Kind::solved);
        QCOMPARE(drill->starsForfeited(), 1);
    }

    void aMoveAwayFromTheStarsIsRemarkedOn() {
        const Exercise exercise = exerciseOf("white: c2;goal: collect c3");
        QCOMPARE(type(*course::startDrill(exercise, 0), "c4").explanation.title, "That is a long way round");
    }

    void hintsGoFromTheIdeaToTheMove() {
        const Exercise exercise = exerciseOf("white: Kg6 Ra1;black: Kh8;goal: mate 1;hint: Go far.");
        QStringList steps;
        for (const auto& step : hintsFor(exercise, *course::startDrill(exercise, 0), {})) {
            steps << QString::number(step.cost) + ' ' + step.explanation.title;
        }
        QCOMPARE(steps,
                 QStringList({"0 Think about this", "1 Move your rook on a1", "2 Move from a1 to a8"}));
    }

    void aHintAboutTheFirstMoveIsNotRepeated() {
        const Exercise exercise = exerciseOf("white: Kd6 e6;black: Ke8;goal: new-queen;hint: Push it.");
        const auto drill = course::startDrill(exercise, 0);
        type(*drill, "e7");
        QCOMPARE(hintsFor(exercise, *drill, {}).front().explanation.title, "Move your king on d6");
    }

    void runningOutOfFiftyMovesEndsTheTry() {
        const Exercise exercise = exerciseOf("fen: 8/8/8/4k3/8/8/8/R3K3 w - - 98 80;goal: checkmate");
        const course::Feedback feedback = type(*course::startDrill(exercise, 0), "Ra4");
        QCOMPARE(feedback.kind, Kind::lost);
        QCOMPARE(feedback.explanation.title, "A draw by the 50-move rule");
    }

    void aRaceEnds_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("moves");
        QTest::newRow("You won. A pawn reached") << "white: a7;black: h2" << "a8";
        QTest::newRow("The computer won. A pawn reached") << "white: a6;black: h2" << "a7";
        QTest::newRow("You won. Black has nothing left") << "white: Qd1;black: d5" << "Qd5";
        QTest::newRow("You won. Black has no move") << "white: a2;black: a4" << "a3";
        QTest::newRow("The computer won. White has nothing left") << "white: a2;black: b4" << "a4";
    }

    void aRaceEnds() {
        QFETCH(const QString, lines);
        QFETCH(const QString, moves);
        const Exercise exercise = exerciseOf(lines + ";goal: race 3");
        const QString said = type(*course::startDrill(exercise, 0), moves).explanation.text();
        QVERIFY2(said.startsWith(QTest::currentDataTag()), qPrintable(said));
    }
};

CLASSMATE_SUITE(GoalsTest)

} // namespace classmate::test

#include "goals_test.moc"
