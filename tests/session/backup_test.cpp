#include "core/backup/restore.h"
#include "core/backup/zip.h"
#include "core/progress/own_names.h"
#include "core/progress/puzzle_training.h"
#include "core/progress/summary.h"
#include "core/puzzles/built_in.h"
#include "core/repertoire/schedule.h"
#include "core/session/guidance.h"
#include "tests/session/rig/mistakes.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace classmate::test {

class BackupTest : public QObject {
    Q_OBJECT

    static QString typedComment() {
        return QString::fromUtf8(contentOfFile(samplePath("pgn/club/typed-comment.txt"))).trimmed();
    }

    /// Puts something into every table and every kind of folder, and gives the backup's path.
    static QString learnAndBackUp(const SessionRig& rig) {
        rig.profiles().rename("Zoë");
        answerWelcome(rig.session(), Experience::none);
        rig.learner().recordStars("pin/1", 2);
        rig.learner().recordScore("squares", 14);
        recordPuzzleTry(rig.learner(), {.id = "a", .rating = 900}, PuzzleResult::solved);
        recordNewSet(rig.learner(), std::span(builtInPuzzles()).first(2));
        recordSetTry(rig.learner(), *puzzleSetOf(rig.learner()), PuzzleResult::solved,
                     std::chrono::seconds(4));
        recordAnswer(rig.learner(), {Position::initial()}, moveOf(Position::initial(), "e4"), true);
        for (const char* moves : {"e4 e5", "d4"}) {
            rig.startGame();
            rig.type(moves);
        }
        rig.startGame();
        recordReview(rig.learner(),
                     reviewWith(QFileInfo(rig.savedFiles().at(0)).fileName(), march(2), {hungQueen()}));
        rig.learner().add({rig.learner().row(ProgressTable::mistakes, {"older.pgn", 3, 1})});
        claimName(rig.learner(), "zoe2016");
        rig.profiles().setPicture(rig.learner().profile(), 17);
        rig.learner().add(
            {rig.learner().row(ProgressTable::aliases, {"0123456789ab"}),
             rig.learner().row(ProgressTable::classes, {"ba9876543210", "Club", 0}),
             rig.learner().row(ProgressTable::homeworkSet, {"ab", 1, "{}"}),
             rig.learner().row(ProgressTable::homeworkReceived, {"cd", 1, "{}", "2026-03-01"}),
             rig.learner().row(ProgressTable::homeworkTicks, {"cd", 0, "pin/1", 2, "2026-03-01T09:30:00"}),
             rig.learner().row(ProgressTable::classPlaces, {"ef", "01", "23", "", "", ""})});
        rig.session().library().remove({rig.listed().at(0)});
        rig.import("1. a3 *\n1. h3 *");
        rig.session().library().remove({rig.listed().back()});
        rig.openPasted("1. c4 c5 (1... e5) 1-0");
        GameEditor& editor = rig.review().editor();
        editor.setComment(typedComment());
        editor.goTo(*editor.game().alternative(editor.game().last()));
        editor.promoteVariation();
        writeAtomically(rig.path("games/other.pgn"), "[Profile \"other\"]\n1. d4 *\n");
        rig.session().settings().change([](Preferences& preferences) {
            preferences.appearance.look = Look::dark;
            preferences.engines.insert("Mine", {"/opt/mine"});
        });
        return rig.backUp(rig.desk("Zoë.classmate")).contains("has been saved") ? rig.desk("Zoë.classmate")
                                                                                : QString();
    }

    static QJsonObject tablesOf(const SessionRig& rig) {
        QJsonObject tables = toJson(rig.session().data().progress().rowsOf(rig.profiles().current().id));
        tables.remove("profiles");
        return tables;
    }

    static QString edited(const QString& backup, const QByteArray& from, const QByteArray& to) {
        writeZip(backup + ".edited", [&](const AddToZip& add) {
            return readZip(backup, largestFileInBackup, [&](const QString& name, QByteArray content) {
                return add(name.toUtf8().replace(from, to), content.replace(from, to));
            });
        });
        return backup + ".edited";
    }

    static bool isUntouched(const SessionRig& rig) {
        return rig.profiles().all().size() == 1 && rig.learner().history().empty() && rig.listed().empty() &&
               QDir(rig.path()).entryList({"restoring*"}).isEmpty();
    }

private slots:
    void everyGameNoteAndStarComesBack() {
        for (const bool isFirst : {true, false}) {
            const SessionRig home;
            SessionRig school;
            QVERIFY(isFirst || home.profiles().add("Second"));
            QVERIFY(school.restore(learnAndBackUp(home)).contains("“Zoë” has been restored"));
            QVERIFY(school.session().settings().get().appearance.look == Look::dark &&
                    school.session().settings().get().engines.isEmpty());
            school.restart();
            QCOMPARE(school.profiles().current(), home.profiles().current());
            QCOMPARE(tablesOf(school), tablesOf(home));
            QVERIFY(std::ranges::none_of(tablesOf(home),
                                         [](const QJsonValue& rows) { return rows.toArray().isEmpty(); }));
            QCOMPARE(school.texts(), home.texts());
            QCOMPARE(school.texts().size(), 4);
            QCOMPARE(school.texts(GameFilter::Shelf::bin), home.texts(GameFilter::Shelf::bin));
            QCOMPARE(school.texts(GameFilter::Shelf::bin).size(), 2);
            QCOMPARE(school.session().library().choices().collections.size(), 2U);
            QVERIFY(!QFile::exists(school.path("games/other.pgn")));
            school.openPasted("1. c4 c5 1-0");
            QCOMPARE(school.review().editor().comment(), typedComment());
        }
    }

