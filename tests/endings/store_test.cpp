#include "core/endings/table_store.h"
#include "core/files/whole_file.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace classmate::test {

class TableStoreTest : public QObject {
    Q_OBJECT

    static endings::Men menOf(const QString& fen) { return {positionOf(fen).board(), Color::white}; }

    const endings::Men rooks_ = menOf("4k3/8/8/8/8/8/8/R2K3R w");
    /// In half-moves, where Black begins by capturing one of them.
    static constexpr int longestWithRooks = 32;

    static std::stop_token stopped() {
        const std::stop_source source;
        source.request_stop();
        return source.get_token();
    }

    [[nodiscard]] int longestMateWith(const QString& folder) const {
        return endings::TableStore(QDir(folder).filesystemPath()).tableFor(rooks_, {})->longestMate();
    }

private slots:
    void aTableIsMadeOnceAndThenRead() {
        const QTemporaryDir folder;
        QCOMPARE(longestMateWith(folder.path()), longestWithRooks);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"KRRvK.mates1"});
        const QString stamp = stampOf(folder.filePath("KRRvK.mates1"));
        QCOMPARE(longestMateWith(folder.path()), longestWithRooks);
        QCOMPARE(stampOf(folder.filePath("KRRvK.mates1")), stamp);
    }

    void aDamagedFileIsMadeAgain() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("KRRvK.mates1");
        endings::TableStore store(QDir(folder.path()).filesystemPath());
        store.tableFor(rooks_, {});
        store.tableFor(menOf("4k3/8/8/8/8/8/8/Q2K3R w"), {});
        const QByteArray whole = contentOfFile(file);
        QByteArray flipped = whole;
        flipped[whole.size() / 2] ^= 1;
        for (const QByteArray& damaged :
             {QByteArray(), whole.chopped(1), flipped, contentOfFile(folder.filePath("KQRvK.mates1"))}) {
            QVERIFY(writeAtomically(file, damaged));
            QCOMPARE(longestMateWith(folder.path()), longestWithRooks);
            QVERIFY(contentOfFile(file) == whole);
        }
    }

    void aFolderThatCannotBeMadeCostsOnlyTime() {
        const QTemporaryDir folder;
        QVERIFY(writeAtomically(folder.filePath("file"), "x"));
        QCOMPARE(longestMateWith(folder.filePath("file/endings")), longestWithRooks);
    }

    void theWorkGoesOnWhenTheAskerGivesUp() {
        endings::TableStore store;
        QVERIFY(!store.tableFor(rooks_, stopped()));
        QVERIFY(QTest::qWaitFor([&] { return store.tableFor(rooks_, stopped()) != nullptr; }, 60'000));
    }

    void theWorkEndsWithTheStore() {
        const QTemporaryDir folder;
        QVERIFY(!endings::TableStore(QDir(folder.path()).filesystemPath())
                     .tableFor(menOf("4k3/p7/8/8/8/8/7P/4K3 w"), stopped()));
        QVERIFY(QDir(folder.path()).entryList({"KPvKP*"}).isEmpty());
    }
};

CLASSMATE_SUITE(TableStoreTest)

} // namespace classmate::test

#include "store_test.moc"
