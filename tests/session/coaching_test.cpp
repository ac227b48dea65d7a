#include "core/activities/games/review_notices.h"
#include "core/activities/play/coach_notices.h"
#include "core/progress/chances.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/marks.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class CoachingTest : public QObject {
    Q_OBJECT

    using Phase = PlayActivity::Phase;

    static void waitForCoach(const SessionRig& rig) {
        require([&rig] { return !rig.session().coach().isThinking(); });
    }

    static Notice card(const SessionRig& rig) { return coachedNotice(rig.session().coach()); }

    static void accept(const SessionRig& rig, std::string_view name) {
        const Notice notice = card(rig);
        const auto offer = std::ranges::find(notice.offers, name, &Notice::Offer::name);
        QVERIFY(offer != notice.offers.end());
        offer->accept();
    }

    static std::size_t plies(const SessionRig& rig) { return rig.play().record().history().moves().size(); }

    /// White may give the queen away with Qxe5+.
    static void startAgainst(const SessionRig& rig, int level) {
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(level)}},
                       .timeControl = TimeControl::parse("60+0"),
                       .start = historyOf("e4 e5 Qh5 Nc6").current()});
    }

    /// The reply is made before the computer can choose its own.
    static void playWithReply(const SessionRig& rig, const QString& move, const QString& reply) {
        rig.type(move);
        rig.play().game().play(*historyOf(reply, rig.play().record().history().current()).lastMove(), {});
        waitForCoach(rig);
    }

    static void startCoachedForTwo(const SessionRig& rig) {
        rig.session().settings().set(&Preferences::coachesTwoPeople, true);
        rig.startGame();
    }

    /// Gives the card's title after the move, and the reply.
    static QString titleAfter(const SessionRig& rig, const char* fen, const QString& move,
                              const QString& reply) {
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(5)}}, .start = positionOf(fen)});
        playWithReply(rig, move, reply);
        return card(rig).explanation.title;
    }

    static QString titleAfterFork(const SessionRig& rig) {
        return titleAfter(rig, "2q3k1/5ppp/8/3N4/8/8/5PPP/5K2 w", "Ne7+", "Kh8");
    }

