#include "core/activities/roster/reception.h"
#include "core/activities/roster/roster_activity.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSet>
#include <QTest>

namespace classmate::test {

class EnrolmentTest : public QObject {
    Q_OBJECT

    static bool paste(const SessionRig& rig, const QString& text) {
        rig.session().roster().previewText(text);
        return rig.session().roster().enrol();
    }

    static QString namesOf(const std::vector<Profile>& profiles) {
        QStringList names;
        std::ranges::transform(profiles, std::back_inserter(names), &Profile::name);
        return names.join('|');
    }

    static std::vector<Profile> membersOf(const SessionRig& rig) {
        return SchoolClass(rig.profiles()).members();
    }

private slots:
    void aListAddsNobodyTwiceButTwoOfOneNameAreTwo() {
        SessionRig rig;
        QVERIFY(paste(rig, "Anna\nBen\nAnna"));
        const std::vector<Profile> first = membersOf(rig);
        QCOMPARE(namesOf(first), "Anna|Ben|Anna (2)");
        rig.restart();
        QCOMPARE(rig.profiles().current().id, "");
        QVERIFY(paste(rig, "BEN\nanna\nAnna") && paste(rig, "Anna (2)\nAnna"));
        QCOMPARE(membersOf(rig), first);
        QVERIFY(writeAtomically(rig.desk("list.csv"), "Name\nAnna\nAnna\nCara\nAnna\n"));
        const QStringList names = readRosterFile(rig.desk("list.csv")).value();
        QCOMPARE(enrol(rig.profiles(), applicantsFor(rig.profiles(), names)).value().left(2), "2 ");
        QCOMPARE(namesOf(membersOf(rig)), "Anna|Ben|Anna (2)|Cara|Anna (3)");
    }

    void thePreviewChangesNothingAndItsTicksDecide() {
        const SessionRig rig;
        QVERIFY(paste(rig, "Anna"));
        RosterActivity& roster = rig.session().roster();
        roster.previewText("Anna\tx\nSmith\tBen\nLee\tCara");
        QVERIFY(roster.preview().empty() && !roster.readings().empty());
        roster.chooseReading(2);
        QCOMPARE(roster.preview(), (std::vector<Applicant>{{"Anna", false}, {"Smith", true}, {"Lee", true}}));
        QCOMPARE(membersOf(rig).size(), 1U);
        roster.setNew(0, true);
        roster.setNew(1, false);
        QVERIFY(roster.enrol());
        QCOMPARE(namesOf(roster.members()), "Anna|Anna (2)|Lee");
    }

    void everyoneHasAnotherPictureAndKeepsItWhenOthersLeave() {
        SessionRig rig;
        QVERIFY(paste(rig, QString("Kim\n").repeated(pictureCount - 1)));
        QSet<int> pictures;
        for (const Profile& profile : rig.profiles().all()) {
            pictures << profile.picture;
        }
        QCOMPARE(pictures.size(), pictureCount);
        const std::vector<Profile> before = membersOf(rig);
        QVERIFY(rig.profiles().remove(before[4].id) && paste(rig, "Lou"));
        rig.profiles().setPicture(before[0].id, 40);
        rig.restart();
        QCOMPARE(membersOf(rig).back().picture, before[4].picture);
        QCOMPARE(rig.profiles().find(before[5].id)->picture, before[5].picture);
        QCOMPARE(membersOf(rig).front().picture, 40);
    }

    void theClassAndARenamedLearnerKeepTheirIds() {
        SessionRig rig;
        QVERIFY(paste(rig, "Anna\nBen"));
        const QString id = SchoolClass(rig.profiles()).id();
        const QString ben = membersOf(rig).at(1).id;
        QVERIFY(SchoolClass(rig.profiles()).rename("Chess club") && rig.profiles().rename(ben, "Anna"));
        QVERIFY(!rig.profiles().addAll({{"Cara"}, {.name = "Dan", .id = "../settings"}}));
        rig.restart();
        QCOMPARE(SchoolClass(rig.profiles()).id() + SchoolClass(rig.profiles()).name(), id + "Chess club");
        QCOMPARE(namesOf(membersOf(rig)), "Anna|Anna (2)");
        QVERIFY(membersOf(rig).at(1).id == ben && rig.profiles().current().id.isEmpty());
    }

    void theFirstReleasesLearnersAreMembersAndNobodyIsAsked() {
        const SessionRig rig(samplePath("first-release"));
        QCOMPARE(namesOf(membersOf(rig)), "Anna");
        QCOMPARE(membersOf(rig).at(0).picture, 1);
        rig.session().reception().open({});
        QVERIFY(!rig.session().reception().isAsking());
    }

    void onlyASharedComputerAsksWhoIsLearning() {
        SessionRig rig;
        SchoolClass(rig.profiles()).setAsksWhoAtStart(true);
        rig.session().reception().open({Page::puzzles});
        QVERIFY(!rig.session().reception().isAsking() && rig.session().page() == Page::puzzles);

        QVERIFY(paste(rig, "Zoë\nÄnne\nBen"));
        rig.restart();
        Reception& reception = rig.session().reception();
        reception.open({});
        QVERIFY(reception.isAsking());
        QCOMPARE(namesOf(reception.choices()), "Änne|Ben|Zoë|Teacher");
        reception.admit(reception.choices("zoe").at(0).id);
        QVERIFY(!reception.isAsking() && rig.profiles().current().name == "Zoë" &&
                rig.session().page() == Page::today);

        SchoolClass(rig.profiles()).setAsksWhoAtStart(false);
        QVERIFY(paste(rig, "Cara"));
        rig.restart();
        rig.session().reception().open({});
        QVERIFY(!rig.session().reception().isAsking());
    }

    void whatWasAskedForWaitsAndIsThatOfTheLearnerWhoIsPicked() {
        const SessionRig rig;
        QVERIFY(paste(rig, "Anna"));
        Reception& reception = rig.session().reception();
        reception.open({ToGameAtLevel{7}});
        reception.lead({Page::solve});
        QVERIFY(rig.session().page() != Page::solve);
        reception.admit(membersOf(rig).at(0).id);
        QVERIFY(rig.session().page() == Page::solve && rig.play().record().setup().opponent().number() == 7);
        rig.profiles().switchTo("");
        QVERIFY(rig.play().record().setup().opponent().number() != 7);
    }
};

CLASSMATE_SUITE(EnrolmentTest)

} // namespace classmate::test

#include "enrolment_test.moc"
