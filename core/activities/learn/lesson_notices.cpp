#include "core/activities/learn/lesson_notices.h"

#include "core/activities/learn/learn_activity.h"
#include "core/text/words.h"

namespace classmate {

namespace {

using Milestone = LearnActivity::Milestone;

Notice noticeOfDemo(LearnActivity& learn) {
    ExerciseRound& round = learn.round();
    Notice notice{.kind = Notice::Kind::rule,
                  .explanation = {learn.lesson()->title, learn.lesson()->demo()->sentence}};
    notice.heading = Words::tr("Watch first");
    notice.offers.push_back(
        {"endDemo", Words::tr("Now you try"), [&round] { round.returnToExercise(); }, true});
    if (round.demo().waitsForStep()) {
        notice.offers.push_back(
            {"demoStep", Words::tr("Show the next step"), [&round] { round.demo().step(); }});
    } else {
        notice.offers.push_back({"demoAgain", Words::tr("Watch again"), [&learn] { learn.showDemo(); }});
    }
    return notice;
}

Notice noticeOfResult(LearnActivity& learn, const StageTest& test) {
    const QString score =
        Words::tr("Right answers: %1 of %2").arg(test.rightAnswers()).arg(test.answers().size());
    const Lesson* missed = test.firstMissed();
    Notice notice{.kind = Notice::Kind::coach};
    notice.heading = score;
    if (test.stars() > 0) {
        notice.kind = Notice::Kind::celebration;
        notice.explanation.title = Words::tr("Test passed!");
        notice.explanation.sentence =
            Words::tr("You can skip ahead. The lessons of this stage stay open to you.");
        notice.aside = Words::tr("You earned %1 of 3 stars.").arg(test.stars());
        notice.offers.push_back(
            {"goOn", Words::tr("Back to the path"), [&learn] { learn.showPath(); }, true});
    } else {
        notice.explanation.title = Words::tr("Not passed yet");
        notice.explanation.sentence =
            Words::tr("It takes %n right answer(s) to pass. The lesson “%1” is a good place to start.",
                      nullptr, test.passMark())
                .arg(missed->title);
        notice.offers.push_back(
            {"goOn", Words::tr("Take that lesson"), [&learn, missed] { learn.open(*missed); }, true});
        notice.offers.push_back({"again", Words::tr("Try another test"),
                                 [&learn, &stage = test.stage()] { learn.startTest(stage); }});
    }
    return notice;
}

void celebrate(Notice& notice, LearnActivity& learn) {
    const Lesson& lesson = *learn.lesson();
    const Stage& stage = learn.course().stageOf(lesson);
    notice.kind = Notice::Kind::celebration;
    notice.heading = lesson.title;
    notice.explanation.sentence = Explanation{notice.explanation.title, notice.explanation.sentence}.text();
    notice.explanation.title =
        isMiniGame(lesson) ? Words::tr("You won every game!") : Words::tr("Lesson complete!");
    notice.aside = Words::tr("You have %1 of 3 stars for the whole lesson.")
                       .arg(standingIn(lesson, learn.starsOf()).stars);
    if (learn.milestone() != Milestone::stage) {
        return;
    }
    notice.heading = stage.title;
    notice.explanation.title = Words::tr("Stage %1 complete!").arg(learn.course().numberOf(stage));
    notice.aside = Words::tr("You have finished every lesson in “%1”.").arg(stage.title);
    if (StageTest::questionsIn(stage) > 0) {
        notice.offers.push_back(
            {"stageTest", Words::tr("Take the test"), [&learn, &stage] { learn.startTest(stage); }});
    }
}

void offerWaysOn(Notice& notice, LearnActivity& learn) {
    const Lesson& lesson = *learn.lesson();
    const ExerciseRound& round = learn.round();
    const bool isSolved = round.stars() > 0;
    const bool isAtEnd =
        learn.milestone() != Milestone::none || learn.exerciseIndex() + 1 == lesson.exercises().size();
    const QString back = learn.isTrial() ? Words::tr("Back to the editor") : Words::tr("Back to the path");
    const QString onwards = learn.course().after(lesson) ? Words::tr("Next lesson") : back;
    if (isSolved) {
        notice.offers.push_back(
            {"goOn", isAtEnd ? onwards : Words::tr("Next", "exercise"), [&learn] { learn.goOn(); }, true});
        //: %1 is a number from 1 to 3.
        notice.aside = Words::tr("You earned %1 of 3 stars.").arg(round.stars());
    }
    const bool variesEachTime = isGame(round.exercise().goal) || round.exercise().isShuffled;
    if (variesEachTime || round.stars() < mostStars) {
        notice.offers.push_back(
            {"again", variesEachTime || !isSolved ? Words::tr("Play again") : Words::tr("Try for 3 stars"),
             [&learn] { learn.restart(); }, !isSolved});
    }
    if (isMiniGame(lesson) && !(isSolved && isAtEnd)) {
        notice.offers.push_back({"leaveGame", onwards, [&learn] { learn.openNextLesson(); }});
    }
    if (const auto theme = lesson.skill ? themeOf(*lesson.skill) : std::nullopt;
        theme && isSolved && isAtEnd && !learn.isTrial()) {
        notice.offers.push_back({"lessonPuzzles", Words::tr("Practise with puzzles"),
                                 [&learn, theme] { emit learn.puzzlesWanted(*theme); }});
    }
    if (learn.milestone() != Milestone::none) {
        celebrate(notice, learn);
    }
}

} // namespace

std::optional<Notice> lessonNotice(LearnActivity& learn) {
    ExerciseRound& round = learn.round();
    const StageTest* test = learn.test();
    if (round.demo().isOn()) {
        return noticeOfDemo(learn);
    }
    if (learn.milestone() == Milestone::test) {
        return noticeOfResult(learn, *test);
    }
    std::optional<Notice> notice = round.notice();
    // A link to the open lesson would lead nowhere, and one in a test would end it.
    if (notice && notice->topic &&
        (test != nullptr || (learn.file().isEmpty() && notice->topic->lesson == learn.lesson()->id))) {
        notice->topic.reset();
    }
    if (round.phase() == ExerciseRound::Phase::refuting) {
        notice->offers.push_back(
            {"tryAgain", Words::tr("Try again"), [&round] { round.returnToExercise(); }, true});
    } else if (round.phase() == ExerciseRound::Phase::telling) {
        notice->offers.push_back(
            {"nextMove", Words::tr("Next move"), [&round] { round.returnToExercise(); }, true});
    } else if (round.phase() == ExerciseRound::Phase::over && test != nullptr) {
        notice->offers.push_back({"goOn",
                                  test->isOver() ? Words::tr("See the result") : Words::tr("Next question"),
                                  [&learn] { learn.goOn(); }, true});
        if (const auto& answer = round.answer()) {
            notice->aside = answer->sentence;
            if (!answer->marks.empty()) {
                notice->offers.push_back({"showMe", Words::tr("Show me"), [&round] { round.showAnswer(); }});
            }
        }
    } else if (round.phase() == ExerciseRound::Phase::over) {
        offerWaysOn(*notice, learn);
    }
    return notice;
}

QString titleOfTest(int stageNumber) {
    return Words::tr("Stage %1 test").arg(stageNumber);
}

} // namespace classmate
