#include "core/activities/games/background_review.h"
#include "core/library/position_index.h"
#include "core/progress/mistakes.h"
#include "core/progress/practice_time.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class OneBoardTest : public QObject {
    Q_OBJECT

    const QString ben_ = "bbbbbbbbbbbb";
    const QString cara_ = "cccccccccccc";

    /// Anna, who is the first profile, has White against Ben.
    void sitDown(const SessionRig& rig) const {
        require([&] {
            return rig.profiles().rename("Anna") && rig.profiles().addAll({{"Ben", ben_}, {"Cara", cara_}});
        });
        rig.startGame({.players = {}, .seats = {{Seat{"", "Anna"}, Seat{ben_, "Ben"}}}});
    }

    void playToMate(const SessionRig& rig) const {
        sitDown(rig);
        rig.type("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    }

    /// What their Games page says.
    static QStringList gamesOf(const SessionRig& rig, const QString& profile) {
        rig.profiles().switchTo(profile);
        QStringList lines;
        for (std::size_t row = 0, rows = rig.listed().size(); row < rows; ++row) {
            const GameEntry& game = rig.session().library().entryAt(static_cast<int>(row));
            lines << headingOf(game) + ": " + resultTextOf(game);
        }
        return lines;
    }

private slots:
    void bothHaveTheGameUnderTheirNamesAlsoAfterTheIndexIsMadeAgain() {
        SessionRig rig;
        playToMate(rig);
        QVERIFY(contentOfFile(rig.savedFiles().at(0)).contains("[White \"Anna\"]\n[Black \"Ben\"]"));
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(gamesOf(rig, ""), QStringList("Anna – Ben: You won"));
            QCOMPARE(gamesOf(rig, ben_), QStringList("Anna – Ben: You lost"));
            QCOMPARE(gamesOf(rig, cara_), QStringList());
            rig.exit();
            QVERIFY(QFile::remove(rig.path("index.sqlite")));
            rig.restart();
        }
        QVERIFY(lastPracticeOf(rig.profiles().recordOf(ben_)).isValid());
    }

    void eachGetsTheReviewAndTheMistakesOfTheirOwnSide() {
        const SessionRig rig;
        playToMate(rig);
        rig.session().backgroundReview().start();
        for (const auto& [profile, side] : {std::pair(QString(""), Color::white), {ben_, Color::black}}) {
            rig.profiles().switchTo(profile);
            const auto sides = [&] {
                return rig.learner().select("SELECT side FROM game_details WHERE profile = ?");
            };
            QVERIFY(waitUntil([&] { return !sides().empty(); }));
            QCOMPARE(sides().at(0).at(0).toInt(), indexOf(side));
            QCOMPARE(mistakesWaiting(rig.learner()).all > 0, side == Color::black);
            rig.review().open(rig.listed().at(0));
            require([&] { return rig.review().isOpen(); });
            QVERIFY(rig.review().isOwn() && rig.review().side() == side);
        }
    }

    void theExplorerCountsItForEachOnTheirSide() {
        const SessionRig rig;
        playToMate(rig);
        QCOMPARE(rig.listed().size(), 1U);
        Library library(rig.session().data().folder());
        const auto found = [&](const QString& profile, GameScope::Kind kind) {
            return PositionIndex()
                .explore(library, Position::initial(), {kind}, {profile})
                .value()
                .visits.size();
        };
        QCOMPARE(found(ben_, GameScope::Kind::library), 1U);
        QCOMPARE(found(ben_, GameScope::Kind::ownAsBlack), 1U);
        QCOMPARE(found(ben_, GameScope::Kind::ownAsWhite) + found(cara_, GameScope::Kind::library), 0U);
    }

    void itOutlastsACrashAndEitherCanGoOnWithIt() {
        SessionRig rig;
        sitDown(rig);
        rig.type("e4 e5");
        rig.abandon();
        rig.restart();
        QCOMPARE(rig.play().record().setup().seatOf(ben_), Color::black);
        rig.type("Nf3");
        rig.profiles().switchTo(ben_);
        rig.review().open(rig.listed().at(0));
        require([&] { return rig.review().isOpen(); });
        rig.review().goTo(rig.review().game().last());
        rig.review().askToPlayOn();
        rig.type("Nc6");
        rig.profiles().switchTo("");
        QVERIFY(rig.shows("e4 e5 Nf3 Nc6") && rig.savedFiles().size() == 1);
    }

    void aBackupOfEitherHoldsItAndBothBackupsMakeOneGame() {
        const SessionRig club;
        playToMate(club);
        for (const QString& profile : {QString(""), ben_}) {
            club.profiles().switchTo(profile);
            QVERIFY(club.backUp(club.desk("of-" + profile)).contains("saved"));
        }
        for (const QStringList& order : {QStringList{"", ben_}, QStringList{ben_, ""}}) {
            const SessionRig other;
            other.learner().recordStars("pin/1", 1);
            for (const QString& profile : order) {
                QVERIFY(other.restore(club.desk("of-" + profile)).contains("restored"));
                QCOMPARE(gamesOf(other, other.learner().profile()),
                         QStringList(profile == ben_ ? "Anna – Ben: You lost" : "Anna – Ben: You won"));
            }
            QCOMPARE(other.savedFiles().size(), 1);
            QCOMPARE(gamesOf(other, ""), QStringList());
        }
    }

    void itStaysWhenOneOfThemIsRemoved() {
        const SessionRig rig;
        playToMate(rig);
        rig.profiles().switchTo(ben_);
        QVERIFY(rig.removeProfile().contains("has been removed"));
        QCOMPARE(gamesOf(rig, ""), QStringList("Anna – Ben: You won"));
        QVERIFY(rig.restore(rig.path("removed/" + ben_ + ".classmate")).contains("restored"));
        QCOMPARE(gamesOf(rig, ben_), QStringList("Anna – Ben: You lost"));
        QCOMPARE(rig.savedFiles().size(), 1);
    }
};

CLASSMATE_SUITE(OneBoardTest)

} // namespace classmate::test

#include "one_board_test.moc"
