#include "app/devtools/human/fits.h"
#include "core/human/chances.h"
#include "core/human/glances.h"
#include "core/human/hazards.h"
#include "core/human/judgement.h"
#include "core/human/weights_file.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

#include <cmath>
#include <sstream>

namespace classmate::test {

class HumanModelTest : public QObject {
    Q_OBJECT

    static float chanceOf(const QString& move, const History& history, const human::Observer& observer,
                          const human::Intuition& intuition = human::Intuition::fitted()) {
        Engine engine({.hashMegabytes = 1});
        const human::Sight sight(history, engine);
        const auto found = std::ranges::find(sight.moves(), moveOf(history.current(), move));
        return human::chancesOf(intuition.appeals(sight, observer))[found - sight.moves().begin()];
    }

private slots:
    void theBuiltInFilesFitTheModel() {
        QVERIFY(human::unpackWeights(human::intuitionFile(), human::Intuition().rows()));
        QVERIFY(human::unpackWeights(human::judgementFile(), human::Judgement().rows()));
    }

    void weightsSurviveTheirFile() {
        human::Judgement written{{0.5F, -1.25F, 31.0F}, {-31.0F}};
        const std::string file = human::packWeights(written.rows());
        human::Judgement read;
        QVERIFY(!human::unpackWeights(std::array{std::string_view(file).substr(2)}, read.rows()));
        QVERIFY(human::unpackWeights(std::array{std::string_view(file)}, read.rows()));
        QVERIFY(read.base == written.base && read.bySkill == written.bySkill);
    }

    void theExponentialIsAccurate() {
        for (const float power : {-30.0F, -2.5F, 0.0F, 1.0F, 12.0F}) {
            QVERIFY(std::abs((human::exponential(power) / std::exp(power)) - 1) < 1e-4F);
        }
    }

    void aFractionPicksByChance() {
        const std::array chances{0.25F, 0.0F, 0.7F};
        QCOMPARE(human::indexAt(chances, 0.24), 0);
        QCOMPARE(human::indexAt(chances, 0.25), 2);
        QCOMPARE(human::indexAt(chances, 0.99), 2);
    }

    void hazardsNameTheTwoBestCapturesAndAMate() {
        const human::Hazards fork = human::hazardsOf(positionOf("6k1/5ppp/8/2q5/5n2/3N4/8/R6K w"));
        QCOMPARE(fork.gain, 9);
        QCOMPARE(fork.secondGain, 3);
        QVERIFY(human::hazardsOf(positionOf("6k1/5ppp/8/8/8/8/8/R6K w")).mates);
    }

    void everyCueHasWeights() {
        Engine engine({.hashMegabytes = 1});
        QVERIFY(holdsForGames([&](const History& history) {
            const human::Sight sight(history, engine);
            RC_ASSERT(std::ranges::max(sight.cuesOfPosition()) < human::cue::count);
            for (std::size_t move = 0; move < sight.moves().size(); ++move) {
                RC_ASSERT(std::ranges::max(sight.cuesOfMove(move)) < human::cue::count);
            }
        }));
    }

    void aGlanceSeesAFork() {
        const History history(positionOf("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w"));
        const MoveList legal = legalMoves(history.current());
        const std::vector<Move> moves(legal.begin(), legal.end());
        Engine engine({.hashMegabytes = 1});
        const human::Glances glances = human::glanceAt(engine, history, moves, {});
        const auto lossOf = [&](const char* move) {
            return glances.lossOf(std::ranges::find(moves, moveOf(history.current(), move)) - moves.begin(),
                                  human::Glance::deepest);
        };
        QCOMPARE(lossOf("Nc7+"), 0);
        QVERIFY(lossOf("h3") > 2);
    }

    void passingShowsWhatIsThreatened() {
        const History history = historyOf("e4 e5 Bc4 Nc6 Qh5");
        const MoveList legal = legalMoves(history.current());
        Engine engine({.hashMegabytes = 1});
        const human::Glances glances =
            human::glanceAt(engine, history, std::vector(legal.begin(), legal.end()), {});
        QVERIFY(glances.afterPassing.isMated());
        QVERIFY(!glances.best.back().isMated());
    }

