#include "core/library/folder_index.h"
#include "core/library/game_store.h"
#include "core/storage/game_file.h"
#include "tests/library/library_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class OwnGamesTest : public QObject {
    Q_OBJECT

    static bool write(LibraryRig& rig, const QString& name, const QByteArray& moves,
                      const QByteArray& moreTags = {}) {
        const QByteArray tags =
            "[White \"" + name.toUtf8() + "\"]\n[WhitePlayedBy \"person\"]\n[BlackPlayedBy \"level:2\"]\n";
        return writeAtomically(rig.games().filePath(name + ".pgn"), tags + moreTags + moves) &&
               writeAtomically(rig.games().filePath(name + ".txt"), "log") && indexFolder(rig.library);
    }

private slots:
    void theIndexFollowsTheFiles() {
        LibraryRig rig;
        QVERIFY(write(rig, "a", "1. e4 *") && write(rig, "b", "1. d4 *"));
        const GameId id = rig.ids({.order = GameFilter::Order::white}).at(0);
        QVERIFY(write(rig, "a", "1. e4 e5 0-1"));
        QCOMPARE(entryOf(rig.library, id).result, Result::blackWins);
        QCOMPARE(rig.whites({.verdict = GameFilter::Verdict::lost, .level = 2}), "a");

        QVERIFY(write(rig, "a", "1. e5 *"));
        QVERIFY(entryOf(rig.library, id).error.contains("illegal move"));
        QVERIFY(rig.games().remove("a.pgn") && indexFolder(rig.library));
        QCOMPARE(rig.whites(), "b");
    }

    void eachProfileSeesItsOwnGamesAndAllImports() {
        LibraryRig rig;
        QVERIFY(write(rig, "a", "1. e4 *") && write(rig, "b", "1. d4 *", "[Profile \"two\"]\n"));
        rig.add("[White \"c\"]\n[Profile \"three\"]\n1. c4 *");
        QCOMPARE(rig.whites(), "a | c");
        QCOMPARE(rig.whites({.profile = "two"}), "b | c");
    }

    void aDeletedGameCanComeBackUntilItIsErased() {
        LibraryRig rig;
        QVERIFY(write(rig, "a", "1. e4 *"));
        rig.add("[White \"b\"]\n1. d4 *");
        const std::vector<GameId> both = rig.ids();
        QVERIFY(eraseGames(rig.library, both) && deleteGames(rig.library, both) && indexFolder(rig.library));
        QCOMPARE(rig.whites(), "");
        QCOMPARE(rig.whites({.shelf = GameFilter::Shelf::bin}), "a | b");
        QVERIFY(rig.games().exists("deleted/a.txt"));

        QVERIFY(write(rig, "a", "1. c4 *") && restoreGames(rig.library, both));
        QCOMPARE(rig.games().entryList({"*.pgn"}), (QStringList{"a.pgn", "a_2.pgn"}));
        QCOMPARE(rig.ids().size(), 3U);

        QVERIFY(deleteGames(rig.library, both) && eraseGames(rig.library, both) && indexFolder(rig.library));
        QVERIFY(rig.ids({.shelf = GameFilter::Shelf::bin}).empty());
        QVERIFY(QDir(rig.games().filePath("deleted")).isEmpty());
        QCOMPARE(rig.ids().size(), 1U);
    }

    void aCopyOfAnotherLearnersGameIsNotTakenForTheirs() {
        LibraryRig rig;
        QVERIFY(write(rig, "a", "1. e4 *"));
        const GameId theirs = rig.ids().at(0);
        const QByteArray copy = contentOfFile(rig.games().filePath("a.pgn"));
        QCOMPARE(rig.add(copy).first, theirs);
        const GameId mine = *rig.add(copy, {.profile = "two"}).first;
        QVERIFY(mine != theirs && rig.comment(*rig.open(mine), "Mine."));
        QCOMPARE(contentOfFile(rig.games().filePath("a.pgn")), copy);
    }

    void aFileOfSeveralGamesIsNeverRewritten() {
        LibraryRig rig;
        QVERIFY(write(rig, "a", "1. e4 *\n1. d4 *"));
        const QByteArray before = contentOfFile(rig.games().filePath("a.pgn"));
        for (const GameId id : rig.ids()) {
            QVERIFY(!deleteGames(rig.library, std::array{id}) && rig.comment(*rig.open(id), "Mine."));
        }
        QCOMPARE(contentOfFile(rig.games().filePath("a.pgn")), before);
        QCOMPARE(rig.ids().size(), 4U);
    }
};

CLASSMATE_SUITE(OwnGamesTest)

} // namespace classmate::test

#include "own_games_test.moc"
