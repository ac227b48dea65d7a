#include "core/opponents/levels.h"
#include "core/opponents/manners.h"
#include "core/opponents/match.h"
#include "core/opponents/odds.h"
#include "core/opponents/opponent_spec.h"
#include "core/opponents/rated_player.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

#include <set>

namespace classmate::test {

class LevelsTest : public QObject {
    Q_OBJECT

    static Move moveOfLevel(int level, std::uint64_t seed, const History& history) {
        return makeOpponent(OpponentSpec::level(level), seed)->choose(history, std::nullopt, {})->move;
    }

    static int timesInFifty(int level, const History& history, const QString& move) {
        int times = 0;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            times += moveOfLevel(level, seed, history) == moveOf(history.current(), move) ? 1 : 0;
        }
        return times;
    }

private slots:
    void aSpecSurvivesAsText() {
        for (const char* text : {"level:1", "level:12", "greedy", "classic:7", "uci:Stockfish 15.1"}) {
            QCOMPARE(OpponentSpec::parse(text).value().text(), text);
        }
        for (const char* text : {"", "level:", "level:0", "level:13", "level:3x", "classic:8", "uci:", "x"}) {
            QVERIFY2(!OpponentSpec::parse(text), text);
        }
        QCOMPARE(OpponentSpec().text(), "level:3");
    }

    void aChoiceIsLegalAndDependsOnNoEarlierOne() {
        const auto veteran = makeOpponent(OpponentSpec::level(5), 7);
        QVERIFY(holdsForGames(
            [&](const History& history) {
                if (countLegalMoves(history.current()) > 0) {
                    const Move move = veteran->choose(history, std::nullopt, {})->move;
                    RC_ASSERT(isLegal(history.current(), move) && move == moveOfLevel(5, 7, history));
                }
            },
            60));
    }

