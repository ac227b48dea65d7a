#include "core/classroom/school_class.h"
#include "core/homework/homework_file.h"
#include "core/progress/mistakes.h"
#include "core/storage/game_file.h"
#include "tests/homework/homework_rig.h"
#include "tests/session/rig/long_record.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

namespace classmate::test {

class FilesTest : public QObject {
    Q_OBJECT

    /// Anna has done her homework at home.
    struct Week {
        Week() {
            std::ignore = school.set({gameTask(1), school.ownLesson()});
            homework = school.saveFile();
            home.openAs(homework, ids[0]);
            home.work(3);
            result = home.handIn(school.desk("in"));
        }

        /// The file again with one text replaced, and a checksum that fits.
        [[nodiscard]] static QString forged(QLatin1StringView format, const QString& path,
                                            const QByteArray& from, const QByteArray& to) {
            const QByteArray text =
                QJsonDocument(unsealed(format, path).value()).toJson(QJsonDocument::Compact);
            const QString copy = path + " (forged)";
            if (!text.contains(from) ||
                !writeAtomically(
                    copy,
                    sealed(format, QJsonDocument::fromJson(QByteArray(text).replace(from, to)).object()))) {
                qFatal("The file does not have %s.", from.constData());
            }
            return copy;
        }

        HomeworkRig school;
        HomeworkRig home;
        QStringList ids = school.enrol({"Änna", "Benedikt"});
        QString homework;
        QString result;
    };

private slots:
    void bothSurviveMail() {
        const Week week;
        const auto windows = [](const QString& path) {
            return contentOfFile(path).replace("\n", "\r\n") + "\r\n";
        };
        const std::array<std::function<QByteArray(const QString&)>, 2> changes{
            [&](const QString& path) { return "\xEF\xBB\xBF" + windows(path); },
            [&](const QString& path) -> QByteArray {
                return QStringEncoder(QStringEncoder::Utf16LE,
                                      QStringEncoder::Flag::WriteBom)(QString(windows(path)));
            }};
        for (const auto& change : changes) {
            const QString homework = week.school.desk("week (1).CLASSMATE-HOMEWORK.txt");
            const QString result = week.school.desk("mail/Anna/Anna.classmate-result (1)");
            QVERIFY(writeAtomically(homework, change(week.homework)) &&
                    writeAtomically(result, change(week.result)));
            const HomeworkRig other;
            other.openAs(homework, week.ids[1]);
            QCOMPARE(other.mine().shown()->homework, week.school.teacher().shown());
            QVERIFY(week.school.collect({week.school.desk("mail")}).left.isEmpty());
            QVERIFY(week.school.progressOf(week.ids[0]).isDone());
        }
    }

    void eachFileThatIsLeftIsNamedWithItsCause() {
        const Week week;
        const QByteArray sound = contentOfFile(week.result);
        const auto leftOf = [&](const QByteArray& bytes) {
            const QString path = week.school.desk("odd.classmate-result");
            return writeAtomically(path, bytes) ? week.school.collect({path}).left.join('\n') : "";
        };
        const auto forged = [&](const QByteArray& from, const QByteArray& to) {
            return leftOf(contentOfFile(Week::forged(resultFormat, week.result, from, to)));
        };
        const QString left = "“odd.classmate-result” was left out: %1.";
        const QStringList before = week.school.recordOf(week.ids[0]);
        QCOMPARE(leftOf(sound.left(sound.size() / 2)), left.arg("it is damaged, or has been changed"));
        QCOMPARE(leftOf(QByteArray(sound).replace("\"0-1\"", "\"1-0\"")),
                 left.arg("it is damaged, or has been changed"));
        QCOMPARE(leftOf(QByteArray(sound).replace("\"version\":1", "\"version\":2")),
                 left.arg("it comes from a newer Classmate"));
        QCOMPARE(leftOf(contentOfFile(week.homework)), left.arg("it is another kind of file"));
        QCOMPARE(leftOf({}), left.arg("it is empty or damaged"));
        QCOMPARE(leftOf(sound + QByteArray(largestEnvelope, ' ')), left.arg("it is larger than 2 MB"));
        QCOMPARE(forged(SchoolClass(week.school.profiles()).id().toUtf8(), "0123456789ab"),
                 left.arg("it is for another class, “My class”"));
        QCOMPARE(forged(week.ids[0].toUtf8(), ""), left.arg("“learner” is missing or wrong"));
        QCOMPARE(forged("e2e4", "e2e5"), left.arg("“moves” is missing or wrong"));
        QCOMPARE(forged("\"profiles\":[]", R"("profiles":[{"name":"X","last_used":9,"starting_rating":1}])"),
                 left.arg("“tables” is missing or wrong"));
        QCOMPARE(week.school.recordOf(week.ids[0]), before);

        QVERIFY(week.school.profiles().remove(week.ids[0]));
        QCOMPARE(leftOf(sound), left.arg("Änna is no longer in this class"));
        QCOMPARE(week.school.profiles().all().size(), 2U);
        QVERIFY(week.school.savedFiles().isEmpty() && week.school.recordOf(week.ids[0]).isEmpty());
    }

