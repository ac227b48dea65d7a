#include "core/library/folder_index.h"
#include "core/progress/puzzle_tries.h"
#include "core/storage/merge.h"
#include "tests/support/suite.h"
#include "tests/window/faults/fault_rig.h"

#include <QBuffer>

namespace classmate::test {

class DamageTest : public QObject {
    Q_OBJECT

    static constexpr int importedGames = 60;
    static constexpr qint64 pageSize = 4'096;

    /// Two learners with stars and puzzles, a played game, and imported games of which a page holds seven.
    QTemporaryDir sound_;

    struct Survivors {
        QString problem;
        QStringList names;
        int stars = 0;
        qsizetype puzzles = 0;
        qsizetype games = 0;
        bool isSound = false;
    };

    static Survivors survivorsIn(const QString& folder) {
        const DatabaseFile file(folder);
        Library library({file.path(), folder + "/games"});
        const Progress progress(library.database);
        Survivors found{.problem = file.problem(),
                        .stars = progress.stars("pin/1"),
                        .puzzles = triedPuzzlesOf(progress).size()};
        for (const Profile& profile : progress.profiles()) {
            found.names << profile.name;
        }
        found.isSound = indexFolder(library) &&
                        library.database.select("PRAGMA integrity_check").value().at(0).at(0) == "ok" &&
                        library.database.select("PRAGMA foreign_key_check").value().empty();
        found.games = std::ranges::count_if(findGames(library, {}).value(), [&](GameId id) {
            return loadGame(library, id) && entryOf(library, id).plies == 2;
        });
        return found;
    }

private slots:
    void initTestCase() {
        const DatabaseFile file(sound_.path());
        Library library({file.path(), sound_.filePath("games")});
        Progress progress(library.database);
        QVERIFY(progress.addProfile("Anna") && progress.recordStars("pin/1", 2));
        for (const char* id : {"a", "b", "c"}) {
            QVERIFY(recordPuzzleTry(progress, {.id = id, .rating = 900}, PuzzleResult::solved, {2026, 3, 1}));
        }
        QBuffer games;
        QVERIFY(games.open(QIODevice::ReadWrite));
        for (int round = 0; round < importedGames; ++round) {
            games.write(QString("[Round \"%1\"]\n\n1. e4 {%2} e5 *\n\n")
                            .arg(round)
                            .arg(QString("note ").repeated(80))
                            .toUtf8());
        }
        QVERIFY(games.seek(0));
        QCOMPARE(importGames(library, games, "club.pgn").added, importedGames);
        QVERIFY(writeAtomically(sound_.filePath("games/own.pgn"), "1. d4 d5 *\n") && indexFolder(library));
        QVERIFY(copyProgress(library.database, file.progressCopy()));
    }

    void whicheverPageIsLostTheRestIsSalvaged() {
        const qint64 pages = QFileInfo(sound_.filePath("classmate.sqlite")).size() / pageSize;
        int costlyPages = 0;
        for (qint64 page = 0; page < pages; ++page) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("classmate.sqlite");
            QVERIFY(copyFolder(sound_.path(), folder.path()));
            QVERIFY(overwrite(path, page * pageSize, QByteArray(pageSize, page % 2 == 0 ? 'x' : '\0')));
            const QByteArray damaged = contentOfFile(path);

            const Survivors found = survivorsIn(folder.path());
            QVERIFY2(found.problem.contains("kept as classmate.sqlite.damaged"),
                     qPrintable(QString::number(page) + found.problem));
            QCOMPARE(contentOfFile(path + ".damaged"), damaged);
            QVERIFY(found.isSound);
            QCOMPARE(found.names, (QStringList{"Me", "Anna"}));
            QVERIFY(found.stars == 2 && found.puzzles == 3 && found.games >= 1);
            costlyPages += found.games < importedGames + 1 - 7 ? 1 : 0;
        }
        // Only the page that leads to all the others.
        QCOMPARE(costlyPages, 1);
    }

    void progressIsSalvagedEvenWithoutItsCopy() {
        const QTemporaryDir folder;
        QVERIFY(copyFolder(sound_.path(), folder.path()) &&
                QFile::remove(folder.filePath("progress-copy.sqlite")));
        QFile file(folder.filePath("classmate.sqlite"));
        QVERIFY(overwrite(file.fileName(), 0, QByteArray(100, 'x')) &&
                file.resize(file.size() - (2 * pageSize)));
        const Survivors found = survivorsIn(folder.path());
        QVERIFY(found.isSound && found.stars == 2 && found.puzzles == 3);
        QVERIFY(found.games > importedGames - 14);
    }

    void progressOutlivesTheWholeFile_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("damaged") << QByteArray(5'000, 'x');
        QTest::newRow("missing or empty") << QByteArray();
    }

    void progressOutlivesTheWholeFile() {
        QFETCH(const QByteArray, bytes);
        const QTemporaryDir folder;
        QVERIFY(copyFolder(sound_.path(), folder.path()) &&
                writeAtomically(folder.filePath("classmate.sqlite"), bytes));
        const Survivors found = survivorsIn(folder.path());
        QVERIFY(found.problem.contains(QTest::currentDataTag()));
        QVERIFY(found.isSound && found.stars == 2 && found.puzzles == 3 && found.games == 1);
        QCOMPARE(survivorsIn(folder.path()).problem, "");
    }

    void damageThatComesWhileTheWindowIsOpenIsRepaired() {
        const QTemporaryDir folder;
        QVERIFY(copyFolder(sound_.path(), folder.path()));
        FaultRig rig(folder.path());
        QVERIFY(rig.waitForList(importedGames));
        const qint64 page = Database(rig.path("classmate.sqlite"))
                                .select("SELECT rootpage FROM sqlite_master WHERE name = 'collections'")
                                ->at(0)
                                .at(0)
                                .toInt();
        QVERIFY(overwrite(rig.path("classmate.sqlite"), (page - 1) * pageSize, QByteArray(pageSize, 'x')));
        rig.games().library().importText("1. c4 c5 *");
        QVERIFY(rig.waitForTrouble("kept as classmate.sqlite.damaged"));
        QVERIFY(rig.waitForList(importedGames));
        QVERIFY(rig.progress().recordStars("pin/2", 3));
        rig.restart();
        QCOMPARE(rig.trouble(), "");
        QCOMPARE(rig.progress().stars("pin/1") + rig.progress().stars("pin/2"), 5);
    }

    void damagedSettingsAndPuzzlesAreReportedOnEveryPage() {
        FaultRig rig;
        rig.exit();
        for (const char* name : {"settings.ini", "imported-puzzles.sqlite"}) {
            QVERIFY(writeAtomically(rig.path(name), QByteArray(5'000, '\1')));
        }
        rig.restart();
        rig.press("solvePage");
        QVERIFY(rig.trouble().contains("settings.ini.damaged"));
        QVERIFY(rig.trouble().contains("imported-puzzles.sqlite.damaged"));
        rig.press("dismissTrouble");
        QCOMPARE(rig.trouble(), "");
    }
};

CLASSMATE_SUITE(DamageTest)

} // namespace classmate::test

#include "damage_test.moc"
