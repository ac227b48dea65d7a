#include "core/activities/games/background_review.h"
#include "core/activities/games/review_activity.h"
#include "core/course/built_in.h"
#include "core/progress/own_names.h"
#include "core/progress/progress_story.h"
#include "core/progress/summary.h"
#include "core/storage/game_file.h"
#include "core/text/language.h"
#include "tests/session/rig/long_record.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/puzzles_page/puzzle_rig.h"

#include <QScrollArea>
#include <QScrollBar>

namespace classmate::test {

class ProgressPageTest : public QObject {
    Q_OBJECT

    static void addLearner(PuzzleRig& rig, const QString& name) {
        rig.press("progressPage");
        rig.press("addProfile");
        rig.typeText(name);
        rig.key(Qt::Key_Return);
    }

private slots:
    void itShowsWhatHasBeenDoneAndLeadsOn() {
        PuzzleRig rig;
        rig.press("progressPage");
        QVERIFY(rig.text("lessonsDone").startsWith("0 of "));
        for (const Exercise& exercise : builtInCourse().lessons().front()->exercises()) {
            rig.learner().recordStars(exercise.id, 1);
        }
        recordScholarsMate(rig.learner(), "a");
        recordScholarsMate(rig.learner(), "b");
        rig.press("puzzlesPage");
        QVERIFY(rig.solve());

        rig.press("progressPage");
        QVERIFY(rig.text("lessonsDone").startsWith("1 of "));
        QCOMPARE(rig.text("puzzlesSolved"), "1");
        QCOMPARE(rig.text("daysPractised"), "1");
        QCOMPARE(rig.text("accuracyNow"), "40%");
        QVERIFY(rig.text("aboutTroubles").contains("8 more reviewed games"));
        QVERIFY(!rig.search<QLabel>("ratingNow"));

        rig.learner().recordExperience(Experience::hasPlayed);
        QCOMPARE(rig.text("ratingNow").toInt(), rig.puzzles().rating());
        rig.press("toPlan");
        QCOMPARE(rig.session().page(), Page::today);
    }

