#include "core/puzzles/puzzle_csv.h"
#include "core/puzzles/puzzle_reader.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QFile>
#include <QStringEncoder>

namespace classmate::test {

class PuzzleReaderTest : public QObject {
    Q_OBJECT

    static constexpr const char* row =
        "00042,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1,a2b2 d1d8,1234,300,0,0,backRankMate mateIn1,,";

    /// Each puzzle as a row again, or "LINE: cause".
    static QStringList read(QByteArray bytes) {
        QBuffer file(&bytes);
        file.open(QIODevice::ReadOnly);
        QStringList rows;
        for (PuzzleReader reader(file); auto next = reader.next();) {
            rows << (*next ? QString::fromStdString(toCsvRow(**next)) : next->error().in("").mid(1));
        }
        return rows;
    }

    static QByteArray table() {
        return QByteArray::fromStdString(std::string(puzzleCsvHeader) + '\n' + row + '\n');
    }

private slots:
    void aFileReadsTheSameHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as downloaded") << table();
        QTest::newRow("no heading") << QByteArray(row);
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF" + table().replace("\n", "\r\n");
        QTest::newRow("semicolons") << "sep=;\n" + table().replace(',', ';').replace("1234", "1.234,00");
        QTest::newRow("UTF-16 with tabs") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(table().replace(',', '\t'))));
        QTest::newRow("zeros lost") << table().replace("00042", "42");
        QTest::newRow("thousands") << table().replace("1234", "\"1,234\"");
        QTest::newRow("exponent") << table().replace("1234", "1.234E+03");
        QTest::newRow("all quoted") << '"' + table().trimmed().replace(",", "\",\"").replace("\n", "\"\n\"") +
                                           '"';
        QTest::newRow("one cell a line") << '"' + table().trimmed().replace("\n", "\"\n\"") + '"';
        QTest::newRow("title and empty rows") << "My \x93puzzles\x94,,\n,,,\n" + table() + ",,,,\n\n";
        QTest::newRow("line break in a cell")
            << table().replace("backRankMate mateIn1", "\"backRankMate\nmateIn1\"");
        QTest::newRow("other columns")
            << QByteArray("Note, themes ,RATING,Moves,Fen,Puzzle ID\n"
                          "\"a \"\"nice\"\", easy one\",mateIn1 backRankMate,1234.0,Rb2 "
                          "Rd8#,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b,42");
    }

    void aFileReadsTheSameHoweverItWasSaved() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(read(bytes), QStringList{row});
    }

    void anIdThatASpreadsheetRuinedIsReplaced() {
        QVERIFY(read(table().replace("00042", "1.2E+35")).front().startsWith('c'));
    }

    void aBadRowIsNamedAndTheNextIsRead_data() {
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("cause");
        const auto with = [](const char* from, const QByteArray& to) {
            return QByteArray(row).replace(from, to);
        };
        QTest::newRow("move") << with("d1d8", "d1e8") << "3: illegal move: 2. d1e8";
        QTest::newRow("odd") << with("a2b2 d1d8", "a2b2") << "3: wrong number of moves";
        QTest::newRow("rating") << with("1234", "hard") << "3: unreadable rating: “hard”";
        QTest::newRow("huge rating") << with("1234", "99999999999") << "3: unreadable rating";
        QTest::newRow("position") << with("6k1", "8") << "3: ";
        QTest::newRow("cut off") << QByteArray(row).left(20) << "3: ";
        QTest::newRow("stray quote") << with("a2b2 d1d8", "\"a2b2 d1d8") << "3: ";
        QTest::newRow("endless") << QByteArray(500'000, 'x') << "3: line too long";
    }

    void aBadRowIsNamedAndTheNextIsRead() {
        QFETCH(const QByteArray, bad);
        QFETCH(const QString, cause);
        const QStringList rows = read(table() + bad + '\n' + row);
        QCOMPARE(rows.size(), 3);
        QVERIFY2(rows[1].startsWith(cause), qPrintable(rows[1]));
        QCOMPARE(rows[2], row);
    }

    void anotherColumnIsNotTakenForAMissingRating() {
        QCOMPARE(read(table().replace("Rating,", "").replace("1234,", "")),
                 QStringList{"1: not a puzzle file: no heading names the columns FEN, Moves and Rating"});
    }

    void aBadFirstRowIsNotTakenForATitle() {
        const QStringList rows = read(QByteArray(row).replace("6k1", "6k2") + '\n' + row);
        QCOMPARE(rows.size(), 2);
        QVERIFY2(rows[0].startsWith("1: invalid position"), qPrintable(rows[0]));
    }

    void aRowWithNoEndEndsTheFile() {
        const QStringList rows = read(table() + QByteArray(limits::recordBytes + 1, 'x') + '\n' + row);
        QCOMPARE(rows.size(), 3);
        QVERIFY2(rows[2].startsWith("3: too long"), qPrintable(rows[2]));
    }

    void themesMayHaveCommasBetweenThem() {
        const QString written =
            read("FEN;Moves;Rating;Themes\nk7/8/8/8/8/8/8/7K b;Ka7 Kg1;900;pin, fork").front();
        QVERIFY2(written.endsWith(",fork pin,,"), qPrintable(written));
    }

    void anotherKindOfFileGivesOneError() {
        QCOMPARE(read(QByteArray("1. e4 e5\n").repeated(1'000)),
                 QStringList{"1: not a puzzle file: no heading names the columns FEN, Moves and Rating"});
        QCOMPARE(read({}).size(), 1);
        QVERIFY(read("\x28\xB5\x2F\xFD packed").front().contains("unpack"));
    }

    void lichessesOwnFileIsReadInFull() {
        QFile file(sharedPath("lichess/puzzles.csv"));
        if (!file.open(QIODevice::ReadOnly)) {
            QSKIP("The Lichess data is not here.");
        }
        const QByteArray bytes = file.readAll();
        QCOMPARE(read(bytes).filter(",300,0,0,").size(), bytes.count('\n') - 1);
    }
};

CLASSMATE_SUITE(PuzzleReaderTest)

} // namespace classmate::test

#include "puzzle_reader_test.moc"
