#include "core/endings/syzygy.h"
#include "core/files/ending_files.h"
#include "core/files/whole_file.h"
#include "core/notation/fen.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/endings.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace classmate::test {

class SyzygyTest : public QObject {
    Q_OBJECT

    const QString files_ = qEnvironmentVariable("CLASSMATE_TEST_SYZYGY");

private slots:
    void cleanup() { QCOMPARE(useSyzygyFiles({}), 0); }

    void aFolderThatWillNotDoIsRefusedWithTheCause() {
        const QTemporaryDir folder;
        QVERIFY(useSyzygyFiles(folder.filePath("gone")).error().startsWith("There is no folder"));
        QVERIFY(useSyzygyFiles(folder.path()).error().startsWith("There are no Syzygy files"));
        QVERIFY(writeAtomically(folder.filePath("KRPvKR.rtbw"), QByteArray(80, 0)));
        QVERIFY(useSyzygyFiles(folder.path()).error().startsWith("Both kinds"));
        QVERIFY(writeAtomically(folder.filePath("KRPvKR.rtbz"), QByteArray(70, 0)));
        QVERIFY(useSyzygyFiles(folder.path()).error().contains("KRPvKR.rtbz is not whole"));
        QCOMPARE(mostSyzygyMen(), 0);
    }

    void aFileThatIsNoTableProvesNothing() {
        const QTemporaryDir folder;
        for (const QString name : {"KRPvKR.rtbw", "KRPvKR.rtbz"}) {
            QVERIFY(writeAtomically(folder.filePath(name), QByteArray(80, 0)));
        }
        QCOMPARE(useSyzygyFiles(folder.path()), 5);
        QVERIFY(!tableResult(positionOf("4k3/R7/7r/3KP3/8/8/8/8 b")));
    }

    void theFilesAgreeWithTheTables() {
        if (files_.isEmpty()) {
            QSKIP("CLASSMATE_TEST_SYZYGY names no folder with the files of three and four men.");
        }
        QVERIFY(useSyzygyFiles(files_).value_or(0) >= 4);
        Random random(1);
        for (int sample = 0; sample < 500; ++sample) {
            const Position position = randomEnding(sample % 2 == 0 ? "KRvKP" : "KPvKP", random);
            QVERIFY2(countLegalMoves(position) == 0 ||
                         syzygyVerdict(position).value().result == tableResult(position),
                     toFen(position).c_str());
        }
        QCOMPARE(syzygyVerdict(positionOf("8/8/8/4k3/8/8/8/4KBN1 w - - 90 100"))->result, TableResult::draw);
    }
};

CLASSMATE_SUITE(SyzygyTest)

} // namespace classmate::test

#include "syzygy_test.moc"
