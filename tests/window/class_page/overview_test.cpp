#include "core/activities/classroom/class_activity.h"
#include "core/activities/learn/learn_activity.h"
#include "core/classroom/school_class.h"
#include "core/files/whole_file.h"
#include "tests/session/rig/long_record.h"
#include "tests/session/rig/made_class.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/classroom/standings_table.h"
#include "ui/panels/painted_rows.h"

#include <QAccessible>
#include <QHeaderView>
#include <QLabel>

namespace classmate::test {

class OverviewTest : public QObject {
    Q_OBJECT

    static StandingsTable& openTable(WindowRig& rig) {
        rig.session().go(Page::classroom);
        if (!QTest::qWaitFor([&] { return rig.session().classroom().table().isComplete(); }, 60'000)) {
            qFatal("The table did not fill.");
        }
        WindowRig::settle();
        return rig.find<StandingsTable>();
    }

    /// Ann is good at pins, and Bo and Cy are not.
    static void addThree(const WindowRig& rig) {
        Profiles& profiles = rig.session().profiles();
        for (int solved = 6; const QString& id : addLearners(profiles, {"Ann", "Bo", "<b>Cy"})) {
            recordPuzzlesOn(profiles.recordOf(id), PuzzleTheme::pin, 6, solved);
            solved /= 4;
        }
    }

    static QString namesIn(const StandingsTable& table) {
        QStringList names;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            names << table.model()->index(row, 0).data().toString();
        }
        return names.join(' ');
    }

private slots:
    void anEmptyClassLeadsToItsFirstLearners() {
        WindowRig rig;
        rig.session().go(Page::classroom);
        QVERIFY(!rig.search<StandingsTable>() && !rig.search<QAbstractButton>("setHomework"));
        QVERIFY(rig.find<QAbstractButton>("addFirstLearners").hasFocus());
        rig.press("addFirstLearners");
        QCOMPARE(rig.session().classView(), ClassView::roster);
        rig.press("backToClass");
        rig.press("classLessons");
        QCOMPARE(rig.session().classView(), ClassView::lessons);
        rig.key(Qt::Key_Left, Qt::AltModifier);
        rig.press("present");
        QVERIFY(rig.session().isPresenting());
    }

    void theKeyboardAndAScreenReaderGoByCell() {
        WindowRig rig;
        addThree(rig);
        StandingsTable& table = openTable(rig);
        QVERIFY(table.hasFocus());
        QCOMPARE(namesIn(table), "<b>Cy Ann Bo");
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_End);
        const QModelIndex index = table.currentIndex();
        const QAccessibleTableInterface* cells =
            QAccessible::queryAccessibleInterface(&table)->tableInterface();
        const QAccessibleInterface* cell = cells->cellAt(index.row(), index.column());
        QVERIFY2(cell->text(QAccessible::Name).endsWith("%, Needs work"),
                 qPrintable(cell->text(QAccessible::Name)));
        QCOMPARE(cell->text(QAccessible::Description), "Bo, Pins");
        QCOMPARE(cells->columnDescription(index.column()), "Pins");

        rig.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(namesIn(table), "<b>Cy Bo Ann");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.find<QLabel>("visitedLearner").text(), "Bo");
        rig.key(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(table.hasFocus() && table.currentIndex().row() == 1);
        rig.key(Qt::Key_Tab);
        QVERIFY(!table.hasFocus());
    }

    void aClickOnAHeadingSorts() {
        WindowRig rig;
        addThree(rig);
        const StandingsTable& table = openTable(rig);
        rig.clickAt(*table.horizontalHeader(), {30, 10});
        QCOMPARE(namesIn(table), "Bo Ann <b>Cy");
    }

