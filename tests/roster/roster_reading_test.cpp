#include "core/classroom/roster_reader.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace classmate::test {

class RosterReadingTest : public QObject {
    Q_OBJECT

    /// The names with "|" between them, or the message after "!".
    static QString read(const QByteArray& bytes) {
        const RosterNames names = readRoster(bytes);
        return names ? names->join('|') : '!' + names.error().message;
    }

private slots:
    void namesAreFound_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* name, const char* text, const char* names) {
            QTest::newRow(name) << QString(text) << QString(names);
        };
        row("lines", " Anna \n\nBen  Miller\r\nAnna", "Anna|Ben Miller|Anna");
        row("one", "Anna", "Anna");
        row("one line", "Anna, Ben, Cara", "Anna|Ben|Cara");
        row("numbered", "1. Anna\n2) Ben\n3 Cara\n- Dan\n5.\tEve", "Anna|Ben|Cara|Dan|Eve");
        row("last name first", "Smith, Anna\nBen\nde la Cruz, Ana María",
            "Anna Smith|Ben|Ana María de la Cruz");
        row("one such", "Smith, Anna", "Anna Smith");
        row("quoted", "Name,Year\n\"Smith, Anna\",5\n\"Ben \"\"Rook\"\"\nLee\",4",
            "Anna Smith|Ben \"Rook\" Lee");
        row("under one heading", "Name\nSmith, Anna\nLee, Ben", "Anna Smith|Ben Lee");
        row("English", "Last name,Class,First Name\nSmith,Blue,Anna\n,Red,Ben", "Anna Smith|Ben");
        row("German", "Nr.;Name;Vorname\n1;Müller;Jörg", "Jörg Müller");
        row("Spanish", "Apellido 1;Apellido 2;Nombre\nGarcía;López;Ana María", "Ana María García López");
        row("two files joined", "Anna\n\uFEFFBen\n\uFEFF\uFEFF", "Anna|Ben");
        row("pupils", "Pupils\nTeacher\tPupil\nMs Lee\tAnna", "Anna");
        row("a role is no heading", "1;Anna;Student\n2;Ben;Student", "!Line 1 has “Anna” and “Student”");
        row("no heading", "1;Anna;5b;anna@example.org;f\n2;Ben;4a;;m", "Anna|Ben");
        row("announced", "sep=|\nName|Age\nAnna|9", "Anna");
        row("pages and a sum", "Name,Age\nAnna,9\nName,Age\nBen,8\nTotal,2", "Anna|Ben");
        row("fenced", "```csv\nName,Age\nAnna,9\n```", "Anna");
        row("guarded", "Name,Stage\n'=1+1,2\n'@Ben,3\n't Hart,1\n=Cara,1", "=1+1|@Ben|'t Hart|=Cara");
        row("a class is no title", "Anna;Class 5\nBen;Class 4", "Anna|Ben");
        row("only a heading", "Name\n", "!No names were found");
        row("open quote", "Anna\n\"Ben\nCara", "!Line 2 opens a quote");
        row("sentence", "Anna\nPlease bring your own board and pieces on the first day",
            "!Line 2 is too long");
    }

    void namesAreFound() {
        QFETCH(const QString, text);
        QFETCH(const QString, names);
        const QString found = read(text.toUtf8());
        QCOMPARE(names.startsWith('!') ? found.left(names.size()) : found, names);
    }

    void aRosterReadsTheSameWithAnotherSeparatorATitleOrEmptyRows() {
        const QString rows = "1|Zoë Müller|5b\n2|Ben O'Neil|4a\n3|Zoë Müller|\n";
        for (const QString& table : {rows, "No.|Name|Class\n" + rows}) {
            for (const QString title :
                 {"", "Chess club\n", "Tuesdays, 2026||\n||\n", "\"Club; autumn\"\n\n"}) {
                for (const QString gap : {"\n", "\r\n\r\n", "\n||\n"}) {
                    for (const QChar separator : QStringLiteral(",;\t")) {
                        const QString text =
                            QString(title + QString(table).replace('\n', gap)).replace('|', separator);
                        QVERIFY2(read(text.toUtf8()) == "Zoë Müller|Ben O'Neil|Zoë Müller", qPrintable(text));
                    }
                }
            }
        }
    }

    void itReadsTheSameInEachEncoding() {
        const QString text = "Vorname;Nachname\r\nJörg;Müller\r\nJosé;Muñoz\r\n";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)),
                     "Jörg Müller|José Muñoz");
        }
        QCOMPARE(read(text.toLatin1()), "Jörg Müller|José Muñoz");
    }

    void twoColumnsOfWordsAreNotGuessedAt() {
        const RosterNames names = readRoster("Smith\tAnna\nLee\tBen");
        QVERIFY(!names && names.error().message.startsWith("Line 1 has “Smith” and “Anna”"));
        const std::vector<QStringList> readings{
            {"Smith Anna", "Lee Ben"}, {"Anna Smith", "Ben Lee"}, {"Smith", "Lee"}, {"Anna", "Ben"}};
        QCOMPARE(names.error().readings, readings);
    }

    void whatIsNoListIsRefusedWithItsCause() {
        QVERIFY(read("PK\x03\x04xl/workbook.xml").contains("Save the list as CSV"));
        QVERIFY(read(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)).contains("not a list of names"));
        QVERIFY(read(QByteArray(largestRoster + 1, ',')).contains("1 MB"));
        QCOMPARE(readRoster(QByteArray("Anna\n").repeated(mostLearners)).value().size(), mostLearners);
        QVERIFY(read(QByteArray("Anna\n").repeated(mostLearners + 1)).contains("A class can have up to"));
        QVERIFY(readRosterFile("no-such.csv").error().message.startsWith("no-such.csv could not be read"));
    }
};

CLASSMATE_SUITE(RosterReadingTest)

} // namespace classmate::test

#include "roster_reading_test.moc"
