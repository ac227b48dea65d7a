#include "core/repertoire/schedule.h"
#include "tests/repertoire/repertoire_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void eachLearnerHasTheirOwnFileAndItIsNoGame() {
        RepertoireRig rig;
        rig.enter("e4 e5");
        QVERIFY(contentOfFile(rig.path("repertoires/white.pgn")).contains("1. e4 e5"));
        QVERIFY(rig.listed().empty());
        QVERIFY(rig.profiles().add("Kim"));
        QVERIFY(rig.editor().repertoire()->isEmpty() && !rig.editor().canUndo());
        rig.enter("d4");
        rig.abandon();
        rig.restart();
        QCOMPARE(movesAfter(rig.stored(), ""), "d4");
        rig.profiles().switchTo({});
        QCOMPARE(movesAfter(rig.stored(), ""), "e4");
    }

    void aBackupHoldsTheLinesAndTheirSchedule() {
        const RepertoireRig rig;
        rig.enter("e4 c6", Color::black);
        const Position asked = historyOf("e4").current();
        recordAnswer(rig.learner(), {asked}, moveOf(asked, "c6"), true);
        QVERIFY(!rig.backUp(rig.desk("me.classmate")).startsWith('!'));

        const RepertoireRig other;
        other.editor().open(Color::black);
        other.editor().add(Color::black, Game(historyOf("e4 e5")));
        QVERIFY(!other.restore(rig.desk("me.classmate")).startsWith('!'));
        QCOMPARE(movesAfter(other.stored(Color::black), "e4"), "c6");
        QCOMPARE(cardsOf(other.stored(Color::black), other.learner()).at(0).repetition->streak, 1);

        const QString removed = other.path("removed/" + other.profiles().current().id + ".classmate");
        QVERIFY(!other.removeProfile().startsWith('!'));
        QCOMPARE(QDir(other.path("repertoires")).entryList(QDir::Files), QStringList{"black.pgn"});
        QCOMPARE(movesAfter(other.stored(Color::black), "e4"), "e5");
        QVERIFY(!other.restore(removed).startsWith('!'));
        QCOMPARE(movesAfter(other.stored(Color::black), "e4"), "c6");
    }

    void anotherProgramsChangeIsTakenUp() {
        const RepertoireRig rig;
        rig.enter("e4");
        QVERIFY(writeAtomically(rig.path("repertoires/white.pgn"), "1. e4 c5 2. c3 *"));
        rig.openings().input().tryTyped("e5");
        QCOMPARE(movesAfter(rig.stored(), "e4"), "c5 e5");
        QCOMPARE(rig.trouble(), "");
    }

    void aDamagedFileIsToldOfAndKept() {
        const RepertoireRig rig;
        const QByteArray damaged = "1. e4 e5 2. Ke3 {Years of work} *";
        QVERIFY(writeAtomically(rig.path("repertoires/white.pgn"), damaged));
        rig.enter("d4");
        QVERIFY(rig.trouble().contains("Not all of your repertoire in white.pgn could be read"));
        QCOMPARE(contentOfFile(rig.path("repertoires/white_2.pgn")), damaged);
    }

    void whatTheFolderDoesNotTakeOutlastsARestart() {
        RepertoireRig rig;
        QVERIFY(writeAtomically(rig.path("repertoires"), "a file in the folder's place"));
        rig.enter("e4 e5");
        QVERIFY(rig.trouble().startsWith("Your repertoire could not be saved"));
        QVERIFY(!rig.session().data().isAtRisk());
        rig.restart();
        QVERIFY(QFile::remove(rig.path("repertoires")));
        QCOMPARE(rig.stored().size(), 2);
        QVERIFY(waitUntil([&] { return QFile::exists(rig.path("repertoires/white.pgn")); }));
        QCOMPARE(rig.trouble(), "");
        QVERIFY(rig.listed().empty());
    }
};

CLASSMATE_SUITE(KeepingTest)

} // namespace classmate::test

#include "keeping_test.moc"
