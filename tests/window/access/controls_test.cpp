#include "tests/support/suite.h"
#include "tests/window/access/keyboard_rig.h"
#include "ui/access/key_list.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QTextEdit>

namespace classmate::test {

class ControlsTest : public QObject {
    Q_OBJECT

    static QString labelOf(const QWidget& widget) {
        return QString(widget.metaObject()->className()) + ' ' + widget.objectName();
    }

    static QString spokenNameOf(QWidget& widget) {
        // Qt would answer with a drop-down list's entry.
        return qobject_cast<QComboBox*>(&widget)
                   ? widget.accessibleName()
                   : QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
    }

    static bool isControl(const QWidget& widget) {
        const bool takesInput =
            widget.focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(&widget) != nullptr;
        return takesInput && widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr &&
               widget.height() > 0;
    }

    /// Takes steps such as "Ctrl+2", a button's name, or "wait:" and the name of a widget.
    static bool follow(KeyboardRig& rig, const QString& steps) {
        for (const QString& step : steps.split(' ')) {
            if (step.startsWith("wait:")) {
                const auto isReady = [&] {
                    const QWidget* widget = rig.search<QWidget>(step.mid(5));
                    return widget && widget->isEnabled();
                };
                if (!QTest::qWaitFor(isReady, 30'000)) {
                    return false;
                }
            } else if (step.front().isUpper()) {
                const QKeyCombination keys = QKeySequence(step)[0];
                rig.key(keys.key(), keys.keyboardModifiers());
            } else {
                rig.activate(step);
            }
        }
        QCoreApplication::processEvents();
        return true;
    }

    static QList<QWidget*> stopsAround(KeyboardRig& rig, Qt::KeyboardModifiers modifiers) {
        QList<QWidget*> stops;
        do {
            rig.key(modifiers == Qt::ShiftModifier ? Qt::Key_Backtab : Qt::Key_Tab, modifiers);
            stops << rig.window().focusWidget();
        } while (stops.count(stops.last()) == 1);
        return stops;
    }

private slots:
    void eachControlHasANameAndTabReachesIt_data() {
        QTest::addColumn<QString>("steps");
        QTest::newRow("today") << "Ctrl+0 wait:continue";
        QTest::newRow("lesson") << "Ctrl+0 continue continue wait:task";
        QTest::newRow("lessons") << "Ctrl+0 continue Ctrl+L wait:stages";
        QTest::newRow("play") << "Ctrl+I wait:undo";
        QTest::newRow("new game") << "Ctrl+N wait:startGame";
        QTest::newRow("first position") << "Ctrl+N setUpPosition wait:usePosition";
        QTest::newRow("puzzles") << "Ctrl+3 wait:puzzleHint";
        QTest::newRow("worksheet") << "Ctrl+3 Ctrl+P wait:saveWorksheet";
        QTest::newRow("more puzzles") << "Ctrl+3 morePuzzles wait:choosePuzzleFile";
        QTest::newRow("games") << "Ctrl+4 wait:exportListed";
        QTest::newRow("review")
            << "Ctrl+4 wait:exportListed Return wait:figures figures wait:whiteAccuracy End";
        QTest::newRow("analyse") << "Ctrl+9 lineOptions positionTab wait:copyFen";
        QTest::newRow("editor") << "Ctrl+5 wait:solve";
        QTest::newRow("problem file") << "Ctrl+5 source1 wait:openProblems";
        QTest::newRow("solution") << "Ctrl+5 Ctrl+Return wait:exportPgn";
        QTest::newRow("trial") << "Ctrl+5 Ctrl+T wait:problemHint";
        QTest::newRow("progress") << "Ctrl+6 addProfile wait:profileName";
        QTest::newRow("settings") << "Ctrl+7 wait:showKeys";
        QTest::newRow("help") << "F1 wait:helpText";
    }

    void eachControlHasANameAndTabReachesIt() {
        QFETCH(const QString, steps);
        KeyboardRig rig;
        rig.startForTwo();
        rig.type("e4 e5");
        QVERIFY(follow(rig, steps));
        QVERIFY(rig.window().focusWidget()->isVisible());
        const QList<QWidget*> forward = stopsAround(rig, {});
        QCOMPARE(forward.last(), forward.first());
        for (QWidget* widget : rig.window().findChildren<QWidget*>()) {
            if (isControl(*widget)) {
                QVERIFY2(!spokenNameOf(*widget).isEmpty(), qPrintable(labelOf(*widget)));
                QVERIFY2(forward.contains(widget) || qobject_cast<QScrollArea*>(widget),
                         qPrintable(labelOf(*widget)));
            }
        }
    }

    void tabFollowsTheScreenBothWays() {
        KeyboardRig rig;
        rig.control(Qt::Key_N);
        QStringList names;
        for (const QWidget* stop : stopsAround(rig, {})) {
            names << stop->objectName();
        }
        QCOMPARE(
            names.mid(0, 8).join(' '),
            "blackPlayer clockChoice setUpPosition startChoice startGame cancelGame todayPage learnPage");
        const QList<QWidget*> backward = stopsAround(rig, Qt::ShiftModifier);
        QCOMPARE(backward.size(), names.size());
        QCOMPARE(backward.first()->objectName(), "whitePlayer");
    }

    void whatGetsTheFocusIsScrolledIntoSight() {
        KeyboardRig rig;
        rig.window().resize(1024, 600);
        rig.control(Qt::Key_7);
        rig.tabTo("todayPage");
        rig.find<QScrollArea>().verticalScrollBar()->setValue(0);
        rig.key(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(!rig.window().focusWidget()->visibleRegion().isEmpty());
    }

    void theFocusGoesToTheBoardWhenItsButtonGoesAway() {
        KeyboardRig rig;
        rig.type("e4");
        QVERIFY(rig.waitForPersonsTurn());
        rig.activate("resign");
        rig.activate("decline");
        QVERIFY(rig.board().hasFocus());
    }

    void theListOfKeysOpensAnywhereAndGivesTheFocusBack() {
        KeyboardRig rig;
        rig.key(Qt::Key_F2);
        QVERIFY(rig.find<QTextEdit>("keyList").toPlainText().contains("\nCtrl+Z\tUndo\n"));
        QCOMPARE(stopsAround(rig, {}).size(), 3);
        rig.control(Qt::Key_N);
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.board().hasFocus() && !rig.search<QWidget>("startGame"));
        QVERIFY(follow(rig, "Ctrl+7 showKeys wait:keyList Ctrl+3 wait:puzzleHint"));
        QVERIFY(!rig.search<QWidget>("keyList"));
    }

    void theListHasEveryCommandAndEveryShortcut() {
        QSet<int> commands;
        QList<QKeySequence> listed;
        for (const KeyList::Section& section : KeyList::sections()) {
            for (const KeyList::Row& row : section.rows) {
                if (row.command) {
                    commands << indexOf(*row.command);
                    listed << keysOf(*row.command);
                }
            }
        }
        QCOMPARE(commands.size(), indexOf(lastCommand) + 1);
        const KeyboardRig rig;
        for (const QShortcut* shortcut : rig.window().findChildren<QShortcut*>()) {
            QVERIFY2(listed.contains(shortcut->key()), qPrintable(shortcut->key().toString()));
        }
    }
};

CLASSMATE_SUITE(ControlsTest)

} // namespace classmate::test

#include "controls_test.moc"
