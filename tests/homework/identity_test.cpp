#include "tests/homework/homework_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class IdentityTest : public QObject {
    Q_OBJECT

    using Question = HomeworkInbox::Question;

private slots:
    void aChildPicksOnceAndCopiesDoNoHarm() {
        const HomeworkRig school;
        const QStringList ids = school.enrol({"Anna", "Ben"});
        std::ignore = school.set({puzzlesTask(3)});
        const QString first = school.saveFile("first");
        HomeworkRig home;
        home.openAs(first, ids[0]);
        home.work(1);

        school.teacher().change();
        school.teacher().draft()->title = "Mates";
        school.teacher().set();
        QVERIFY(waitUntil([&] { return school.teacher().draft() == nullptr; }));
        home.restart();
        for (const QString& file : {first, school.saveFile("second"), first}) {
            home.session().go(ToFile{file});
            QCOMPARE(home.mine().inbox().question(), Question::none);
        }
        QCOMPARE(home.mine().assignments().size(), 1U);
        QCOMPARE(home.mine().shown()->homework.title, "Mates");
        QCOMPARE(home.progress().done, 1);

        school.teacher().setWithdrawn(true);
        home.session().go(ToFile{school.saveFile("third")});
        home.session().go(ToFile{first});
        QVERIFY(!home.mine().shown() && home.mine().inbox().message().text.contains("has withdrawn “Mates”"));

        std::ignore = school.set({gameTask(1)}, {ids[1]});
        home.session().go(ToFile{school.saveFile("fourth")});
        QVERIFY(!home.mine().shown() && home.mine().inbox().message().text.endsWith("not for Anna."));
        QCOMPARE(home.profiles().all().size(), 1U);
    }

    void aWrongPickIsPutRightWithTheWorkAndWithoutTheWrongFile() {
        const HomeworkRig school;
        const QStringList ids = school.enrol({"Anna", "Ben"});
        std::ignore = school.set({puzzlesTask(3)});
        const HomeworkRig home;
        home.openAs(school.saveFile(), ids[1]);
        home.work(2);
        home.mine().handIn();
        QCOMPARE(QFileInfo(home.mine().shown()->place->handedIn).path(), QDir::cleanPath(school.desk({})));

        home.mine().inbox().ask(Question::whoInstead);
        home.pick(ids[0]);
        QVERIFY(home.mine().inbox().message().text.contains("wrong name"));
        home.mine().handIn();
        QCOMPARE(school.collect({school.desk({})}).updated, QStringList("Anna"));
        QCOMPARE(school.progressOf(ids[0]).done, 2);
        QCOMPARE(school.progressOf(ids[1]).done, 0);
    }

    void twoChildrenAtOneComputerStayApart() {
        const HomeworkRig school;
        const QStringList ids = school.enrol({"Anna", "Ben"});
        std::ignore = school.set({puzzlesTask(3)});
        const HomeworkRig home;
        home.openAs(school.saveFile(), ids[0]);
        home.work(2);
        home.mine().handIn();
        home.mine().inbox().ask(Question::whoElse);
        home.pick(ids[1]);
        QCOMPARE(home.profiles().current().name, "Ben");
        QCOMPARE(home.progress().done, 0);
        home.work(1);
        home.mine().handIn();
        QCOMPARE(school.collect({school.desk({})}).updated.size(), 2);
        QCOMPARE(school.progressOf(ids[0]).done, 2);
        QCOMPARE(school.progressOf(ids[1]).done, 1);

        // One of them opens the next file, and both have it.
        std::ignore = school.set({gameTask(1)});
        home.session().go(ToFile{school.saveFile("next")});
        home.mine().inbox().ask(Question::whoElse);
        home.pick(ids[0]);
        QCOMPARE(home.profiles().current().id, "");
        QCOMPARE(home.mine().assignments().size(), 2U);
        QCOMPARE(home.profiles().all().size(), 2U);
    }

    void aMissingFolderIsNamedAndNotMade() {
        const HomeworkRig school;
        const QString anna = school.enrol({"Anna"}).front();
        std::ignore = school.set({puzzlesTask(3)});
        const HomeworkRig home;
        home.openAs(school.saveFile("stick/week"), anna);
        QVERIFY(QDir(school.desk("stick")).removeRecursively());
        home.mine().handIn();
        QVERIFY(home.mine().inbox().message().isError && !QFile::exists(school.desk("stick")));
        QVERIFY(!home.mine().isHandedIn(*home.mine().shown()->place));
    }

    void theTeachersOwnFileOpensItsResults() {
        const HomeworkRig school;
        std::ignore = school.enrol({"Anna"});
        const Homework first = school.set({puzzlesTask(3)});
        const QString file = school.saveFile();
        std::ignore = school.set({gameTask(1)});
        school.session().go(ToFile{file});
        QCOMPARE(school.session().classView(), ClassView::homework);
        QCOMPARE(school.teacher().shown(), first);
        QCOMPARE(school.mine().inbox().question(), Question::none);
    }
};

CLASSMATE_SUITE(IdentityTest)

} // namespace classmate::test

#include "identity_test.moc"