    void aNarrowWindowTurnsToTheSkills() {
        WindowRig rig;
        rig.session().settings().change(
            [](Preferences& all) { all.appearance.textSize = TextSize::largest; });
        rig.window().resize(1024, 600);
        addPractisedClass(rig.session().profiles(), 3, 20);
        const StandingsTable& table = openTable(rig);
        const int beside = table.plan().skillCount();
        rig.press("turnTable");
        QVERIFY(table.plan().skillCount() >= std::max(5, beside + 1));
        QVERIFY(table.horizontalHeader()->length() <= table.viewport()->width());
    }

    void teachNextLeadsToTheLessonAndTheMistakes() {
        WindowRig rig;
        addThree(rig);
        openTable(rig);
        QCOMPARE(rig.find<QLabel>("teachNext").text(), "Teach next: Pins");
        QVERIFY(rig.search<QAbstractButton>("teachExample"));
        rig.press("seeTheirMistakes");
        QCOMPARE(rig.find<QLabel>("whoMisses").text(), "Who gets this wrong: <b>Cy and Bo");
        rig.press("presentMistakes");
        QVERIFY(rig.session().isPresenting());
        rig.key(Qt::Key_Escape);
        rig.press("backToClass");
        rig.press("openTheLesson");
        QCOMPARE(rig.session().page(), Page::learn);
        QCOMPARE(rig.session().learn().lesson()->id, "pin");
    }

    void aLearnersGameOpensUnderTheirNameAndLeadsBack() {
        WindowRig rig;
        Profiles& profiles = rig.session().profiles();
        const QString ann = addLearners(profiles, {"Ann"}).first();
        profiles.switchTo(ann);
        rig.startGame({.start = positionOf("6k1/5ppp/8/8/8/8/8/R3K3 w")});
        rig.type("a1a8");
        recordCarelessGames(profiles.record(), 1);
        profiles.switchTo({});
        const StandingsTable& table = openTable(rig);
        rig.clickAt(*table.viewport(), {60, 20});
        auto& games = rig.find<PaintedRows>("learnersGames");
        QTRY_COMPARE(games.rowCount(), 1);
        QVERIFY(games.describeRow(0).startsWith("Won against"));
        rig.press("mistake0");
        QTRY_VERIFY(rig.find<QLabel>("gameRefused").text().contains("another computer"));
        rig.clickAt(*games.viewport(), games.rectOfRow(0).center());
        QTRY_VERIFY(rig.search<QLabel>("reviewHeading"));
        QVERIFY(rig.find<QLabel>("reviewHeading").text().startsWith("Ann – "));
        QCOMPARE(rig.find<QAbstractButton>("closeGame").text(), "‹ Class");
        rig.key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(rig.find<QLabel>("visitedLearner").text(), "Ann");
        QCOMPARE(profiles.current().id, "");
    }

    void aLearnerOfTheClassDoesNotSeeTheOthers() {
        WindowRig rig;
        Profiles& profiles = rig.session().profiles();
        const QString ann = addLearners(profiles, {"Ann", "Bo"}).first();
        SchoolClass(profiles).setAsksWhoAtStart(true);
        QCOMPARE(profiles.current().name, "Teacher");
        openTable(rig);
        profiles.switchTo(ann);
        QVERIFY(!rig.search<StandingsTable>());
        rig.press("leaveClassPage");
        QVERIFY(rig.search<QWidget>("reception"));
    }

    void theTableIsSavedAsCsvAndAsPdf() {
        WindowRig rig;
        addPractisedClass(rig.session().profiles(), 40, 3);
        openTable(rig);
        rig.press("saveCsv");
        rig.chooseFile(rig.path("club.csv"));
        QCOMPARE(contentOfFile(rig.path("club.csv")).count("\r\nLearner "), 40);
        rig.press("savePdf");
        rig.chooseFile(rig.path("club.pdf"));
        QCOMPARE(rig.find<QLabel>("classSaved").text(), "club.pdf is ready.");
        QVERIFY(contentOfFile(rig.path("club.pdf")).count("/Type /Page\n") >= 3);
    }
};

CLASSMATE_SUITE(OverviewTest)

} // namespace classmate::test

#include "overview_test.moc"
