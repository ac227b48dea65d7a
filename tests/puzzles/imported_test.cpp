#include "core/files/whole_file.h"
#include "core/progress/puzzle_picker.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <set>

namespace classmate::test {

class ImportedPuzzlesTest : public QObject {
    Q_OBJECT

    /// Rated from 2800 up, far above all built-in ones. Every tenth is a fork.
    static QString fileWith(const QTemporaryDir& folder, int count, const QByteArray& tail = {}) {
        QByteArray rows = "PuzzleId,FEN,Moves,Rating,Themes\n";
        for (int number = 0; number < count; ++number) {
            rows += QString("x%1,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b,a2b2 d1d8,%2,%3\n")
                        .arg(number)
                        .arg(2800 + (number % 100))
                        .arg(number % 10 == 0 ? "fork short" : "mateIn1")
                        .toLatin1();
        }
        writeAtomically(folder.filePath("puzzles.csv"), rows + tail);
        return folder.filePath("puzzles.csv");
    }

private slots:
    void theyArePickedBesideTheBuiltInOnes() {
        const QTemporaryDir folder;
        ImportedPuzzles imported(folder.path());
        const auto report = imported.importFile(fileWith(folder, 300, "broken\n")).value();
        QCOMPARE(report.added, 300);
        QCOMPARE(report.refused, 1);
        QCOMPARE(report.firstFault->line, 302U);
        for (const Puzzle& puzzle : pickPuzzles({2850, PuzzleTheme::fork}, 5, imported, Random(1))) {
            QVERIFY(puzzle.id.starts_with('x') && puzzle.id.ends_with('0'));
            QCOMPARE(puzzle.solution().front(), Move("d1"_sq, "d8"_sq));
        }
        QVERIFY(pickPuzzles({600}, 1, imported, Random(1)).at(0).id.starts_with('c'));
    }

    void everyPuzzleOfOneRatingAndThemeCanComeUp_data() {
        QTest::addColumn<QString>("tag");
        QTest::newRow("a mix") << "";
        QTest::newRow("a theme") << "zugzwang";
        QTest::newRow("a description") << "superGM";
        QTest::newRow("one with no name") << "windmill";
    }

    void everyPuzzleOfOneRatingAndThemeCanComeUp() {
        const QFETCH(QString, tag);
        constexpr int count = 150;
        const QTemporaryDir folder;
        QByteArray rows = "FEN,Moves,Rating,Themes,PuzzleId\n";
        for (int number = 0; number < count; ++number) {
            rows += "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b,a2b2 d1d8,5000,zugzwang windmill superGM,x" +
                    QByteArray::number(number) + '\n';
        }
        QVERIFY(writeAtomically(folder.filePath("puzzles.csv"), rows));
        ImportedPuzzles imported(folder.path());
        QVERIFY(imported.importFile(folder.filePath("puzzles.csv")));
        std::set<std::string> ids;
        Random dice(1);
        for (int turn = 0; turn < 100; ++turn) {
            for (const Puzzle& puzzle : imported.ratedNear(1500, tag.toStdString(), dice)) {
                QCOMPARE(puzzle.tags, std::vector<std::string>({"superGM", "windmill", "zugzwang"}));
                ids.insert(puzzle.id);
            }
        }
        QCOMPARE(std::ssize(ids), count);
    }

    void theStockHasEachThemeOfTheFileAndOnlyItsPuzzlesArePicked() {
        const QTemporaryDir folder;
        ImportedPuzzles imported(folder.path());
        QVERIFY(!stockWith(imported).themes.has(PuzzleTheme::superGM));
        QVERIFY(imported.importFile(fileWith(
            folder, 50, "odd,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b,a2b2 d1d8,2810,it's%_odd very_odd superGM\n")));
        QVERIFY(stockWith(imported).themes.has(PuzzleTheme::superGM));
        QCOMPARE(stockWith(imported).tags, std::vector<std::string>{"very_odd"});
        for (const PuzzleWish& wish :
             {PuzzleWish{.rating = 600, .tag = "very_odd"}, PuzzleWish{600, PuzzleTheme::superGM}}) {
            const std::vector<Puzzle> picked = pickPuzzles(wish, 3, imported, Random(1));
            QVERIFY(picked.size() == 1 && picked.front().id == "odd");
        }
    }

    void aFileOfTheFirstReleaseKeepsItsThemesAndGainsTheRestWhenImportedAgain() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("imported-puzzles.sqlite");
        ImportedPuzzles imported(folder.path());
        QVERIFY(imported.importFile(fileWith(folder, 10)));
        QVERIFY(Database(path).runScript(
            "DROP TABLE ratings; ALTER TABLE puzzles DROP COLUMN tags; PRAGMA user_version = 1"));
        QCOMPARE(imported.tags(), std::vector<std::string>({"fork", "mateIn1"}));
        Random dice(1);
        QCOMPARE(imported.ratedNear(600, "fork", dice).at(0).tags, std::vector<std::string>{"fork"});
        QCOMPARE(imported.importFile(fileWith(folder, 10)).value().known, 10);
        QCOMPARE(imported.ratedNear(600, "short", dice).at(0).tags,
                 std::vector<std::string>({"fork", "short"}));
        QCOMPARE(imported.count(), 10);
    }

    void aStoppedImportKeepsItsRowsAndTheNextAddsTheRest() {
        const QTemporaryDir folder;
        const QString path = fileWith(folder, 41'000);
        std::stop_source stop;
        const auto first =
            ImportedPuzzles(folder.path()).importFile(path, stop.get_token(), [&](const PuzzleImport&) {
                stop.request_stop();
            });
        QVERIFY(first->added > 0 && first->added < 41'000);

        ImportedPuzzles imported(folder.path());
        QCOMPARE(imported.count(), first->added);
        QCOMPARE(imported.importFile(path)->known, first->added);
        QCOMPARE(imported.count(), 41'000);
        QVERIFY(imported.removeAll());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"puzzles.csv"});
    }

    void aDamagedStoreSpoilsNothingAndIsBegunAgain() {
        const QTemporaryDir folder;
        writeAtomically(folder.filePath("imported-puzzles.sqlite"), QByteArray(5'000, 'x'));
        ImportedPuzzles imported(folder.path());
        QCOMPARE(pickPuzzles({900}, 3, imported, Random(1)).size(), 3U);
        QVERIFY(!imported.importFile(folder.filePath("missing.csv")));
        QCOMPARE(imported.importFile(fileWith(folder, 3)).value().added, 3);
        QCOMPARE(contentOfFile(folder.filePath("imported-puzzles.sqlite.damaged")), QByteArray(5'000, 'x'));
    }

    void aNewerStoreIsLeftUntouched() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("imported-puzzles.sqlite");
        QVERIFY(ImportedPuzzles(folder.path()).importFile(fileWith(folder, 3)));
        QVERIFY(Database(path).run("PRAGMA user_version = 3"));
        const QByteArray before = contentOfFile(path);
        ImportedPuzzles imported(folder.path());
        QVERIFY(imported.check().contains("newer"));
        QVERIFY(imported.importFile(fileWith(folder, 5)).error().contains("newer"));
        QCOMPARE(imported.count(), 0);
        QCOMPARE(contentOfFile(path), before);
    }
};

CLASSMATE_SUITE(ImportedPuzzlesTest)

} // namespace classmate::test

#include "imported_test.moc"
