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

    /// Every page, and every part of the Class page.
    static std::vector<Destination> placesIn(Session& session) {
        std::vector<Destination> places;
        std::ranges::transform(pageNames.values, std::back_inserter(places),
                               [](const char* name) { return *pageNamed(name); });
        places.insert(places.end(), {ClassView::roster, ClassView::homework, ClassView::lessons,
                                     ToGamesOf{session.profiles().all().back().id}, ClassView::mistakes});
        return places;
    }

    static QString placeOf(const Session& session) {
        constexpr Table<ClassView, const char*, 6> parts{
            {"", " roster", " homework", " lessons", " learner", " mistakes"}};
        return QString(pageNames[session.page()]) +
               (session.page() == Page::classroom ? parts[session.classView()] : "");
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
        setForkHomework(monkey.session().data().progress(), monkey.session().profiles(), {0, 4, 10});
        const std::vector<Destination> places = placesIn(monkey.session());
        QMap<QString, int> byPlace;
        for (int done = 0; done < gestures; ++done) {
            // Chance alone might leave a place out of a short run.
            if (const int turn = done / 50; done % 50 == 0 && turn < std::ssize(places)) {
                monkey.session().go(places[turn]);
            }
            ++byPlace[placeOf(monkey.session())];
            monkey.act();
        }
        QVERIFY(monkey.leave());
        QVERIFY(gestures < 50 * std::ssize(places) || byPlace.size() == std::ssize(places));
        qInfo().noquote() << "Gestures by place:" << byPlace
                          << "| games played:" << QDir(data.filePath("games"), "*.pgn").count()
                          << "| files on the desk:" << QDir(desk.path(), {}, {}, QDir::Files).count();
        QCOMPARE(lossesIn(data.path(), {}), QStringList());
        QVERIFY(!QDir(DataFolder(data.path()).spare()).exists());
    }
};

CLASSMATE_SUITE(MonkeyTest)

} // namespace classmate::test

#include "monkey_test.moc"
