#include "core/problems/epd.h"
#include "core/problems/problem_list.h"
#include "core/problems/stated_position.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QStringEncoder>

namespace classmate::test {

class ReadingTest : public QObject {
    Q_OBJECT

    /// "FEN JOB DEPTH" for each problem, and then the first fault.
    static QString read(QByteArray text) {
        QBuffer buffer(&text);
        buffer.open(QIODevice::ReadOnly);
        const ProblemList list = readProblemList(buffer);
        QStringList parts;
        for (const Task& task : list.tasks) {
            parts << QString("%1 %2%3")
                         .arg(toEpdFields(task.position).c_str(), QChar(codeOf(task.job)))
                         .arg(task.depth.value_or(0));
        }
        if (list.fault) {
            parts << list.fault->in("f");
        }
        return parts.join(" | ");
    }

private slots:
    void readsEveryKindOfLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const char* expected) {
            QTest::newRow(name) << text << expected;
        };
        row("pieces", "LE\nwka1\nwrh8\nbke5\nz10w\n..\nwhatever", "7R/8/8/4k3/8/8/8/K7 w - - o10");
        row("German", "LD\nwke1\nwth1\nwbg5\nske8\nsta8\nsbh5\nssb1\ncwk\ncsl\neh5\njS\nz3w\n.",
            "r3k3/8/8/6Pp/8/8/8/1n2K2R w Kq h6 S3");
        row("a mixture prefers German", "f k7/b7/8/8/8/8/B7/KNS1DQ2\nz2s",
            "k7/p7/8/8/8/8/P7/KNN1QQ2 b - - o2");
        row("no slashes", "IE\n  f k7888888 7K\t\njn\nz1b", "k7/8/8/8/8/8/8/7K b - - o1");
        row("FEN fields", "f r3k3/8/8/6Pp/8/8/8/4K2R\nC Kq\nE h6\njN\nz2w",
            "r3k3/8/8/6Pp/8/8/8/4K2R w Kq h6 O2");
        row("z overrules F", "F k7/8/8/8/8/8/8/7K w - -\nz2b\njh\n.\nF k7/8/8/8/8/8/8/6K1 b - -",
            "k7/8/8/8/8/8/8/7K b - - h2 | k7/8/8/8/8/8/8/6K1 b - - o0");
        row("bare FENs share a job", "js\nb6k/8/8/8/8/8/8/K7 w - - 0 1\nk7/8/8/8/8/8/8/7K b",
            "b6k/8/8/8/8/8/8/K7 w - - s0 | k7/8/8/8/8/8/8/7K b - - s0");
        row("lines before each FEN",
            "js\nz2\nk7/8/8/8/8/8/8/7K w\nk7/8/8/8/8/8/8/7K b\njh\nz3\nk7/8/8/8/8/8/8/6K1 w",
            "k7/8/8/8/8/8/8/7K w - - s2 | k7/8/8/8/8/8/8/7K b - - s2 | k7/8/8/8/8/8/8/6K1 w - - h3");
        row("lines after each FEN", "k7/8/8/8/8/8/8/7K w\njs\nk7/8/8/8/8/8/8/7K b\njh",
            "k7/8/8/8/8/8/8/7K w - - s0 | k7/8/8/8/8/8/8/7K b - - h0");
        row("a stray line among FENs", "z2\nk7/8/8/8/8/8/8/7K w\nstray\nk7/8/8/8/8/8/8/7K b",
            "k7/8/8/8/8/8/8/7K w - - o2 | k7/8/8/8/8/8/8/7K b - - o2 | f:3: “stray” is neither a command nor "
            "a piece on a square, such as “wka1”.");
        row("a loss is no problem", "k7/8/8/8/8/8/8/7K w - - bm #-2;",
            "f:1: Here the side to move is the one that is mated, so it has no problem to solve.");
        row("no-break spaces", "k7/8/8/8/8/8/8/7K\u00A0w\u00A0-\u00A0-\u00A0c0\u00A0\"a; dm 2\"; dm 3;",
            "k7/8/8/8/8/8/8/7K w - - o3");
        row("a spreadsheet's quotes", R"("k7/8/8/8/8/8/8/7K w - - c0 ""a; dm 2""";" dm 3";"")",
            "k7/8/8/8/8/8/8/7K w - - o3");
        row("a spreadsheet's quotes on later cells",
            R"(k7/8/8/8/8/8/8/7K w - - bm Kg1;" c0 ""a";" b""";" dm 3";;)", "k7/8/8/8/8/8/8/7K w - - o3");
        row("EPD",
            "% x\nk7/8/8/8/8/8/8/7K w - - dm 3; id \"a;b\";\nk7/8/8/8/8/8/8/7K b - - bm #4; 1'40\" (time);",
            "k7/8/8/8/8/8/8/7K w - - o3 | k7/8/8/8/8/8/8/7K b - - o4");
    }

    void readsEveryKindOfLine() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expected);
        QCOMPARE(read(text), expected);
        const QString windows = QString(text).replace("\n", "\r\n");
        QCOMPARE(read("\xEF\xBB\xBF" + windows.toUtf8()), expected);
        QCOMPARE(read(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(windows)),
                 expected);
    }

    void aBadJobIsNamedAndTheNextIsRead_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("fault");
        const auto row = [](const QString& lines, const char* fault) {
            QTest::newRow(fault) << lines << fault;
        };
        row("wka1", "f:2: Black has no king");
        row("wka1\nbka8\nwra2\nz1w", "f:2: Black is in check");
        row("wka1\nbka8\ncws", "f:2: White’s castling needs its king on e1");
        row("wka1\nbka8\neh5", "f:2: The en passant square is h6");
        row("wka1\nbka1", "f:3: There is a piece on a1");
        row("wka1\nwxb2\nwyb3", "f:3: “wxb2” is neither");
        row("f k7/8/7K", "f:2: The board “k7/8/7K” does not add up");
        row("f k7/8/8/8/8/8/8/6DK", "f:2: The board “k7/8/8/8/8/8/8/6DK” has a letter");
        row("z99999999999w", "f:2: The depth can be at most 127");
        row("jx", "f:2: The job must be");
        row('>' + QString(5000, 'x'), "f:2: The line is longer");
    }

    void aBadJobIsNamedAndTheNextIsRead() {
        QFETCH(const QString, lines);
        QFETCH(const QString, fault);
        const QString result = read(("LE\n" + lines + "\n.\nwka1\nbka8\nz2w\n.").toUtf8());
        QVERIFY2(result.startsWith("k7/8/8/8/8/8/8/K7 w - - o2 | " + fault), qPrintable(result));
    }

    void aJobWithNoEndEndsTheFile() {
        const QByteArray good = "LE\nwka1\nbka8\nz2w\n.\n";
        const QString cause = "The job has more than 10,000 lines, so the rest of the file is not read.";
        QCOMPARE(read(good + QByteArray("> a\n").repeated(10'001) + good),
                 "k7/8/8/8/8/8/8/K7 w - - o2 | f:6: " + cause);
        QCOMPARE(read("wka1\n" + QByteArray("wka1\n").repeated(10'000)),
                 "f:2: There is a piece on a1 already. " + cause);
    }

    void aListEndsAtItsLimits() {
        QVERIFY(read(QByteArray("k7/8/8/8/8/8/8/7K w\n").repeated(ProblemList::maxTasks + 1))
                    .endsWith("f:100001: The file is too long, so it was not read from here on."));
        QBuffer file;
        file.setData(QByteArray("jx\n.\n").repeated(qsizetype{2} * ProblemList::maxFaults));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(readProblemList(file).faults, ProblemList::maxFaults + 1);
    }

    void theFirstRuleThatFitsGivesTheDepth() {
        using enum EpdClaim::Kind;
        const std::vector<std::pair<std::string, EpdClaim>> rules{
            {"ce 32764; dm 7;", {mates, 2}},
            {"ce -32761; dm 7;", {isMated, 3}},
            {"ce 700; dm 4; pv Qa1#;", {mates, 4}},
            {"dm 0; pv 1. Qa1 Kb8 2. Qa7#;", {mates, 2}},
            {"ce 700; pv Kb8 Qa7 Kc8 Qc7#;", {isMated, 2}},
            {"ce 601; pv Qa1;", {mates}},
            {"ce -601", {isMated}},
            {"ce 600;", {either}}};
        for (const auto& [operations, claim] : rules) {
            QVERIFY2(claimOf(readEpd({1, "k7/8/8/8/8/8/8/7K w - - " + operations}).value()) == claim,
                     operations.c_str());
        }
    }
};

CLASSMATE_SUITE(ReadingTest)

} // namespace classmate::test

#include "reading_test.moc"