    void aWeaknessLeadsToItsGamesAndToItsTraining() {
        PuzzleRig rig;
        QByteArray games;
        for (int day = 10; day < 10 + fewestGamesForWeakness; ++day) {
            games += QString("[White \"Ann\"] [Black \"Bo\"] [Date \"2025.03.%1\"]\n1. e4 e5 2. Nf3 Qg5 3. "
                             "Nxg5 1-0\n\n")
                         .arg(day)
                         .toUtf8();
        }
        QVERIFY(claimName(rig.learner(), "Bo"));
        rig.session().backgroundReview().start();
        rig.session().go(ToText{games});
        rig.press("progressPage");
        QVERIFY(QTest::qWaitFor([&] { return rig.search<QPushButton>("example0-2") != nullptr; }, 60'000));
        rig.press("example0-2");
        QTRY_VERIFY(rig.search<BoardWidget>() && rig.shows("e4 e5 Nf3 Qg5"));
        QCOMPARE(tagOf(rig.session().review().game(), "Date"), "2025.03.17");
        QVERIFY(rig.session().review().isOwn() && rig.session().review().side() == Color::black);

        rig.press("progressPage");
        rig.press("trainWeakness0");
        QCOMPARE(rig.session().page(), Page::learn);
        QCOMPARE(rig.session().learn().lesson()->skill, Skill::hangingPiece);
    }

    void theKeyboardKeepsItsPlaceWhileGamesAreReviewed() {
        PuzzleRig rig;
        rig.press("progressPage");
        rig.find<QPushButton>("parentReport").setFocus();
        recordScholarsMate(rig.learner(), "a");
        QCOMPARE(rig.text("accuracyNow"), "40%");
        QCOMPARE(rig.window().focusWidget(), &rig.find<QPushButton>("parentReport"));
    }

    void thePageStaysWhereItWasScrolledTo() {
        PuzzleRig rig;
        recordLongPractice(rig.learner());
        rig.press("progressPage");
        QScrollBar& bar = *rig.find<QScrollArea>().verticalScrollBar();
        const int place = bar.maximum() * 3 / 4;
        QVERIFY(place > 0);
        bar.setValue(place);
        recordCarelessGames(rig.learner(), 13);
        PuzzleRig::settle();
        QCOMPARE(bar.value(), place);
    }

    void theParentsReportIsOnePage_data() {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages()) {
            QTest::newRow(qPrintable(language.code)) << language.code;
        }
    }

    void theParentsReportIsOnePage() {
        if (peerProgram("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        QFETCH(const QString, language);
        const QString name = "<b>Wim&W</b> %1 WWWWWW";
        PuzzleRig rig;
        recordLongPractice(rig.learner());
        QVERIFY(rig.profiles().rename(name));
        const auto inEnglishAgain = qScopeGuard([] { useLanguage("en"); });
        useLanguage(language);
        rig.press("progressPage");
        rig.pickFile("parentReport", "report.pdf");
        QVERIFY(rig.waitForText("profileMessage", "report.pdf"));

        const QString pages =
            runProgram(peerProgram("pdftotext"), {"-raw", rig.path("report.pdf"), "-"}).output;
        QCOMPARE(pages.count('\f'), 1);
        const ProgressStory story = storyOf(rig.learner());
        const auto squeezed = [](const QString& text) { return text.simplified().remove(' '); };
        QStringList wanted{name, story.overview, story.troubles.at(0).evidence, story.advice};
        for (const ProgressStory::SkillLine& line : story.skills) {
            wanted << nameOf(line.skill);
        }
        for (const QString& part : wanted) {
            QVERIFY2(squeezed(pages).contains(squeezed(part)), qPrintable(part));
        }
    }

    void aGameThatIsLostAndReviewedComesBackAsAPuzzle() {
        PuzzleRig rig;
        rig.startGame(
            {.players = {{std::nullopt, OpponentSpec::level(11)}}, .start = historyOf("f3 e5").current()});
        rig.type("g4");
        QVERIFY(rig.waitForPersonsTurn() && rig.record().outcome());
        QVERIFY(rig.openSavedGame(0));
        QVERIFY(QTest::qWaitFor([&] { return mistakesWaiting(rig.learner()).due == 1; }, 30'000));
        QCOMPARE(summaryOf(rig.learner()).levels, (std::vector<LevelTally>{{11, 0, 0, 1}}));

        rig.press("puzzlesPage");
        rig.chooseSource({.ownMistakes = true});
        QVERIFY(rig.solve());
        QVERIFY(rig.card().aside().startsWith("In the game you played g4. That move allowed checkmate"));
    }

    void eachLearnerFindsTheirOwnGameAgain() {
        PuzzleRig rig;
        rig.startForTwo();
        rig.type("e4");
        addLearner(rig, "Anna");
        QCOMPARE(rig.plies(), 0U);
        rig.press("playPage");
        rig.startForTwo();
        rig.type("d4 d5");
        QCOMPARE(profileOf(readGame(rig.savedFiles().last()).value()), rig.profiles().current().id);

        rig.restart();
        QCOMPARE(rig.profiles().current().name, "Anna");
        QCOMPARE(rig.plies(), 2U);
        rig.press("progressPage");
        rig.choose("profile", "Me");
        rig.press("playPage");
        QVERIFY(rig.shows("e4"));
    }

    void aMissingNameIsRefusedInPlace() {
        PuzzleRig rig;
        addLearner(rig, " ");
        QCOMPARE(rig.text("profileMessage"), "Type a name first.");
        QCOMPARE(rig.profiles().all().size(), 1U);
    }

    void aLearnerIsBackedUpRemovedAndRestored() {
        PuzzleRig rig;
        addLearner(rig, "Anna");
        rig.press("puzzlesPage");
        QVERIFY(rig.solve());
        rig.press("progressPage");
        rig.pickFile("backUpProfile", "anna.classmate");
        QVERIFY(rig.waitForText("profileMessage", "has been saved"));

        rig.press("removeProfile");
        rig.press("confirmProfile");
        QVERIFY(rig.waitForText("profileMessage", "has been removed"));
        QCOMPARE(rig.text("puzzlesSolved"), "0");
        QCOMPARE(QDir(rig.path("removed")).entryList(QDir::Files).size(), 1);

        rig.pickFile("restoreProfile", "anna.classmate");
        QVERIFY(rig.waitForText("profileMessage", "“Anna” has been restored"));
        QCOMPARE(rig.text("puzzlesSolved"), "1");

        rig.press("removeProfile");
        rig.press("confirmProfile");
        QVERIFY(rig.waitForText("profileMessage", "has been removed"));
        QCOMPARE(QDir(rig.path("removed")).entryList(QDir::Files).size(), 2);
    }

    void anOpenedBackupIsRestoredOnlyAfterAYes() {
        PuzzleRig rig;
        const QString backup = samplePath("first-release/Anna.classmate");
        const auto isAsked = [&rig] { return rig.search<QPushButton>("confirmProfile") != nullptr; };
        rig.session().go(ToFile{backup});
        QTRY_VERIFY(isAsked());
        QCOMPARE(rig.find<QPushButton>("confirmProfile").accessibleDescription(),
                 "Restore the backup “Anna”?");
        rig.key(Qt::Key_Escape);
        QVERIFY(!isAsked());

        rig.session().go(ToFile{rig.path("left.classmate")});
        QTRY_VERIFY(isAsked());
        rig.press("playPage");
        rig.press("progressPage");
        QVERIFY(!isAsked() && !rig.session().profileKeeper().isBusy());
        QVERIFY(rig.profiles().all().size() == 1 && rig.profiles().current().name != "Anna");

        rig.session().go(ToFile{rig.path("gone.CLASSMATE")});
        rig.session().go(ToFile{backup});
        QTRY_VERIFY(isAsked());
        QCOMPARE(rig.find<QPushButton>("confirmProfile").accessibleDescription(), "Restore these 2 backups?");
        rig.key(Qt::Key_Space);
        QVERIFY(rig.waitForText("profileMessage", "“Anna” has been restored"));
    }
};

CLASSMATE_SUITE(ProgressPageTest)

} // namespace classmate::test

#include "progress_test.moc"
