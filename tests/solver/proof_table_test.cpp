#include "core/solver/proof_table.h"
#include "tests/solver/reference/random_problems.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ProofTableTest : public QObject {
    Q_OBJECT

    using Key = solver::ProofTable::Key;

private slots:
    void theSameHashIsNotTheSamePosition() {
        const QStringList fens{"r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6", "r3k3/8/8/3pP3/8/8/8/4K2R w Kq -",
                               "r3k3/8/8/3pP3/8/8/8/4K2R w K -",   "r3k3/8/8/3pP3/8/8/8/4K2R w - -",
                               "r3k3/8/8/3pP3/8/8/8/4K2R b - -",   "r3k3/8/8/3pP3/8/8/8/4K2Q b - -",
                               "r3k3/8/8/3pP3/8/8/8/4K2B b - -",   "r3k3/8/8/3pP3/8/8/8/4K2N b - -",
                               "r3k3/8/8/3pP3/8/8/8/4K2n b - -",   "r3k3/8/8/3pB3/8/8/8/4K2n b - -"};
        for (const QString& stored : fens) {
            solver::ProofTable table(1 << 20);
            const Key key(positionOf(stored));
            table.store(key, {2, 3});
            for (const QString& asked : fens) {
                Key other(positionOf(asked));
                other.hash = key.hash;
                QCOMPARE(table.find(other).solvedIn == 3, asked == stored);
            }
        }
    }

    void boundsOnlyTighten() {
        solver::ProofTable table(1 << 20);
        const Key key(Position::initial());
        table.store(key, {2, 7});
        table.store(key, {4});
        table.store(key, {1, 9});
        QVERIFY((table.find(key) == solver::Bounds{4, 7}));
    }

    void itGrowsToItsLimitAndNoFurther() {
        for (const std::size_t limit : {0, 1000, 300'000}) {
            solver::ProofTable table(limit);
            QCOMPARE(table.bytes(), 0U);
            Random random(1);
            for (int count = 0; count < 20'000; ++count) {
                table.store(Key(randomPosition(random, 4)), {1});
            }
            QVERIFY(table.bytes() <= limit && table.bytes() >= limit * 9 / 10);
        }
    }
};

CLASSMATE_SUITE(ProofTableTest)

} // namespace classmate::test

#include "proof_table_test.moc"
