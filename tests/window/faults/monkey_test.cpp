#include "tests/session/rig/made_class.h"
#include "tests/support/suite.h"
#include "tests/window/faults/claims.h"
#include "tests/window/rig/monkey.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace classmate::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    static int numberFrom(const char* variable, int otherwise) {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
    }

private slots:
    void randomUseBreaksNothing() {
        // All but Qt's remarks on what a machine with no screen and no speaker lacks.
        QTest::failOnWarning(QRegularExpression(
            "^(?!This plugin does not support|PulseAudio|QStandardPaths|No QtMultimedia)"));
        const QTemporaryDir data;
        const QTemporaryDir desk;
        const int gestures = numberFrom("CLASSMATE_GESTURES", 2'000);
        Monkey monkey(data.path(), desk.path(), numberFrom("CLASSMATE_SEED", 1));
        addPractisedClass(monkey.session().profiles(), 3, 10);
        std::array<int, indexOf(Page::help) + 1> byPage{};
        for (int done = 0; done < gestures; ++done) {
            // Chance alone might leave a page out of a short run.
            if (const int turn = done / 50; done % 50 == 0 && turn < std::ssize(byPage)) {
                monkey.session().go(static_cast<Page>(turn));
            }
            ++byPage.at(indexOf(monkey.session().page()));
            monkey.act();
        }
        QVERIFY(monkey.leave());
        QStringList counts;
        for (const int count : byPage) {
            counts << QString::number(count);
        }
        qInfo().noquote() << "Gestures by page:" << counts.join(", ")
                          << "| games played:" << QDir(data.filePath("games"), "*.pgn").count()
                          << "| files on the desk:" << QDir(desk.path(), {}, {}, QDir::Files).count();
        QCOMPARE(lossesIn(data.path(), {}), QStringList());
        QVERIFY(!QDir(DataFolder(data.path()).spare()).exists());
    }
};

CLASSMATE_SUITE(MonkeyTest)

} // namespace classmate::test

#include "monkey_test.moc"
