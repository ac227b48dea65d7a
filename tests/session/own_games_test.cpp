#include "core/activities/games/background_review.h"
#include "core/activities/games/library_activity.h"
#include "core/progress/mistakes.h"
#include "core/progress/own_names.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

namespace classmate::test {

class OwnGamesTest : public QObject {
    Q_OBJECT

    /// Kim is mated as Black, wins as White, and gives the queen away as Black, from the oldest to the
    /// newest.
    const QString kimsGames_ =
        "[White \"Ann\"][Black \"Kim\"][Date \"2026.01.01\"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
        "[White \"KÍM\"][Black \"Bo\"][Date \"2026.01.02\"]\n1. d4 1-0\n\n"
        "[White \"Cy\"][Black \"kim\"][Date \"2026.01.03\"]\n1. e4 e5 2. Nf3 Qg5 1-0\n";

    static BackgroundReview& reviews(const SessionRig& rig) { return rig.session().backgroundReview(); }
    static PlayerNames& names(const SessionRig& rig) { return rig.session().library().names(); }

    /// Their lengths in half-moves, in the order in which they were reviewed.
    static QList<int> reviewed(const SessionRig& rig) {
        require([&] { return !reviews(rig).isBusy(); });
        QList<int> plies;
        for (const auto& row :
             rig.learner().select("SELECT plies FROM game_details WHERE profile = ? ORDER BY rowid")) {
            plies << row[0].toInt();
        }
        return plies;
    }

    static std::vector<GameId> found(const SessionRig& rig, GameFilter::Verdict verdict) {
        LibraryActivity& library = rig.session().library();
        library.setFilter({.profile = rig.learner().profile(), .verdict = verdict});
        require([&] { return library.isUpToDate(); });
        return library.games();
    }

    /// Black, the computer's side, plays into the four-move mate.
    static void winAgainstComputer(const SessionRig& rig) {
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(1)}},
                       .start = historyOf("e4 e5 Bc4 Nc6 Qh5 Nf6").current()});
        rig.type("Qxf7#");
    }

