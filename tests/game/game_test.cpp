#include "core/game/game.h"
#include "core/notation/move_writing.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class GameTest : public QObject {
    Q_OBJECT

    static NodeId add(Game& game, NodeId parent, const QString& san) {
        return game.add(parent, moveOf(game.position(parent), san));
    }

    static std::string mainLineOf(const Game& game) {
        std::string text;
        for (const NodeId id : game.mainLine()) {
            text += toSan(game.position(*game.parent(id)), game.move(id)) + ' ';
        }
        return text;
    }

private slots:
    void aSecondMoveIsAVariationUntilItIsPromoted() {
        Game game(historyOf("e4 e5 Nf3"));
        const NodeId first = game.mainLine()[0];
        const NodeId open = game.mainLine()[1];
        const NodeId french = add(game, first, "e6");
        const NodeId sicilian = add(game, first, "c5");
        QCOMPARE(mainLineOf(game), "e4 e5 Nf3 ");
        QCOMPARE(game.child(first, game.move(sicilian)), sicilian);

        game.promote(sicilian);
        QCOMPARE(mainLineOf(game), "e4 c5 ");
        QCOMPARE(game.alternative(sicilian), open);
        QCOMPARE(game.alternative(open), french);
        QVERIFY(!game.alternative(french));

        game.promote(sicilian);
        QCOMPARE(game.alternative(sicilian), open);
    }

    void historyFollowsThePathToANode() {
        Game game(historyOf("e4 e5"));
        const NodeId reply = add(game, add(game, NodeId::start, "d4"), "Nf6");
        QCOMPARE(game.historyAt(reply).current(), historyOf("d4 Nf6").current());
        QCOMPARE(game.historyAt(reply).moves().size(), 2U);
    }

    void cuttingEndsTheLine() {
        Game game(historyOf("e4 e5 Nf3"));
        game.cutAfter(game.mainLine()[0]);
        QCOMPARE(mainLineOf(game), "e4 ");
    }

    void aTagKeepsItsPlaceWhenItChanges() {
        Tags tags;
        tags.set("White", "You");
        tags.set("Black", "Level 3");
        tags.set("White", "Level 1");
        QCOMPARE(tags.begin()->value, "Level 1");
        tags.remove("White");
        QVERIFY(!tags.find("White"));
        QCOMPARE(tags.find("Black"), "Level 3");
    }
};

CLASSMATE_SUITE(GameTest)

} // namespace classmate::test

#include "game_test.moc"