private slots:
    void aFirstIsCelebratedOnce_data() {
        QTest::addColumn<QString>("row");
        for (const char* row :
             {"2q3k1/5ppp/8/3N4/8/8/5PPP/5K2 w|Ne7+|Kh8|fork", "8/q3k3/8/8/8/8/5PP1/4NK1R w|Rh7+|Kd6|skewer",
              "4k3/pp6/8/4q3/8/8/PP1P1B2/R4K2 w|Re1|Qxe1+|pin",
              "6k1/p4pp1/7p/3q4/8/3B3P/P4PP1/3R2K1 w|Bh7+|Kxh7|discovered attack"}) {
            QTest::newRow(row) << row;
        }
    }

    void aFirstIsCelebratedOnce() {
        QFETCH(const QString, row);
        const QStringList parts = row.split('|');
        const SessionRig rig;
        QCOMPARE(titleAfter(rig, qPrintable(parts[0]), parts[1], parts[2]), "Your first " + parts[3] + '!');
        QCOMPARE(card(rig).kind, Notice::Kind::celebration);
        QVERIFY(card(rig).explanation.sentence.startsWith("With " + parts[1]));
        QVERIFY(!titleAfter(rig, qPrintable(parts[0]), parts[1], parts[2]).contains("first"));
    }

    void aThreatOfMateComesBeforeAFirst() {
        const SessionRig rig;
        titleAfter(rig, "6k1/p4pp1/7p/3q4/8/3B4/P4PPP/3R2K1 w", "Bh7+", "Kxh7");
        QCOMPARE(card(rig).kind, Notice::Kind::warning);
        QCOMPARE(card(rig).aside, "Your first discovered attack!");
    }

    void aFirstCheckmateHeadsTheWin() {
        const SessionRig rig;
        for (const char* heading : {"Your first checkmate!", ""}) {
            rig.startGame({.start = positionOf("6k1/5ppp/8/8/8/8/8/R3K3 w")});
            rig.type("Ra8");
            waitForCoach(rig);
            QCOMPARE(card(rig).explanation.title, "You won!");
            QCOMPARE(card(rig).heading, heading);
            QCOMPARE(namesOf(card(rig).explanation.marks, Mark::Shape::arrow), "a8g8");
            QCOMPARE(namesOf(card(rig).explanation.marks, Mark::Shape::cross), "");
        }
    }

    void eachLearnerHasFirstsOfTheirOwn() {
        const SessionRig rig;
        Profiles& profiles = rig.session().profiles();
        const LearnerRecord forker = profiles.record();
        forker.add(rowsOfReview(forker, {.key = "old.pgn", .date = forker.today(), .met = {Skill::fork}}));
        QVERIFY(!titleAfterFork(rig).contains("first"));
        QVERIFY(profiles.add("Club player").has_value());
        rig.startGame({.players = {{std::nullopt, OpponentSpec::level(9)}}});
        playWithReply(rig, "e4", "e5");
        rig.play().resign(Color::black);
        QVERIFY(!titleAfterFork(rig).contains("first"));
        QVERIFY(profiles.add("Child").has_value());
        QCOMPARE(titleAfterFork(rig), "Your first fork!");
    }

    void theReplyAndTheClockWaitAtABlunder() {
        SessionRig rig;
        startAgainst(rig, 4);
        rig.type("Qxe5+");
        QCOMPARE(rig.play().phase(), Phase::awaitingVerdict);
        waitForCoach(rig);
        QCOMPARE(rig.play().phase(), Phase::askingIfSure);
        QVERIFY(!rig.play().timer().running());
        QCOMPARE(namesOf(card(rig).explanation.marks, Mark::Shape::arrow), "c6e5");

        rig.type("a3");
        accept(rig, "showMe");
        require([&] { return rig.play().phase() != Phase::suspended; });
        rig.play().setAway(true);
        rig.passTime(std::chrono::minutes(5));
        rig.play().setAway(false);
        QCOMPARE(card(rig).explanation.title, "Are you sure?");
        QCOMPARE(plies(rig), 1);

        accept(rig, "playOn");
        require([&] { return plies(rig) == 2; });
        QCOMPARE(rig.play().timer().stateOf(Color::black)->remaining, std::chrono::minutes(1));
    }

    void theGameRecordsAMoveThatWasTakenBack() {
        SessionRig rig;
        startAgainst(rig, 1);
        rig.type("Qxe5+");
        waitForCoach(rig);
        accept(rig, "takeBack");
        rig.type("Bc4");
        require([&] { return plies(rig) == 2; });
        waitForCoach(rig);
        rig.session().saveAll();
        const QString pgn = QString(rig.texts().at(0)).simplified();
        QVERIFY2(pgn.contains("{Taken back.} 3. Qxe5+ $4") && pgn.contains("The coach asked “Are you sure?”"),
                 qPrintable(pgn));
    }

    void theSettingDecidesWhoIsAsked() {
        using enum BlunderPause;
        for (const auto& [when, coach, level, asks] : {std::tuple(lowLevels, CoachMode::mistakes, 4, true),
                                                       {lowLevels, CoachMode::everyMove, 5, false},
                                                       {always, CoachMode::everyMove, 5, true},
                                                       {always, CoachMode::quiet, 1, false},
                                                       {never, CoachMode::everyMove, 1, false}}) {
            SessionRig rig;
            rig.session().settings().set(&Preferences::blunderPause, when);
            rig.session().settings().set(&Preferences::coach, coach);
            startAgainst(rig, level);
            rig.type("Qxe5+");
            require([&] { return plies(rig) == 2 || rig.play().phase() == Phase::askingIfSure; });
            QCOMPARE(plies(rig), asks ? 1 : 2);
        }
    }

    void nothingHangsWhateverComesBetween() {
        const std::vector<std::pair<std::function<void(SessionRig&)>, Phase>> interruptions{
            {[](SessionRig& rig) { rig.play().undo(); }, Phase::personsTurn},
            {[](SessionRig& rig) { rig.play().resign(Color::white); }, Phase::over},
            {[](SessionRig& rig) { rig.play().game().restart(); }, Phase::personsTurn},
            {[](SessionRig& rig) { rig.session().settings().set(&Preferences::coach, CoachMode::quiet); },
             Phase::personsTurn},
            {[](SessionRig& rig) { rig.profiles().add("Ada"); }, Phase::personsTurn},
            {[](SessionRig& rig) { rig.restart(); }, Phase::personsTurn}};
        for (const bool isAsked : {false, true}) {
            for (const auto& [interrupt, phase] : interruptions) {
                SessionRig rig;
                startAgainst(rig, 2);
                rig.type("Qxe5+");
                require([&] { return !isAsked || rig.play().phase() == Phase::askingIfSure; });
                interrupt(rig);
                waitForCoach(rig);
                QVERIFY(waitUntil([&] { return rig.play().phase() == phase; }));
            }
        }
    }

    void aTriedMoveIsJudgedAndNotPlayed() {
        const SessionRig rig;
        startAgainst(rig, 8);
        rig.session().coach().questions().whyNot();
        rig.type("Qxe5+");
        waitForCoach(rig);
        QCOMPARE(card(rig).explanation.title, "3. Qxe5+ · That would cost you your queen");
        QVERIFY(rig.play().record().isBlank());
        rig.type("Bc4");
        waitForCoach(rig);
        accept(rig, "playTried");
        const PlayRecord& record = rig.play().record();
        QCOMPARE(plies(rig), 1);
        QCOMPARE(record.game().notes(record.present()).comment, "Played after asking the coach.");
    }

    void twoPeopleHearOnlyWhatTheyAskFor() {
        const SessionRig rig;
        rig.startGame();
        rig.type("e4 e5 Bc4 Nc6 Qh5");
        waitForCoach(rig);
        QCOMPARE(card(rig).explanation.title, "Black to move");
        rig.session().coach().questions().askIntent();
        waitForCoach(rig);
        QCOMPARE(card(rig).explanation.title, "Watch out: checkmate is threatened");
    }

    void aThreatToTheQueenComesBeforeAFault() {
        const SessionRig rig;
        startAgainst(rig, 8);
        playWithReply(rig, "Ba6", "g6");
        QCOMPARE(rig.session().coach().comment().value().comment.kind, Comment::Kind::fault);
        QCOMPARE(card(rig).explanation.title, "Your queen is in danger");
    }

    void praiseGoesWhenTheReplyMakesItFalse() {
        for (const auto& [reply, title] : {std::pair("h6", "1. Ra1 · "), {"Nc6", "The computer has moved"}}) {
            const SessionRig rig;
            rig.startGame({.start = positionOf("4k3/5ppp/8/n7/8/8/5PPP/3R2K1 w")});
            playWithReply(rig, "Ra1", reply);
            QVERIFY2(card(rig).explanation.title.startsWith(title), qPrintable(card(rig).explanation.text()));
        }
    }

    void anOpeningsAimsAreToldOnceAndSoundMovesGetNoNote() {
        const SessionRig rig;
        startCoachedForTwo(rig);
        rig.type("e4");
        waitForCoach(rig);
        QVERIFY(rig.session().coach().comment());
        QCOMPARE(rig.play().record().game().notes(rig.play().record().present()).comment, "");
        rig.type("c5");
        waitForCoach(rig);
        QVERIFY(card(rig).explanation.title.startsWith("Sicilian"));
        rig.type("h3 h6");
        waitForCoach(rig);
        QVERIFY(!card(rig).explanation.title.startsWith("Sicilian"));
    }

    void aRetryThatSavesThePieceGetsCredit() {
        const SessionRig rig;
        rig.openPasted("[FEN \"4k3/pp3ppp/8/3r4/2p5/1B6/PP3PPP/2R1K3 w - - 0 1\"]\n\n1. h3 cxb3 *");
        ReviewActivity& review = rig.review();
        require([&] { return review.analysis().state() == GameAnalysis::State::done; });
        review.retries().start(0);
        review.input().tryTyped("Bc2");
        require([&] { return review.retry()->verdict.has_value(); });
        QCOMPARE(reviewNotice(review).explanation.title, "That saves your bishop");
        QVERIFY(review.retries().isSolved(0));
    }
};

CLASSMATE_SUITE(CoachingTest)

} // namespace classmate::test

#include "coaching_test.moc"
