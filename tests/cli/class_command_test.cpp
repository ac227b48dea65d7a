#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace classmate::test {

class ClassCommandTest : public QObject {
    Q_OBJECT

    static ProgramRun add(const QString& folder, const QByteArray& list, const QStringList& options = {}) {
        return runCli(QStringList{"class", "--add", "-", "--data-dir", folder} + options, list);
    }

    static QString namesIn(const ProgramRun& run) {
        QStringList names;
        for (const QString& line : run.lines()) {
            names << line.section(',', 0, 0);
        }
        return names.join('|');
    }

private slots:
    void onlyNewNamesAreAdded() {
        const QTemporaryDir data;
        QCOMPARE(namesIn(runCli({"class", "--data-dir", data.path()})), "name");
        QCOMPARE(namesIn(add(data.path(), "Bo\nAnn\nAnn\n")), "name|Ann|Ann (2)|Bo");
        const ProgramRun run = add(data.path(), "Name;Year\r\nBo;4\r\n=Cy;5\r\n");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(namesIn(run), "name|'=Cy|Ann|Ann (2)|Bo");
        QCOMPARE(run.lines().last(), "Bo,,1,,,,");
        QCOMPARE(add(data.path(), run.output.toUtf8()).output, run.output);
        QCOMPARE(runCli({"class", "--data-dir", data.path()}).output, run.output);
    }

    void theEncodingCanBeNamed() {
        const QTemporaryDir data;
        QCOMPARE(namesIn(add(data.path(), "\xDF\xED\n", {"--encoding", "windows-1251"})), "name|Ян");
    }

    void badInputIsRefusedAndMakesNoFolder() {
        const QTemporaryDir home;
        const QString data = home.filePath("data");
        for (const ProgramRun& run :
             {add(data, "\n\n"), runCli({"class", "--add", home.filePath("none.csv"), "--data-dir", data}),
              runCli({"class", "--data-dir", data})}) {
            QCOMPARE(run.exitCode, 1);
            QVERIFY(run.output.isEmpty() && !run.errors.isEmpty());
        }
        QVERIFY(!QFile::exists(data));
    }
};

CLASSMATE_SUITE(ClassCommandTest)

} // namespace classmate::test

#include "class_command_test.moc"
