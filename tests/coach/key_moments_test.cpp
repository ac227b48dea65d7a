#include "core/coach/key_moments.h"
#include "core/coach/review.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class KeyMomentsTest : public QObject {
    Q_OBJECT

    using Plies = std::vector<std::size_t>;
    static constexpr Learner beginner = Learner::rated(600);

    static std::vector<Assessment> reviewed(const History& game) {
        return assessGame(game, *analyseGame(game, {.nodes = 4'000}));
    }

    static bool accepts(const QString& fen, const QString& played, const QString& tried) {
        Engine engine;
        const Searches searches(engine, 4'000);
        const History before(positionOf(fen));
        const auto assessed = [&](const QString& move) {
            return assess(searches, before, moveOf(before.current(), move));
        };
        return putsRight(assessed(played), assessed(tried));
    }

private slots:
    void eachSideGetsItsOwnMoments() {
        const auto game = reviewed(historyOf("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"));
        QCOMPARE(keyMomentsOf(game, Color::black, beginner), Plies{5});
        QCOMPARE(keyMomentsOf(game, Color::white, beginner), Plies());
        QCOMPARE(bestMomentOf(game, Color::white, beginner), 6U);
    }

    void theSameMissCountsOnce() {
        const auto game = reviewed(historyOf("e4 e5 Bc4 Nc6 Qf3 a6 a3 h6 h3 a5 b3"));
        QCOMPARE(keyMomentsOf(game, Color::white, beginner).size(), 1U);
    }

    void thereAreNeverMoreThanThree() {
        const auto game =
            reviewed(historyOf("e4 e5 Nf3 Ba3 Nxa3 Qh4 Ng5 Nf6 Nxf7 Nh5 Qxh5 Qxh5 Nxh8 Qe2 Kxe2"));
        QVERIFY(std::ranges::count(game, Grade::blunder, &Assessment::grade) > 3);
        for (const Color side : bothColors) {
            const Plies moments = keyMomentsOf(game, side, Learner::rated(2000));
            QVERIFY(!moments.empty() && moments.size() <= 3 && std::ranges::is_sorted(moments));
        }
    }

    void anyMoveThatIsAboutAsGoodPutsItRight() {
        const QString twoWays = "4k3/pp6/8/3q4/4P3/2N5/PPP5/4K2R w";
        QVERIFY(accepts(twoWays, "a3", "Nxd5"));
        QVERIFY(accepts(twoWays, "a3", "exd5"));
        QVERIFY(!accepts(twoWays, "a3", "b3"));
    }

    void aMissedMateIsPutRightOnlyByAMate() {
        const QString won = "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w";
        QVERIFY(accepts(won, "h3", "Ra8") && accepts(won, "h3", "Rb8"));
        QVERIFY(!accepts(won, "h3", "g3"));
    }
};

CLASSMATE_SUITE(KeyMomentsTest)

} // namespace classmate::test

#include "key_moments_test.moc"
