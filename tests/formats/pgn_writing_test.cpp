#include "core/formats/pgn.h"
#include "tests/formats/reading.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class PgnWritingTest : public QObject {
    Q_OBJECT

private slots:
    void theExportFormatIsStrict() {
        const Game game =
            gamesIn(
                "[Mood \"good\"][White \"Ida\"][ECO \"C20\"]\n{Hi} 1.e4! e5 {[%clk 0:04:56.0]} ({Or} 1...c5 "
                "(1...-- 2.d4)) 2.Sf3 {[%eval 0.3] [%csl Re5]} 2...Nc6 1:0")
                .at(0);
        QCOMPARE(bytesOf(toPgn(game)),
                 "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Ida\"]\n[Black "
                 "\"?\"]\n"
                 "[Result \"1-0\"]\n[ECO \"C20\"]\n[Mood \"good\"]\n\n"
                 "{Hi} 1. e4 $1 e5 {[%clk 0:04:56]} ({Or} 1... c5) (1... -- 2. d4) 2. Nf3 {[%eval\n"
                 "0.30] [%csl Re5]} 2... Nc6 1-0\n\n");
    }

    void textCannotBreakOutOfATagOrAComment() {
        Game game(historyOf("e4 e5"));
        game.tags().set("White", "a\"]\n[FEN \"x\\");
        game.tags().set("My \"tag", "1");
        game.notes(game.last()).comment =
            "} 2. Nf3 1-0\n\n[Event \"B\"]\n[Site \"C\"]\n% {" + std::string(70, 'x') + " %";
        const QByteArray pgn = bytesOf(toPgn(game));
        QCOMPARE(outlineOf(pgn), "e4 e5 *");
        QCOMPARE(gamesIn(pgn).at(0).tags().find("White"), "a\"] [FEN \"x\\");
        QVERIFY(!pgn.contains("\n%"));
    }

    void randomGamesSurviveWithTheirNotes() {
        QVERIFY(holdsForGames([](const History& history) {
            Game game(history);
            for (const NodeId node : game.mainLine()) {
                const int seed = game.move(node).bits();
                game.notes(node) = {.comment = seed % 5 == 0 ? "Très bien (1-0); “yes”" : "",
                                    .glyphs = {static_cast<std::uint8_t>(seed)},
                                    .score = Score::centipawns((seed % 2000) - 1000),
                                    .clock = std::chrono::milliseconds(seed * 250)};
            }
            const Game copy = gamesIn(bytesOf(toPgn(game))).at(0);
            RC_ASSERT(copy.position(copy.last()) == history.current());
            RC_ASSERT(std::ranges::equal(game.mainLine(), copy.mainLine(), [&](NodeId ours, NodeId theirs) {
                return game.notes(ours) == copy.notes(theirs);
            }));
        }));
    }
};

CLASSMATE_SUITE(PgnWritingTest)

} // namespace classmate::test

#include "pgn_writing_test.moc"
