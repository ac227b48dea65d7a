#include "core/progress/imported_puzzles.h"
#include "core/progress/puzzle_tries.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class DamageTest : public QObject {
    Q_OBJECT

    static constexpr qint64 pageSize = 4'096;

    /// Two learners, a played game, a copy, a bin, and more imported games and tries than a page holds.
    std::optional<SessionRig> sound_;
    QByteArrayList games_;
    QByteArrayList bin_;
    std::vector<Activity> history_;

    static QByteArray numberedGames(int count) {
        QByteArray games;
        for (int round = 0; round < count; ++round) {
            games += QString("[Round \"%1\"]\n\n1. e4 {note %1} e5 *\n\n").arg(round).toUtf8();
        }
        return games;
    }

    void checkWhole(SessionRig& rig) {
        QCOMPARE(rig.texts(), games_);
        QCOMPARE(rig.texts(GameFilter::Shelf::bin), bin_);
        QCOMPARE(rig.profiles().current().name, "Anna");
        QVERIFY(rig.learner().history() == history_ && rig.learner().stars("pin/1") == 2);
        rig.import(numberedGames(62));
        QCOMPARE(rig.listed().size(), games_.size() + 3U);
    }

private slots:
    void initTestCase() {
        SessionRig& rig = sound_.emplace();
        QVERIFY(rig.profiles().add("Anna"));
        rig.learner().recordStars("pin/1", 2);
        for (int number = 0; number < 70; ++number) {
            recordPuzzleTry(rig.learner(), {.id = std::to_string(number), .rating = 900},
                            PuzzleResult::solved);
        }
        rig.startGame();
        rig.type("d4 d5");
        rig.import(numberedGames(60));
        rig.session().library().remove({rig.listed().back()});
        QVERIFY(
            writeAtomically(rig.desk("a.csv"), "one,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1,a2b2 d1d8,2900"));
        QVERIFY(ImportedPuzzles(rig.path()).importFile(rig.desk("a.csv")));
        require([&] { return !rig.session().coach().isThinking(); });
        games_ = rig.texts();
        bin_ = rig.texts(GameFilter::Shelf::bin);
        history_ = rig.learner().history();
        QVERIFY(games_.size() == 60 && bin_.size() == 1 && history_.size() == 71);
        rig.exit();
    }

    void cleanupTestCase() { sound_.reset(); }

    void whateverBefallsADatabaseNothingIsLost_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("damaged");
        for (const char* name :
             {"index.sqlite", "progress.sqlite", "progress-snapshot.sqlite", "imported-puzzles.sqlite"}) {
            const QByteArray whole = contentOfFile(sound_->path(name));
            QVERIFY(whole.size() > 2 * pageSize);
            for (const qint64 kept :
                 {qint64{0}, qint64{50}, qint64{whole.size() / 2}, qint64{whole.size() - 1'000}}) {
                QTest::addRow("%s cut to %lld", name, kept) << name << whole.left(kept);
            }
            for (qint64 page = 0; page < whole.size() / pageSize; ++page) {
                QTest::addRow("%s page %lld", name, page)
                    << name
                    << QByteArray(whole).replace(page * pageSize, pageSize,
                                                 QByteArray(pageSize, page % 2 == 0 ? 'x' : '\0'));
            }
        }
    }

    void whateverBefallsADatabaseNothingIsLost() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, damaged);
        const QTemporaryDir folder;
        copyFolder(sound_->path(), folder.path());
        QVERIFY(writeAtomically(folder.filePath(name), damaged));
        SessionRig rig(folder.path());
        checkWhole(rig);
        if (name == "progress.sqlite") {
            QVERIFY(rig.trouble().contains("made again from a copy"));
            QCOMPARE(contentOfFile(rig.path(name + ".damaged")), damaged);
        }
        rig.learner().recordStars("pin/2", 3);
        rig.restart();
        QVERIFY(rig.trouble().isEmpty() && rig.learner().stars("pin/2") == 3);
        QCOMPARE(Database(rig.path("progress-snapshot.sqlite")).value("SELECT count(*) FROM stars"), 2);

        // The command has to find the damage by itself, in an index that is up to date.
        if (name == "index.sqlite") {
            QCOMPARE(runCli({"export", "--data-dir", folder.path()}).output.count("[Event "), games_.size());
        }
    }

    void damageThatComesWhileItIsOpenCostsNothing() {
        SessionRig rig(sound_->path());
        std::ignore = rig.listed();
        for (const char* name : {"index.sqlite", "progress.sqlite"}) {
            overwrite(rig.path(name), pageSize, QByteArray(6 * pageSize, 'x'));
        }
        QVERIFY(QFile::remove(rig.path("progress-snapshot.sqlite")));
        rig.session().data().check();
        QVERIFY(rig.trouble().contains("progress.sqlite.damaged"));
        checkWhole(rig);
        QCOMPARE(Database(rig.path("progress.sqlite")).value("SELECT count(*) FROM puzzle_tries"), 70);
    }

    void withNoDatabaseAtAllEachLearnersGamesAreStillTheirs() {
        SessionRig rig(sound_->path());
        rig.exit();
        for (const QFileInfo& file : QDir(rig.path()).entryInfoList({"*.sqlite"})) {
            QVERIFY(QFile::remove(file.filePath()));
        }
        rig.restart();
        QVERIFY(rig.trouble().contains("could not be found"));
        rig.profiles().switchTo(rig.profiles().all().at(1).id);
        QCOMPARE(rig.texts(), games_);
    }

    void theSnapshotFollowsWithinTenSeconds_data() {
        QTest::addColumn<bool>("isSpoilt");
        QTest::newRow("a sound one") << false;
        QTest::newRow("one that is spoilt meanwhile") << true;
    }

    void theSnapshotFollowsWithinTenSeconds() {
        QFETCH(const bool, isSpoilt);
        SessionRig rig(sound_->path());
        // It is then known to be up to date, and gets only the new row.
        rig.restart();
        rig.learner().recordStars("pin/2", 3);
        if (isSpoilt) {
            overwrite(rig.path("progress-snapshot.sqlite"), pageSize, QByteArray(6 * pageSize, 'x'));
        }
        const auto isCopied = [&] {
            return Database(rig.path("progress-snapshot.sqlite")).value("SELECT count(*) FROM stars") == 2;
        };
        QVERIFY(QTest::qWaitFor(isCopied, 10'000));
    }

    void whatIsErasedStaysOutOfTheSnapshot() {
        SessionRig rig(sound_->path());
        rig.restart();
        const QString anna = rig.profiles().current().id;
        const auto starsInSnapshot = [&] {
            return Database(rig.path("progress-snapshot.sqlite"))
                .value("SELECT count(*) FROM stars WHERE profile = ?", {anna});
        };
        rig.learner().recordStars("pin/3", 1);
        QVERIFY(starsInSnapshot().toInt() > 0 && rig.session().data().progress().forget(anna));
        QCOMPARE(starsInSnapshot(), 0);
    }

    void aNewerFileIsLeftUntouched() {
        SessionRig rig(sound_->path());
        rig.exit();
        QVERIFY(Database(rig.path("progress.sqlite")).run("PRAGMA user_version = 3") &&
                Database(rig.path("index.sqlite")).run("PRAGMA user_version = 5"));
        const auto both = [&] {
            return contentOfFile(rig.path("progress.sqlite")) + contentOfFile(rig.path("index.sqlite"));
        };
        const QByteArray before = both();
        rig.restart();
        rig.learner().recordStars("pin/2", 3);
        QVERIFY(rig.trouble().contains("newer Classmate"));
        rig.restart();
        QVERIFY(rig.learner().stars("pin/2") == 3 && rig.texts() == games_ && both() == before);
    }
};

CLASSMATE_SUITE(DamageTest)

} // namespace classmate::test

#include "damage_test.moc"