    void noNameInAFileBecomesAPath() {
        const Week week;
        const QByteArray key = QFileInfo(week.home.savedFiles().front()).fileName().toUtf8();
        QCOMPARE(week.school.collect({Week::forged(resultFormat, week.result, key, "../../out.pgn")})
                     .updated.size(),
                 1);
        QCOMPARE(week.school.savedFiles().size(), 1);
        QVERIFY(!QFile::exists(week.school.desk("out.pgn")) &&
                !week.school.savedFiles().front().endsWith("out.pgn"));

        const HomeworkRig other;
        other.openAs(Week::forged(homeworkFormat, week.homework, "Benedikt", "../../up"), week.ids[1]);
        const QFileInfo result(other.handIn(other.desk("a/b")));
        QVERIFY(result.isFile() && result.path() == other.desk("a/b"));
    }

    void homeworkThatCannotBeDoneIsRefused() {
        const Week week;
        const HomeworkRig other;
        const auto refusalOf = [&](const QByteArray& from, const QByteArray& to) {
            other.session().go(ToFile{Week::forged(homeworkFormat, week.homework, from, to)});
            return other.mine().inbox().message().text.section(": ", 1);
        };
        QCOMPARE(refusalOf("\"level\":1", "\"level\":\"uci:sh\""), "“level” is missing or wrong.");
        QCOMPARE(refusalOf("own-lesson", "lesson"), "it needs a lesson that this Classmate does not have.");
        QCOMPARE(refusalOf("goal: mate", "goal: run"), "its lesson “<b>Back ranks</b>” cannot be read.");
        QVERIFY(!other.mine().isWaiting());
    }

    void aResultHoldsNothingOfOthers() {
        const Week week;
        const HomeworkRig& home = week.home;
        Game game = readGame(home.savedFiles().front()).value();
        game.tags().set("Event", "Benedikt's party");
        game.notes(game.last()).comment = "Benedikt laughed";
        QVERIFY(writeAtomically(home.savedFiles().front(), pgnOf(game)));
        home.learner().recordStars("file:For Benedikt/a/1", 3);
        recordReview(home.learner(), {.key = "Against Benedikt.pgn",
                                      .date = home.learner().today(),
                                      .accuracy = 77,
                                      .result = LevelResult::Kind::won});
        const QString sister = home.enrol({"Clara"}).front();
        home.profiles().recordOf(sister).recordStars("claras/1", 3);

        const QByteArray bytes = contentOfFile(home.handIn(home.desk("out")));
        QVERIFY(bytes.contains("e2e4") && bytes.contains("\"accuracy\":77"));
        for (const QString& secret : QStringList{"Benedikt", "Clara", "claras", sister, week.ids[1],
                                                 home.desk({}), week.school.desk({}), "settings"}) {
            QVERIFY2(!bytes.contains(secret.toUtf8()), qPrintable(secret));
        }
    }

    void aLongRecordGivesASmallResult() {
        const Week week;
        recordLongPractice(week.home.learner());
        const QString path = week.home.handIn(week.home.desk("out"));
        QCOMPARE_LT(QFileInfo(path).size(), 300'000);
        QCOMPARE(week.school.collect({path}).updated.size(), 1);
        QCOMPARE(week.school.collect({path}).known.size(), 1);
    }
};

CLASSMATE_SUITE(FilesTest)

} // namespace classmate::test

#include "files_test.moc"
