#include "core/progress/summary.h"
#include "tests/puzzles/learner.h"
#include "tests/support/suite.h"

namespace classmate::test {

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyMomentComesBackEverLaterWhileItIsSolved() {
        Computer computer;
        Progress& progress = computer.progress;
        QVERIFY(recordReview(progress, reviewWith("a", march(1), {allowedScholarsMate()})));
        for (const int day : {1, 2, 5, 12, 33}) {
            QVERIFY(!nextDueMistake(progress, march(day - 1)));
            const OwnMistake mistake = nextDueMistake(progress, march(day)).value();
            QCOMPARE(mistake.assessment.reason, Reason::allowsMate);
            QCOMPARE(mistake.assessment.bestMove(), Move("g7"_sq, "g6"_sq));
            QVERIFY(recordPractice(progress, mistake, day != 33, march(day)));
        }
        QCOMPARE(nextDueMistake(progress, march(34))->repetition, (Repetition{0, march(34)}));
    }

    void aSecondReviewKeepsThePracticeAndASecondGameRestartsIt() {
        Computer computer;
        Progress& progress = computer.progress;
        QVERIFY(recordReview(progress, reviewWith("a", march(1), {hungQueen()})));
        QVERIFY(recordPractice(progress, nextDueMistake(progress, march(1)).value(), true, march(1)));
        QVERIFY(recordReview(progress, reviewWith("a", march(1), {hungQueen()})));
        QCOMPARE(mistakesWaiting(progress, march(1)).due, 0);
        QCOMPARE(mistakesWaiting(progress, march(1)).next, march(2));
        QVERIFY(!commonMistakes(progress).at(0).recurs());

        QVERIFY(recordReview(progress, reviewWith("b", march(1), {hungQueen(), allowedScholarsMate()})));
        QCOMPARE(mistakesWaiting(progress, march(1)).due, 2);
        QCOMPARE(commonMistakes(progress), (std::vector<MistakeCount>{{MistakeKind::leftUnprotected, 2, 2},
                                                                      {MistakeKind::allowedMate, 1, 1}}));
        QVERIFY(commonMistakes(progress).at(0).recurs());
    }

    void skippingGoesRoundAllThatAreDue() {
        Computer computer;
        QVERIFY(
            recordReview(computer.progress, reviewWith("a", march(1), {hungQueen(), allowedScholarsMate()})));
        const auto after = [&](const Assessment& skipped) {
            return nextDueMistake(computer.progress, march(1), skipped.before)->assessment.before;
        };
        QCOMPARE(after(hungQueen()), allowedScholarsMate().before);
        QCOMPARE(after(allowedScholarsMate()), hungQueen().before);
    }

    void aCuredHabitDropsOut() {
        Computer computer;
        QVERIFY(recordReview(computer.progress, reviewWith("old", march(1), {hungQueen()})));
        for (int game = 0; game < gamesThatShowHabits; ++game) {
            QCOMPARE(commonMistakes(computer.progress).size(), 1U);
            QVERIFY(recordReview(computer.progress, reviewWith(QString::number(game), march(2), {})));
        }
        QVERIFY(commonMistakes(computer.progress).empty());
    }

    void resultsAreCountedByLevelFromTheLearnersSide() {
        Computer computer;
        QVERIFY(computer.database.run("INSERT INTO games (file, profile, level, learner, result, deleted) "
                                      "VALUES ('a', '', 2, 'white', '1-0', 0), "
                                      "('b', '', 2, 'black', '0-1', 0), ('c', '', 2, 'black', '1-0', 0), "
                                      "('d', '', 3, 'white', '1/2-1/2', 0), "
                                      "('e', '', 3, 'white', '*', 0), ('f', '', 3, 'white', '1-0', 1), ('g', "
                                      "'other', 5, 'white', '1-0', 0)"));
        const ProgressSummary summary = summaryOf(computer.progress, march(1));
        QCOMPARE(summary.levels, (std::vector<LevelTally>{{2, 2, 0, 1}, {3, 0, 1, 0}}));
        QCOMPARE(summary.levelToPlay(), 3);
    }
};

CLASSMATE_SUITE(MistakesTest)

} // namespace classmate::test

#include "mistakes_test.moc"