private slots:
    void aFinishedGameIsReviewedUnasked() {
        const QTemporaryDir folder;
        Session session(folder.path(), {.pauses = false});
        session.sitting().begin();
        session.play().game().start({.players = {{std::nullopt, OpponentSpec::level(1)}},
                                     .start = historyOf("e4 e5 Bc4 Nc6 Qh5 Nf6").current()});
        // The first look finds nothing, so it is the game's end that has to bring the next.
        const QSignalSpy looks(&session.backgroundReview(), &BackgroundReview::changed);
        QVERIFY(waitUntil([&] { return !looks.isEmpty() && !session.backgroundReview().isBusy(); }));
        session.play().input().tryTyped("Qxf7#");
        QVERIFY(waitUntil([&] { return !firstsOf(session.profiles().record()).empty(); }));
        QCOMPARE(firstsOf(session.profiles().record()).front().skill, Skill::mateIn1);
        QVERIFY(firstsOf(session.profiles().record()).front().wasPlayedHere);
    }

    void unfinishedGamesAndThoseOfOthersAreLeftAlone() {
        const SessionRig rig;
        winAgainstComputer(rig);
        QVERIFY(rig.profiles().add("Ann"));
        rig.startGame();
        rig.type("f3 e5 g4 Qh4#");
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(1)}}});
        rig.type("e4");
        rig.import(kimsGames_);
        reviews(rig).start();
        QCOMPARE(reviewed(rig), QList<int>());
        rig.profiles().switchTo({});
        QCOMPARE(reviewed(rig), QList{1});
    }

    void theLearnerIsAskedAboutANameThatFillsAFile() {
        const SessionRig rig;
        rig.import("[White \"Ann\"][Black \"Bo\"]\n1. a3 *\n\n[White \"Cy\"][Black \"Di\"]\n1. a4 *\n\n1. b3 "
                   "*\n\n1. b4 *");
        QCOMPARE(names(rig).asked(), QStringList());
        rig.import(kimsGames_);
        QCOMPARE(names(rig).asked(), QStringList{"Kim"});
        QCOMPARE(names(rig).all(), QStringList());
        QVERIFY(names(rig).claim("Kim"));
        QCOMPARE(names(rig).asked(), QStringList());
        rig.import(QString(kimsGames_).replace("2026", "2025"));
        QCOMPARE(names(rig).asked(), QStringList());
    }

    void claimedGamesAreTheLearnersOwn() {
        SessionRig rig;
        rig.import(kimsGames_ + "\n[White \"Kimberly\"][Black \"Joakim\"]\n1. c4 0-1");
        QCOMPARE(found(rig, GameFilter::Verdict::lost).size(), 0U);
        QVERIFY(names(rig).claim(" kim "));
        rig.restart();
        QCOMPARE(rig.listed(GameFilter::Shelf::byLearner).size(), 3U);
        QCOMPARE(found(rig, GameFilter::Verdict::won).size(), 1U);
        const std::vector<GameId> lost = found(rig, GameFilter::Verdict::lost);
        QCOMPARE(lost.size(), 2U);
        rig.review().open(lost.front());
        require([&] { return rig.review().isOpen(); });
        QCOMPARE(rig.review().side(), Color::black);
        QVERIFY(rig.review().isOwn());

        QVERIFY(rig.profiles().add("Ann"));
        QCOMPARE(found(rig, GameFilter::Verdict::lost).size(), 0U);
    }

    void theNewestAreReviewedFirstAndAPauseLosesNothing() {
        SessionRig rig;
        rig.import(kimsGames_);
        reviews(rig).start();
        QVERIFY(names(rig).claim("Kim"));
        QVERIFY(waitUntil([&] {
            reviews(rig).setPaused(reviews(rig).backlog().done() == 1);
            return reviews(rig).isPaused();
        }));
        QCOMPARE(reviewed(rig), QList{4});
        QCOMPARE(reviews(rig).backlog().all, 3);
        reviews(rig).setPaused(false);
        QCOMPARE(reviewed(rig), (QList{4, 1, 7}));
        QCOMPARE(mistakesWaiting(rig.learner()).due, 2);

        // Neither a lost index nor a second copy of the file makes a game count twice.
        rig.exit();
        QVERIFY(QFile::remove(rig.path("index.sqlite")));
        rig.restart();
        rig.import(kimsGames_);
        reviews(rig).start();
        QCOMPARE(reviewed(rig), (QList{4, 1, 7}));
        QCOMPARE(reviews(rig).backlog().done(), 3);
    }

    void theReviewsGiveWay() {
        const SessionRig rig;
        rig.import(kimsGames_);
        QVERIFY(names(rig).claim("Kim"));
        int looks = 0;
        bool isWanted = true;
        BackgroundReview review(rig.session().data().folder(), rig.profiles(), [&] {
            ++looks;
            return isWanted;
        });
        review.start();
        QVERIFY(waitUntil([&] { return looks > 20; }));
        QCOMPARE(review.backlog().waiting.size(), 3U);
        isWanted = false;
        QVERIFY(waitUntil([&] { return review.backlog().done() == 3; }));
    }

    void aNameThatIsTakenBackTakesItsReviewsAlong() {
        const SessionRig rig;
        winAgainstComputer(rig);
        rig.import(kimsGames_);
        reviews(rig).start();
        QVERIFY(names(rig).claim("Kim"));
        QCOMPARE(reviewed(rig).size(), 4);
        QVERIFY(names(rig).takeBack("Kim"));
        QCOMPARE(reviewed(rig), QList{1});
        QCOMPARE(mistakesWaiting(rig.learner()).all, 0);
        QCOMPARE(rig.listed().size(), 4U);
    }

    void aNameIsOnlyText() {
        const SessionRig rig;
        const QString odd = "%_' OR 1 -- <b>&/?";
        rig.import(kimsGames_ + "\n[White \"" + odd + "\"]\n1. c4 0-1");
        QVERIFY(!names(rig).claim("  "));
        QVERIFY(!names(rig).claim(QString(256, 'x')));
        QVERIFY(names(rig).problem().contains("255"));
        QVERIFY(names(rig).claim(odd));
        QCOMPARE(found(rig, GameFilter::Verdict::lost).size(), 1U);
        QCOMPARE(exportPageOf(GameSite::lichess, "a/b?c#d").toEncoded(),
                 "https://lichess.org/@/a%2Fb%3Fc%23d/download");
    }
};

CLASSMATE_SUITE(OwnGamesTest)

} // namespace classmate::test

#include "own_games_test.moc"