    void openingsVaryUnlessVarietyIsOff() {
        std::set<std::uint16_t> firstMoves;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            firstMoves.insert(moveOfLevel(6, seed, History()).bits());
        }
        QVERIFY(firstMoves.size() >= 3);
        QCOMPARE(RatedPlayer(1200, std::nullopt).choose(History(), std::nullopt, {})->move,
                 moveOf(Position::initial(), "e4"));
    }

    void higherLevelsLeaveAPoisonedPawnAlone() {
        const History history = historyOf("e4 e5 Qh5 Nc6");
        QVERIFY(timesInFifty(1, history, "Qxe5+") + timesInFifty(1, history, "Qxf7+") >= 3);
        QCOMPARE(timesInFifty(9, history, "Qxe5+") + timesInFifty(9, history, "Qxf7+"), 0);
    }

    /// People of level 6's rating take one about three times in four.
    void aFreeQueenIsTaken() {
        const auto percentAt = [](int level) {
            int times = 0;
            for (const auto& [moves, capture] : {std::pair("e4 e5 Qh5 Nc6 Qxe5+", "Nxe5"),
                                                 {"e4 e5 Nf3 Qg5", "Nxg5"},
                                                 {"e4 e5 Nf3 Qh4", "Nxh4"},
                                                 {"e4 d5 exd5 Qxd5 Nc3 Qe4+", "Nxe4"},
                                                 {"e4 Nf6 Qh5", "Nxh5"}}) {
                times += timesInFifty(level, historyOf(moves), capture);
            }
            return 100 * times / 250;
        };
        QCOMPARE_GE(percentAt(6), 65);
        QCOMPARE_GE(percentAt(10), 95);
    }

    void levelFourMatesALoneKing() {
        const auto attacker = makeOpponent(OpponentSpec::level(4), 1);
        const auto defender = makeOpponent(OpponentSpec::level(9), 1);
        for (const char* fen : {"8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/8/KQ6 w"}) {
            const Duel duel = playDuel(History(positionOf(fen)), {{attacker.get(), defender.get()}}, {});
            QCOMPARE(duel.outcome.ending, Ending::checkmate);
        }
    }

    void aRatingBetweenLevelsPlaysBetweenThem() {
        QCOMPARE(temperamentAt(500).carelessness,
                 (temperamentAt(400).carelessness + temperamentAt(600).carelessness) / 2);
        QCOMPARE(temperamentAt(9999).rigour, temperamentAt(highestRating).rigour);
        QCOMPARE(temperamentAt(-1).sharpness, temperamentAt(lowestRating).sharpness);
    }

    void aStopGivesNoMove() {
        const std::stop_source stop;
        stop.request_stop();
        for (const char* text : {"level:1", "level:11", "level:12", "classic:7"}) {
            const auto opponent = makeOpponent(*OpponentSpec::parse(text), 1);
            QCOMPARE(opponent->choose(History(), std::nullopt, stop.get_token()).error().kind,
                     OpponentFailure::Kind::stopped);
        }
    }

    void answersADrawOffer_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<bool>("accepts");
        QTest::newRow("too early") << "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq" << false;
        QTest::newRow("a queen down") << "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq" << true;
        QTest::newRow("a queen down, to move")
            << "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq" << true;
        QTest::newRow("a rook up") << "r5k1/5ppp/8/8/8/7P/5PP1/6K1 w - - 0 40" << false;
        QTest::newRow("level and late") << "r5k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w - - 0 40" << true;
        QTest::newRow("cannot mate") << "6k1/8/8/8/8/8/P7/6K1 w" << true;
    }

    void answersADrawOffer() {
        QFETCH(const QString, fen);
        QFETCH(const bool, accepts);
        QCOMPARE(makeOpponent({}, 1)->acceptsDraw(History(positionOf(fen)), Color::black, {}), accepts);
    }

    void oddsRemoveOnePiece() {
        QCOMPARE(oddsPosition(Color::black, Odds::none), Position::initial());
        QCOMPARE(oddsPosition(Color::black, Odds::rook),
                 positionOf("1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk"));
        QCOMPARE(oddsPosition(Color::white, Odds::knight),
                 positionOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq"));
        QCOMPARE(oddsPosition(Color::white, Odds::queen),
                 positionOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq"));
    }

    void suggestsALevelOnlyAfterARun() {
        using enum LevelResult::Kind;
        const auto after = [](const std::vector<LevelResult>& games) {
            return suggestLevel(games).value_or(0);
        };
        QCOMPARE(after({{3, lost}, {3, won}, {3, won}, {3, won}}), 4);
        QCOMPARE(after({{3, lost}, {3, lost}, {3, lost}}), 2);
        QCOMPARE(after({{3, won}, {3, won}}), 0);
        QCOMPARE(after({{2, won}, {3, won}, {3, won}}), 0);
        QCOMPARE(after({{3, drawn}, {3, drawn}, {3, drawn}}), 0);
        QCOMPARE(after({{1, lost}, {1, lost}, {1, lost}}), 0);
        QCOMPARE(after({{12, won}, {12, won}, {12, won}}), 0);
    }

    void pausesBrieflyAndNotInTimeTrouble() {
        using namespace std::chrono_literals;
        const History history = historyOf("e4 e5 Nf3 Nc6 Bc4 Bc5");
        const Move move = moveOf(history.current(), "c3");
        const auto pause = pauseBefore(history, move, std::nullopt, 1);
        QVERIFY(pause >= 300ms && pause <= 1400ms);
        QVERIFY(pauseBefore(history, move, ClockState{2s}, 1) <= 20ms);
    }

    void despairsOnlyAfterSeveralLostMoves() {
        const Score lost = Score::centipawns(-1200);
        QVERIFY(isHopeless(std::array{Score(), lost, lost, lost, Score::matedInPlies(8)}));
        QVERIFY(!isHopeless(std::array{lost, Score(), lost, lost, lost}));
        QVERIFY(!isHopeless(std::array{lost}));
    }
};

CLASSMATE_SUITE(LevelsTest)

} // namespace classmate::test

#include "levels_test.moc"
