#include "core/activities/roster/reception.h"
#include "core/classroom/enrolment.h"
#include "core/classroom/school_class.h"
#include "core/session/profile_keeper.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/roster/learner_grid.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QTest>

namespace classmate::test {

class RosterTest : public QObject {
    Q_OBJECT

    static void addClass(const WindowRig& rig, const QStringList& names) {
        QVERIFY(enrol(rig.session().profiles(), applicantsFor(rig.session().profiles(), names)));
    }

    static void openRoster(const WindowRig& rig) {
        rig.session().go(ClassView::roster);
        WindowRig::settle();
    }

    static void clickOn(WindowRig& rig, const char* grid, const QString& name) {
        WindowRig::settle();
        auto& list = rig.find<QListWidget>(grid);
        rig.clickAt(*list.viewport(),
                    list.visualItemRect(list.findItems(name, Qt::MatchExactly).at(0)).center());
    }

    static QString namesIn(const WindowRig& rig, const char* grid) {
        QStringList names;
        for (const QListWidgetItem* item : rig.find<QListWidget>(grid).findItems("", Qt::MatchContains)) {
            names << item->text();
        }
        return names.join('|');
    }

private slots:
    void aListIsPastedPreviewedAndAdded() {
        WindowRig rig;
        openRoster(rig);
        QGuiApplication::clipboard()->setText("Smith\tAnna\nLee\tBen\nSmith\tAnna\n");
        rig.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.find<QPushButton>("reading1").text(), "Anna Smith");
        rig.press("reading1");
        QCOMPARE(namesIn(rig, "rosterPreview"), "Anna Smith|Ben Lee|Anna Smith");
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.find<QPushButton>("enrol").text(), "Add 2 learners");
        rig.press("enrol");
        QCOMPARE(namesIn(rig, "members"), "Anna Smith|Anna Smith (2)");
        QVERIFY(rig.find<QPushButton>("asksWho1").isChecked());
        rig.press("asksWho0");
        QVERIFY(!SchoolClass(rig.session().profiles()).asksWhoAtStart());
    }

    void aFileIsOpenedAndASpreadsheetIsRefusedInPlace() {
        WindowRig rig;
        QVERIFY(writeAtomically(rig.path("club.csv"), "Vorname;Nachname\nAnna;Roth\n") &&
                writeAtomically(rig.path("club.xlsx"), "PK\x03\x04"));
        openRoster(rig);
        rig.press("openRoster");
        rig.chooseFile(rig.path("club.xlsx"));
        QVERIFY(rig.find<QLabel>("rosterMessage").text().contains("Save the list as CSV"));
        rig.press("openRoster");
        rig.chooseFile(rig.path("club.csv"));
        rig.press("enrol");
        QCOMPARE(namesIn(rig, "members"), "Anna Roth");
    }

    void theClassIsNamedAndALearnerIsRenamedGivenAPictureAndRemoved() {
        WindowRig rig;
        addClass(rig, {"Anna", "Ben"});
        const SchoolClass schoolClass(rig.session().profiles());
        openRoster(rig);
        rig.clickAt(rig.find<QWidget>("className"), {10, 10});
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.typeText("Chess club");
        QCOMPARE(schoolClass.name(), "Chess club");

        clickOn(rig, "members", "Ben");
        rig.press("renameLearner");
        rig.typeText("Adam");
        rig.key(Qt::Key_Return);
        QCOMPARE(namesIn(rig, "members"), "Adam|Anna");
        rig.press("changePicture");
        clickOn(rig, "pictures", "Fox, blue ring");
        QCOMPARE(schoolClass.members().at(1).picture, 12);

        rig.key(Qt::Key_Right);
        rig.press("removeLearner");
        rig.key(Qt::Key_Return);
        QTRY_COMPARE(namesIn(rig, "members"), "Adam");
        QVERIFY(rig.find<QLabel>("membersMessage").text().contains("“Anna” has been removed"));
        QVERIFY(rig.session().profiles().current().id.isEmpty());
    }

    void aLearnerPicksTheirPictureByMouseOrKeyboard() {
        WindowRig rig;
        addClass(rig, {"Ben", "Anna"});
        rig.session().reception().open({Page::puzzles});
        QVERIFY(!rig.search<QPushButton>("playPage") && !rig.search<QWidget>("findLearner"));
        clickOn(rig, "reception", "Ben");
        QCOMPARE(rig.find<QPushButton>("learner").accessibleName(), "Learner: Ben");
        QVERIFY(rig.find<QPushButton>("puzzlesPage").isChecked());

        rig.restart();
        rig.session().reception().open({});
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.session().profiles().current().name, "Teacher");
        QVERIFY(rig.find<QPushButton>("todayPage").isChecked());
    }

    void inALargeClassTypingFindsTheName() {
        WindowRig rig;
        QStringList names{"Zoë Roth", "Zoe Adams"};
        while (names.size() < 300) {
            names << QString("Pupil %1").arg(names.size());
        }
        addClass(rig, names);
        rig.press("learner");
        rig.chooseFromMenu("otherLearner");
        QTRY_VERIFY(rig.find<LearnerGrid>("reception").hasFocus());
        rig.typeText("zoe");
        QCOMPARE(namesIn(rig, "reception"), "Zoe Adams|Zoë Roth");
        rig.typeText(" r");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.session().profiles().current().name, "Zoë Roth");
    }

    void twoAtOneBoardChooseWhoTheyAre() {
        WindowRig rig;
        addClass(rig, {"Anna", "Ben"});
        rig.press("newGame");
        QVERIFY(!rig.search<QComboBox>("whiteLearner"));
        rig.choose("blackPlayer", "A person");
        rig.choose("blackLearner", "Anna");
        rig.choose("whiteLearner", "Anna");
        QCOMPARE(rig.find<QComboBox>("blackLearner").currentText(), "A guest");
        rig.choose("blackLearner", "Ben");
        rig.press("swapSides");
        rig.press("startGame");
        rig.type("e4");
        rig.restart();
        rig.type("e5");
        const Game saved = readGame(rig.savedFiles().at(0)).value();
        QCOMPARE(tagOf(saved, "White") + tagOf(saved, "Black"), "BenAnna");
        QCOMPARE(ownersOf(saved).size(), 3);
        QVERIFY(std::ranges::any_of(rig.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text() == "Ben";
        }));
    }
};

CLASSMATE_SUITE(RosterTest)

} // namespace classmate::test

#include "roster_test.moc"
