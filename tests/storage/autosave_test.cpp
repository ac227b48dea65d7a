#include "core/storage/autosave.h"
#include "core/storage/file_identity.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace classmate::test {

class AutosaveTest : public QObject {
    Q_OBJECT

    struct Disk {
        QTemporaryDir root;
        Settings settings{root.filePath("settings.ini")};
        Autosave autosave{root.filePath("games"), settings};

        bool save(const QString& moves) {
            return autosave.save(Game(historyOf(moves)), QDateTime({2026, 3, 1}, {9, 30})).has_value();
        }
        [[nodiscard]] QStringList files() const {
            return QDir(root.filePath("games")).entryList(QDir::Files | QDir::Hidden);
        }
    };

    static std::size_t pliesIn(const QString& path) { return readGame(path).value().mainLine().size(); }

private slots:
    void aGameKeepsOnePgnAndOneLog() {
        Disk disk;
        QVERIFY(disk.save("e4") && disk.save("e4 e5"));
        QCOMPARE(disk.files(), (QStringList{"2026-03-01_09-30-00.pgn", "2026-03-01_09-30-00.txt"}));
        QCOMPARE(pliesIn(disk.autosave.path()), 2U);
        QCOMPARE(pliesIn(disk.autosave.path().replace(".pgn", ".txt")), 2U);
    }

    void aGameThatIsOnDiskAlreadyIsNotWrittenAgain() {
        Disk disk;
        QVERIFY(disk.save("e4"));
        const auto before = identityOfFile(logBeside(disk.autosave.path()));
        QVERIFY(disk.save("e4"));
        QVERIFY(identityOfFile(logBeside(disk.autosave.path())) == before);
    }

    void aNewGameInTheSameSecondGetsItsOwnFile() {
        Disk disk;
        QVERIFY(disk.save("e4 e5"));
        const QString first = disk.autosave.path();
        disk.autosave.detach();
        QVERIFY(disk.save("d4"));
        QCOMPARE(disk.files().size(), 4);
        QCOMPARE(pliesIn(first), 2U);
    }

    void whatSomeoneElseWroteIsNotOverwritten() {
        Disk disk;
        QVERIFY(disk.save("e4"));
        const QString first = disk.autosave.path();
        QVERIFY(writeAtomically(first, "1. d4 d5 2. c4 *\n"));
        QVERIFY(disk.save("e4 e5"));
        QCOMPARE(pliesIn(first), 3U);
        QCOMPARE(pliesIn(disk.autosave.path()), 2U);
    }

    void aFileFromElsewhereIsNeverWrittenTo() {
        Disk disk;
        const QString outside = disk.root.filePath("mine.pgn");
        QVERIFY(writeAtomically(outside, "1. e4 *\n"));
        disk.autosave.attach(outside);
        QVERIFY(disk.save("e4 e5"));
        QCOMPARE(pliesIn(outside), 1U);
    }

    void aFileOfSeveralGamesIsNeverWrittenTo() {
        Disk disk;
        const QString both = disk.root.filePath("games/both.pgn");
        QVERIFY(writeAtomically(both, "1. e4 *\n\n1. d4 *\n"));
        disk.autosave.attach(both);
        QVERIFY(disk.save("e4 e5"));
        QVERIFY(readGame(both, 1));
    }

    void theLastFileIsFoundEvenWithoutSettings() {
        Disk disk;
        QVERIFY(disk.save("e4"));
        Settings lost(disk.root.filePath("other.ini"));
        QCOMPARE(Autosave(disk.root.filePath("games"), lost).lastFile(), disk.autosave.path());
        disk.autosave.detach();
        QVERIFY(!disk.autosave.lastFile());
    }

    void aGameOfANewerFormatCountsAsAnotherProgramsGame() {
        Game game;
        game.tags() = tagsFor({}, QDateTime());
        QVERIFY(setupOf(game));
        game.tags().set("ClassmateFormat", "2");
        QVERIFY(!setupOf(game));
    }

    void anEndingThatTheGameContradictsIsNotBelieved() {
        Game game(historyOf("e4 e5"));
        setOutcome(game, Outcome{Result::blackWins, Ending::resignation});
        QCOMPARE(outcomeOf(game).value().ending, Ending::resignation);
        setOutcome(game, Outcome{Result::blackWins, Ending::checkmate});
        QVERIFY(!outcomeOf(game));
    }
};

CLASSMATE_SUITE(AutosaveTest)

} // namespace classmate::test

#include "autosave_test.moc"
