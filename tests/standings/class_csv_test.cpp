#include "core/standings/class_csv.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ClassCsvTest : public QObject {
    Q_OBJECT

    static ClassTable tableWith(const QString& name) {
        LearnerStanding standing{
            .lastPractice = {2026, 3, 9}, .stage = 2, .puzzleRating = 1040, .weakestSkill = Skill::pin};
        standing.skills[Skill::pin] = {.level = 0.416, .lastPractised = standing.lastPractice};
        return {.rows = {{{.name = name}, standing, HomeworkProgress{.done = 4, .total = 10}}},
                .skills = {Skill::pin, Skill::fork}};
    }

private slots:
    void scriptsGetCodes() {
        QCOMPARE(csvForScripts(tableWith("Zoë")),
                 "name,lastPractised,stage,puzzleRating,homeworkDone,homeworkTotal,weakestSkill,fork,pin\n"
                 "Zoë,2026-03-09,2,1040,4,10,pin,,42\n");
    }

    void aSpreadsheetGetsWordsAndItsCountrysSeparator() {
        const QByteArray german = csvForSpreadsheets(tableWith("Zoë"), QLocale(QLocale::German));
        QVERIFY(german.startsWith("\xEF\xBB\xBFName;Last practised;"));
        QVERIFY(german.endsWith(";Forks;Pins\r\nZoë;2026-03-09;2;1040;4;10;Pins;;42\r\n"));
        QCOMPARE(csvForSpreadsheets(tableWith("Zoë"), QLocale(QLocale::English)),
                 QByteArray(german).replace(';', ','));
    }

    void aNameStaysText_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        QTest::newRow("equals") << "=1+1" << "'=1+1";
        QTest::newRow("plus") << "+49" << "'+49";
        QTest::newRow("minus") << "-Ann" << "'-Ann";
        QTest::newRow("at") << "@SUM(A1)" << "'@SUM(A1)";
        QTest::newRow("tab") << "\t=1" << "\"'\t=1\"";
        QTest::newRow("return") << "\r=1" << "\"'\r=1\"";
        QTest::newRow("quotes") << QString("=x\"y") << QString("%1'=x%1%1y%1").arg(QChar('"'));
        QTest::newRow("comma") << "Lee, Ann" << R"("Lee, Ann")";
        QTest::newRow("semicolon") << "Ann;=1" << R"("Ann;=1")";
        QTest::newRow("hyphen") << "Ann-Li" << "Ann-Li";
    }

    void aNameStaysText() {
        QFETCH(const QString, name);
        QFETCH(const QString, field);
        const QByteArray line = '\n' + field.toUtf8() + ",2026";
        QVERIFY(csvForScripts(tableWith(name)).contains(line));
        QVERIFY(csvForSpreadsheets(tableWith(name), QLocale::c()).contains(line));
    }
};

CLASSMATE_SUITE(ClassCsvTest)

} // namespace classmate::test

#include "class_csv_test.moc"
