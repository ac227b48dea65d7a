#include "core/engine/hash_table.h"
#include "tests/support/suite.h"

namespace classmate::test {

class HashTableTest : public QObject {
    Q_OBJECT

    static engine::HashEntry entryOf(int depth, Score score = Score::centipawns(-321)) {
        return {Move("e2"_sq, "e4"_sq), score, Score::centipawns(45), depth, engine::Bound::lower, true};
    }

private slots:
    void anEntryComesBackUntilTheTableIsCleared() {
        engine::HashTable table(1);
        table.store(77, 3, entryOf(9));
        QCOMPARE(table.find(77, 5), entryOf(9));
        QVERIFY(!table.find(78, 5));
        table.clear();
        QVERIFY(!table.find(77, 5));
    }

    void aMateIsFurtherWhenThePositionIsReachedLater() {
        engine::HashTable table(1);
        table.store(1, 2, entryOf(4, Score::mateInPlies(5)));
        table.store(2, 2, entryOf(4, Score::matedInPlies(6)));
        QCOMPARE(table.find(1, 6)->score, Score::mateInPlies(9));
        QCOMPARE(table.find(2, 6)->score, Score::matedInPlies(10));
    }

    void deepEntriesOutlastShallowOnesButNotForEver() {
        // Small hashes all share one bucket.
        engine::HashTable table(1);
        table.store(1, 0, entryOf(12));
        for (std::uint64_t hash = 1; hash < 10; ++hash) {
            table.store(hash, 0, entryOf(2));
        }
        QCOMPARE(table.find(1, 0), entryOf(12));
        for (std::uint64_t hash = 10; hash < 20; ++hash) {
            table.startSearch();
            table.store(hash, 0, entryOf(2));
        }
        QVERIFY(!table.find(1, 0));
    }
};

CLASSMATE_SUITE(HashTableTest)

} // namespace classmate::test

#include "hash_table_test.moc"
