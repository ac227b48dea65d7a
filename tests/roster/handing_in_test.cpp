#include "tests/session/rig/session_rig.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace classmate::test {

class HandingInTest : public QObject {
    Q_OBJECT

    static QString handIn(const SessionRig& home, const QString& week) {
        return home.backUp(home.desk(week)).contains("has been saved") ? home.desk(week) : QString();
    }

    /// As the teacher, who has a past of their own.
    static QString takeIn(const SessionRig& school, const QString& backup) {
        school.profiles().switchTo("");
        school.learner().recordStars("teacher/1", 1);
        return school.restore(backup);
    }

private slots:
    void aWeeklyBackupUpdatesItsLearnerInAnyOrder_data() {
        QTest::addColumn<bool>("isFirstProfile");
        QTest::addColumn<QList<int>>("order");
        QTest::newRow("first profile") << true << QList{0, 1, 1};
        QTest::newRow("first profile, out of order") << true << QList{1, 0};
        QTest::newRow("second profile") << false << QList{0, 1, 0};
    }

    void aWeeklyBackupUpdatesItsLearnerInAnyOrder() {
        QFETCH(const bool, isFirstProfile);
        QFETCH(const QList<int>, order);
        SessionRig home;
        QVERIFY(isFirstProfile ? home.profiles().rename("Anna") : home.profiles().add("Anna"));
        home.learner().recordStars("pin/1", 1);
        home.startGame();
        home.type("f3 e5");
        QStringList weeks{handIn(home, "a")};
        home.restart();
        home.learner().recordStars("pin/1", 3);
        home.type("g4 Qh4#");
        home.startGame();
        home.type("d4");
        weeks << handIn(home, "b");

        SessionRig school;
        QVERIFY(takeIn(school, weeks[order[0]]).contains("“Anna” has been restored"));
        QVERIFY(school.profiles().rename("Anna S."));
        for (const int week : order.mid(1)) {
            QVERIFY(takeIn(school, weeks[week]).contains("“Anna S.” has been brought up to date"));
        }
        school.restart();
        QCOMPARE(school.profiles().all().size(), 2U);
        QCOMPARE(school.learner().stars("pin/1"), 3);
        QCOMPARE(school.savedFiles().size(), 2);
        QCOMPARE(school.gamesWith("Qh4#") + school.gamesWith("1. d4"), 2);
    }

    void twoChildrenOfOneNameStayApart() {
        const SessionRig school;
        for (const int stars : {1, 2}) {
            const SessionRig home;
            QVERIFY(home.profiles().rename("Anna"));
            home.learner().recordStars("pin/1", stars);
            QVERIFY(takeIn(school, handIn(home, "a")).contains("restored"));
        }
        QCOMPARE(school.profiles().current().name, "Anna (2)");
        QCOMPARE(school.profiles().recordOf(school.profiles().all().at(1).id).stars("pin/1"), 1);
    }

    void aGameThatHasGoneOnInBothPlacesIsKeptBothWaysAndOnlyOnce() {
        const SessionRig home;
        const SessionRig school;
        home.startGame();
        home.type("e4");
        QVERIFY(takeIn(school, handIn(home, "a")).contains("restored"));
        school.session().go(ToFile{school.savedFiles().at(0)});
        require([&] { return school.review().isOpen(); });
        school.review().editor().setComment("Well begun");
        school.review().close();
        for (const char* move : {"e5", "Nf3"}) {
            home.type(move);
            QVERIFY(takeIn(school, handIn(home, "a")).contains("up to date"));
        }
        QCOMPARE(school.savedFiles().size(), 2);
        QVERIFY(school.gamesWith("Well begun") == 1 && school.gamesWith("Nf3") == 1);
    }

    void theGameOnTheBoardGoesOnFromItsLaterState() {
        const SessionRig home;
        SessionRig laptop;
        home.startGame();
        home.type("e4");
        QVERIFY(laptop.restore(handIn(home, "a")).contains("restored"));
        laptop.session().settings().set(&Preferences::currentGame,
                                        QFileInfo(laptop.savedFiles().at(0)).fileName());
        laptop.play().game().resume();
        home.type("e5");
        QVERIFY(laptop.shows("e4") && laptop.restore(handIn(home, "a")).contains("up to date"));
        laptop.restart();
        QVERIFY(laptop.shows("e4 e5") && laptop.savedFiles().size() == 1);
    }

    void aBackupOfTheFirstReleaseIsKnownAgain() {
        const SessionRig school;
        QJsonObject backup =
            QJsonDocument::fromJson(contentOfFile(samplePath("first-release/Anna.classmate"))).object();
        backup["id"] = "";
        QVERIFY(writeAtomically(school.desk("a"), QJsonDocument(backup).toJson()));
        QVERIFY(takeIn(school, school.desk("a")).contains("restored"));
        const QStringList files = school.savedFiles();
        QVERIFY(takeIn(school, school.desk("a")).contains("up to date"));
        QCOMPARE(school.savedFiles(), files);
    }
};

CLASSMATE_SUITE(HandingInTest)

} // namespace classmate::test

#include "handing_in_test.moc"
