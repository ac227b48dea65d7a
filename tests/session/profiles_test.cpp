#include "core/text/language.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

namespace classmate::test {

class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage("en_US"); }

    void eachHasItsOwnBestAndTheLastOneIsRemembered() {
        SessionRig rig;
        for (const int stars : {3, 1}) {
            rig.learner().recordStars("pin/1", stars);
            rig.learner().recordScore("squares", 5 * stars);
        }
        const QSignalSpy switches(&rig.profiles(), &Profiles::switched);
        QVERIFY(rig.profiles().add("  Zoë  O'Neil <b> "));
        QCOMPARE(switches.size(), 1);
        QVERIFY(rig.learner().stars("pin/1") == 0 && !rig.learner().bestScore("squares"));
        rig.restart();
        QCOMPARE(rig.profiles().current().name, "Zoë O'Neil <b>");
        QCOMPARE(rig.profiles().recordOf("").stars("pin/1"), 3);
        QCOMPARE(rig.profiles().recordOf("").bestScore("squares"), 15);
    }

    void onlyANameThatWasGivenStaysInAnotherLanguage() {
        const SessionRig rig;
        QVERIFY(rig.profiles().rename("Me"));
        useLanguage("de");
        QCOMPARE(rig.profiles().current().name, "Ich");
        QVERIFY(rig.profiles().rename("Me"));
        useLanguage("es");
        QCOMPARE(rig.profiles().current().name, "Me");
    }

    void aNameMustBeOfAFairLength() {
        const SessionRig rig;
        Profiles& profiles = rig.profiles();
        QVERIFY(profiles.add("Anna"));
        QCOMPARE(profiles.add(" ").error(), "Type a name first.");
        QVERIFY(!profiles.rename(QString(Profiles::longestName + 1, 'a')) && profiles.rename("ANNA"));
        QCOMPARE(profiles.all().size(), 2U);
    }

    void aRemovedProfileTakesOnlyItsOwnAndCanComeBack() {
        SessionRig rig;
        rig.learner().recordStars("a", 2);
        QVERIFY(!rig.profiles().remove("") && rig.profiles().add("Anna"));
        const QString id = rig.profiles().current().id;
        rig.learner().recordStars("b", 3);
        rig.startGame();
        rig.type("e4");
        QVERIFY(rig.removeProfile().contains("has been removed"));
        rig.restart();
        QVERIFY(rig.savedFiles().isEmpty() && rig.learner().stars("a") == 2 &&
                rig.profiles().recordOf(id).stars("b") == 0);
        QVERIFY(rig.restore(rig.path("removed/" + id + ".classmate")).contains("“Anna” has been restored"));
        QVERIFY(rig.learner().stars("b") == 3 && rig.gamesWith("1. e4") == 1);
    }

    void twoComputersKeepTheirOwnLearnersAndSeeEachOthersProgress() {
        const SessionRig rig;
        Session other(rig.path());
        QVERIFY(other.profiles().add("Anna"));
        other.profiles().recordOf("").recordStars("a", 2);
        rig.learner().recordStars("b", 1);
        QCOMPARE(rig.profiles().current().id, "");
        QVERIFY(rig.learner().stars("a") == 2 && rig.profiles().all().size() == 2);
    }

    void aSecondLearnerWhoOpensTheFirstOnesFileLeavesItAlone() {
        SessionRig rig;
        rig.startGame();
        rig.type("e4 e5");
        QVERIFY(rig.profiles().add("Ben"));
        const QString theirs = rig.savedFiles().at(0);
        const QByteArray before = contentOfFile(theirs);
        rig.session().go(ToFile{theirs});
        require([&] { return rig.review().isOpen(); });
        rig.review().editor().setComment("Ben's note");
        rig.review().goTo(rig.review().game().last());
        rig.review().askToPlayOn();
        rig.type("Nf3");
        QVERIFY(rig.shows("e4 e5 Nf3"));
        QCOMPARE(contentOfFile(theirs), before);
        rig.profiles().switchTo("");
        QVERIFY(rig.shows("e4 e5") && rig.listed(GameFilter::Shelf::own).size() == 1);
    }
};

CLASSMATE_SUITE(ProfilesTest)

} // namespace classmate::test

#include "profiles_test.moc"
