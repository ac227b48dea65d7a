#include "core/opponents/greedy.h"
#include "core/opponents/match.h"
#include "core/opponents/random_mover.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <thread>

namespace classmate::test {

class MatchTest : public QObject {
    Q_OBJECT

    /// Moves at random, and claims whatever it is told to.
    struct Puppet : RandomMover {
        Puppet() : RandomMover(1) {}

        ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                            std::stop_token stop) override {
            std::this_thread::sleep_for(delay);
            const Move move = RandomMover::choose(history, clock, stop)->move;
            return crashes ? ChoiceResult(failure(OpponentFailure::Kind::crashed)) : Choice{move, score};
        }

        std::optional<Score> score;
        std::chrono::milliseconds delay{};
        bool crashes = false;
    };

    static std::map<int, std::vector<Move>> gamesOf(int concurrency) {
        std::map<int, std::vector<Move>> games;
        playMatch([](std::uint64_t seed) { return std::make_unique<Greedy>(seed); },
                  [](std::uint64_t seed) { return std::make_unique<RandomMover>(seed); },
                  {.games = 6, .concurrency = concurrency},
                  [&](int game, const Duel& duel, const MatchScore&) {
                      games[game].assign(duel.history.moves().begin(), duel.history.moves().end());
                  })
            .value();
        return games;
    }

private slots:
    void pairsShareAnOpeningWhateverTheConcurrency() {
        const auto games = gamesOf(1);
        const auto opening = [&](int game) {
            return std::vector(games.at(game).begin(), games.at(game).begin() + 8);
        };
        QCOMPARE(games.size(), 6);
        QVERIFY(opening(0) == opening(1) && opening(2) == opening(3) && opening(0) != opening(2));
        QVERIFY(gamesOf(3) == games);
    }

    void theFirstEntrantIsCreditedWithEitherColour() {
        const auto score = playMatch([](std::uint64_t seed) { return std::make_unique<RandomMover>(seed); },
                                     [](std::uint64_t) {
                                         auto puppet = std::make_unique<Puppet>();
                                         puppet->crashes = true;
                                         return puppet;
                                     },
                                     {.games = 4, .openingPlies = 0});
        QCOMPARE(score->count(MatchScore::win), 4);
        QVERIFY(!score->ratingDifference());
    }

    void aSlowPlayerLosesOnTime() {
        using namespace std::chrono_literals;
        Puppet slow;
        slow.delay = 30ms;
        const Duel duel = playDuel(History(), {{&slow, &slow}}, {.clock = ClockState{10ms}});
        QCOMPARE(duel.outcome, (Outcome{Result::blackWins, Ending::timeout}));
    }

    void adjudicationNeedsBothSidesToAgree() {
        Puppet white;
        Puppet black;
        white.score = black.score = Score::centipawns(-900);
        QVERIFY(playDuel(History(), {{&white, &black}}, {.adjudicates = true}).outcome.ending !=
                Ending::resignation);
        black.score = Score::centipawns(900);
        QCOMPARE(playDuel(History(), {{&white, &black}}, {.adjudicates = true}).outcome,
                 (Outcome{Result::blackWins, Ending::resignation}));
    }

    void threeQuartersIs191Points() {
        MatchScore score;
        for (int game = 0; game < 100; ++game) {
            const auto decided = game < 24 ? MatchScore::loss : MatchScore::win;
            score.add(game, game / 2 == 12 ? MatchScore::draw : decided);
        }
        QCOMPARE(score.share(), 0.75);
        QCOMPARE(qRound(*score.ratingDifference()), 191);
        // Fifty pairs with a spread of 0.427 each: 1.96 * 0.427 / sqrt(50).
        QCOMPARE(qRound(100 * score.shareError()), 12);
        QCOMPARE(qRound(*score.ratingError() / 10), 11);
    }
};

CLASSMATE_SUITE(MatchTest)

} // namespace classmate::test

#include "match_test.moc"