    void restoringBesideTheOriginalOverwritesAndDoublesNothing() {
        const SessionRig home;
        const QString backup = learnAndBackUp(home);
        home.review().editor().setComment(typedComment() + " And more.");
        home.review().close();
        const QByteArrayList before = home.texts();
        const ProgressSummary summary = summaryOf(home.learner());
        QVERIFY(home.restore(backup).contains("“Zoë” has been brought up to date"));
        QCOMPARE(home.profiles().all().size(), 1U);
        QCOMPARE(summaryOf(home.learner()), summary);
        QCOMPARE(home.texts(), before);
    }

    void aProfileWithoutANameGetsNoneFromABackup() {
        const SessionRig home;
        home.learner().recordStars("pin/1", 2);
        std::ignore = home.backUp(home.desk("a"));
        const SessionRig school;
        school.learner().recordStars("pin/1", 1);
        QVERIFY(school.restore(home.desk("a")).contains("“Learner 2”"));
    }

    void aGameThatCannotBeReadIsKeptAndOneThatCannotBeOpenedIsNamed() {
        const SessionRig home;
        const SessionRig school;
        QVERIFY(writeAtomically(home.path("games/mine.pgn"), "1. e5 {my note} *") &&
                QFile::link("gone", home.path("games/orphan.pgn")));
        QVERIFY(home.backUp(home.desk("a")).contains(QRegularExpression("^!.*games/orphan.pgn$")));
        std::ignore = school.restore(home.desk("a"));
        QCOMPARE(contentOfFile(school.path("games/mine.pgn")), "1. e5 {my note} *");
    }

    void noNameInABackupLeadsOutOfTheFolder() {
        const SessionRig home;
        const QString backup = learnAndBackUp(home);
        for (const char* folder : {"../", "games/../../", "collections/../"}) {
            const SessionRig school;
            QVERIFY(school.restore(edited(backup, "games/", folder)).contains("restored"));
            QCOMPARE(QDir(school.desk({})).entryList({"*.pgn"}) + QDir(school.path()).entryList({"*.pgn"}),
                     QStringList());
        }
    }

    void whatHasBeenUnpackedIsFinishedAtTheNextStartAndWhatHasNotIsDropped() {
        const SessionRig home;
        const QString backup = learnAndBackUp(home);
        for (const bool isUnpacked : {true, false}) {
            SessionRig school;
            QVERIFY(unpackBackup(school.session().data().folder(), backup,
                                 ProfilesHere(school.session().data().progress())));
            QVERIFY(isUnpacked || QFile::rename(school.path("restoring"), school.path("restoring.part")));
            school.restart();
            QVERIFY(isUnpacked ? school.texts() == home.texts() && school.trouble().contains("now complete")
                               : isUntouched(school));
        }
    }

    void aRestoreThatIsCutOffWhileItsFilesMoveIsFinished() {
        const SessionRig home;
        SessionRig school;
        QVERIFY(unpackBackup(school.session().data().folder(), learnAndBackUp(home),
                             ProfilesHere(school.session().data().progress())));
        QVERIFY(QFile::rename(school.path("restoring/games"), school.path("games")));
        school.restart();
        QVERIFY(school.texts() == home.texts() && school.learner().stars("pin/1") == 2);
    }

    void aBadBackupIsNamedAndChangesNothing() {
        const SessionRig home;
        SessionRig school;
        const QString backup = learnAndBackUp(home);
        const auto isRefused = [&](const QString& path, const QString& cause) {
            const QString message = school.restore(path);
            return message.startsWith('!') && message.contains(cause) && isUntouched(school);
        };
        QVERIFY(isRefused(edited(backup, "classmate-profile", "shopping-list"), "not a backup"));
        QVERIFY(isRefused(edited(backup, "\"version\": 2\n}", ""), "cut off at line"));
        QVERIFY(isRefused(edited(backup, "\"version\": 2", "\"version\": 3"), "newer Classmate"));
        QVERIFY(isRefused(edited(backup, "\"stars\": 2", R"("stars": "many")"),
                          "stars, row 1: “stars” is missing or wrong"));
        QVERIFY(isRefused(edited(backup, "\"version\"",
                                 R"("more": [0)" + QByteArray(",0").repeated(3'000'000) + R"(], "version")"),
                          "more than"));
        const QByteArray whole = contentOfFile(backup);
        for (const QByteArray& broken :
             {whole.chopped(30), whole.left(whole.size() / 2),
              QByteArray(whole).replace(whole.indexOf("_pasted") + 120, 4, "xxxx")}) {
            QVERIFY(writeAtomically(home.desk("broken"), broken));
            QVERIFY(isRefused(home.desk("broken"), "damaged or cut off"));
        }
    }
};

CLASSMATE_SUITE(BackupTest)

} // namespace classmate::test

#include "backup_test.moc"