    void aCarelessObserverGetsNothingFromTheEngine() {
        Engine engine({.hashMegabytes = 1});
        const human::Sight sight(historyOf("e4 e5 Qh5 Nc6"), engine);
        human::Intuition changed = human::Intuition::fitted();
        changed.byMeasure = {};
        std::fill(changed.byCue.begin() + human::cue::soundMoves.first,
                  changed.byCue.begin() + human::cue::nextMove.end(), human::Intuition::Wide{});
        const human::Observer careless{.rating = 900, .isCareful = false};
        QVERIFY(changed.appeals(sight, careless) == human::Intuition::fitted().appeals(sight, careless));
        QVERIFY(changed.appeals(sight, {900}) != human::Intuition::fitted().appeals(sight, {900}));
    }

    void aLongBackwardCaptureIsMissedMostByBeginners() {
        const History backward(positionOf("3r1rk1/pB3ppp/1p6/8/4n3/1P5P/P1P2PP1/R4RK1 w - - 2 20"));
        QVERIFY(chanceOf("Bxe4", backward, {2200}) > chanceOf("Bxe4", backward, {900}));
    }

    void aCarelessGlanceMissesThatAPawnIsGuarded() {
        const History history = historyOf("e4 e5 Qh5 Nc6");
        QVERIFY(chanceOf("Qxe5+", history, {.rating = 900, .isCareful = false}) >
                3 * chanceOf("Qxe5+", history, {900}));
    }

    void theFitLearnsWhatEachRatingPlays() {
        fitting::Corpus corpus;
        for (int copy = 0; copy < 256; ++copy) {
            corpus.forIntuition.push_back({historyOf("h4"), {{800, 800}}});
            corpus.forIntuition.push_back({historyOf("c4"), {{2300, 2300}}});
        }
        corpus.forJudgement = {corpus.forIntuition.front()};
        std::ostringstream progress;
        const human::Intuition learnt =
            fitting::fitIntuition(corpus, {.epochs = 40, .rate = 0.01F}, progress);
        QVERIFY(chanceOf("h4", History(), {800}, learnt) > 0.8F);
        QVERIFY(chanceOf("c4", History(), {2300}, learnt) > 0.8F);
    }

    void theFitKeepsWhatOnlyTheGroundingShows() {
        fitting::Corpus corpus;
        corpus.forGrounding.assign(2500, {historyOf("h4 a5"), {{1500, 1500}}});
        corpus.forIntuition = corpus.forJudgement = {{historyOf("h4"), {{1500, 1500}}}};
        std::ostringstream progress;
        const human::Intuition learnt = fitting::fitIntuition(corpus, {.rate = 0.02F}, progress);
        QVERIFY(chanceOf("a5", historyOf("h4"), {1500}, learnt) > 0.8F);
    }

    void theGroundingLeavesOutBulletAndWhatIsSetAside() {
        QTemporaryFile file;
        QVERIFY(file.open());
        for (const auto& [speed, moves] : {std::pair("Bullet", "a3"),
                                           {"Blitz", "b3"},
                                           {"Blitz", "c3"},
                                           {"Classical", "d3"},
                                           {"Blitz", "e3"},
                                           {"Blitz", "f3"}}) {
            file.write(QString("[Event \"Rated %1 game\"] [WhiteElo \"900\"] [BlackElo \"900\"] 1. %2 *\n")
                           .arg(speed, moves)
                           .toUtf8());
        }
        file.close();
        const fitting::Corpus corpus{.forJudgement = {{historyOf("b3")}}, .forTest = {{historyOf("c3")}}};
        const auto games = fitting::readGrounding(file.fileName(), 2, corpus).value();
        QCOMPARE(games.size(), 2U);
        QVERIFY(games[0].history.lastMove() == historyOf("d3").lastMove());
        QVERIFY(games[1].history.lastMove() == historyOf("e3").lastMove());
    }
};

CLASSMATE_SUITE(HumanModelTest)

} // namespace classmate::test

#include "model_test.moc"
