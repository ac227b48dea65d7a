#include "core/text/language.h"
#include "tests/support/suite.h"
#include "tests/window/looks/tour.h"
#include "ui/panels/rail.h"

#include <QAccessible>
#include <QTest>

namespace classmate::test {

class RailTest : public QObject {
    Q_OBJECT

private slots:
    void moreHoldsSolveAndRemembersBeingOpened() {
        WindowRig rig;
        QVERIFY(!rig.search<QWidget>("solvePage"));
        rig.press("more");
        rig.restart();
        rig.press("solvePage");
        QCOMPARE(rig.session().page(), Page::solve);
        rig.press("playPage");
        rig.press("more");
        QVERIFY(!rig.search<QWidget>("solvePage"));
        rig.key(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(rig.find<QPushButton>("solvePage").isChecked());
    }

    void itFitsALowWindowWithTheLargestText() {
        for (const Language& language : languages()) {
            Tour rig(language.code, {.textSize = TextSize::largest}, {1024, 600});
            rig.press("more");
            WindowRig::settle();
            const Rail& rail = rig.find<Rail>();
            QCOMPARE(rail.height(), 600);
            QVERIFY(rail.minimumSizeHint().height() <= rig.window().minimumHeight());
            QVERIFY2(rail.width() <= 130, qPrintable(language.code));
        }
    }

    void inALowWindowAllTilesShrinkAlike() {
        Tour rig("en", {}, {1024, 600});
        rig.press("more");
        WindowRig::settle();
        QCOMPARE_LE(
            std::abs(rig.find<QWidget>("playPage").height() - rig.find<QWidget>("solvePage").height()), 1);
    }

    void aScreenReaderFindsTabs() {
        const WindowRig rig;
        QAccessibleInterface* games = QAccessible::queryAccessibleInterface(&rig.find<QWidget>("gamesPage"));
        QCOMPARE(games->role(), QAccessible::PageTab);
        QCOMPARE(games->text(QAccessible::Name), "Games");
        QVERIFY(!games->state().selected && !games->state().checkable);
        games->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(rig.session().page(), Page::games);
        QVERIFY(games->state().selected);
    }

    void theLearnersPictureSwitchesLearners() {
        WindowRig rig;
        const QImage first = rig.find<QWidget>("learner").grab().toImage();
        QVERIFY(rig.session().profiles().add("Tom & Ann").has_value());
        QCOMPARE(rig.find<QWidget>("learner").accessibleName(), "Learner: Tom & Ann");
        QVERIFY(rig.find<QWidget>("learner").grab().toImage() != first);
        rig.press("learner");
        rig.chooseFromMenu("learner:Me");
        QCOMPARE(rig.session().profiles().current().name, "Me");
    }

    void theFirstWindowLeavesRoomForItsTitleBar() {
        for (const QRect screen :
             {QRect(0, 0, 1366, 768), QRect(64, 27, 1302, 741), QRect(0, 0, 1024, 600)}) {
            QVERIFY(screen.contains(MainWindow::firstPlaceOn(screen).adjusted(-4, -38, 4, 4)));
        }
        QCOMPARE(MainWindow::firstPlaceOn({0, 0, 1920, 1080}).size(), QSize(1280, 800));
    }
};

CLASSMATE_SUITE(RailTest)

} // namespace classmate::test

#include "rail_test.moc"
