#include "core/notation/fen.h"
#include "core/notation/move_writing.h"
#include "core/solver/mate_planner.h"
#include "core/solver/prospects.h"
#include "core/solver/standstill.h"
#include "tests/solver/reference/random_problems.h"
#include "tests/support/suite.h"

namespace classmate::test {

/// Long help play is beyond the plain search. But any game that ends in the goal is a solution from each of
/// its positions, and no bound may rule it out.
class HelpBoundsTest : public QObject {
    Q_OBJECT

    static bool isAllowed(solver::Job::Goal goal, const std::vector<Position>& game, int depth,
                          solver::PostAtlas& atlas) {
        const Position& start = game[game.size() - 1 - (2 * static_cast<std::size_t>(depth))];
        const Position& next = game[game.size() - (2 * static_cast<std::size_t>(depth))];
        const Color loser = start.sideToMove();
        std::vector<solver::Finale> finales;
        solver::FinaleFinder(goal, atlas).list(start, depth, game.back().board().king(loser), finales);
        return kingSquaresInReach(finales, solver::Blockers(next, loser, goal, depth - 1)).any() &&
               (goal == solver::Job::Goal::mate ||
                (mayComeToStandstill(start, loser, {depth, depth}, finales, atlas) &&
                 mayComeToStandstill(next, loser, {depth - 1, depth}, finales, atlas)));
    }

    static int rounds() { return std::max(1, qEnvironmentVariableIntValue("CLASSMATE_SOLVER_ROUNDS")); }

    static std::vector<solver::MatePlan> plansFor(const Position& start, int depth) {
        return solver::planMates(start, depth, [](std::size_t) { return true; }).value();
    }

    /// Whether some plan stays open all along the line, and some plan describes its end.
    static bool isPlanned(Position position, std::span<const Move> line,
                          std::span<const solver::MatePlan> plans) {
        solver::Prospects prospects(position, static_cast<int>(line.size() / 2), plans);
        solver::Crew crew(position);
        for (const Move& move : line) {
            const solver::Prospects before = prospects;
            const bool isMate = &move == &line.back();
            if (isMate ? !before.isReady(opposite(position.sideToMove()))
                       : !before.movers(position.sideToMove()).contains(move.from()) ||
                             !prospects.follow(before, position, move)) {
                return false;
            }
            crew.make(position, move);
            position.make(move);
        }
        const Bitboard waiting = crew.unmoved() & (crew.men(Color::white) | crew.men(Color::black));
        return std::ranges::any_of(plans, [&](const solver::MatePlan& plan) {
            return !waiting.intersects(plan.ousted | plan.castlers) &&
                   std::ranges::all_of(plan.placed,
                                       [&](Square man) { return crew.movesLeftFor(man, plan) == 0; });
        });
    }

    /// Counts the helpmates in one, or gives nothing if one of them is not planned.
    static std::optional<int> countPlannedMates(const Position& start) {
        const std::vector<solver::MatePlan> plans = plansFor(start, 1);
        int mates = 0;
        for (const Move help : legalMoves(start)) {
            const Position next = start.after(help);
            for (const Move mate : legalMoves(next)) {
                if (!isReached(solver::Job::Goal::mate, next.after(mate))) {
                    continue;
                }
                if (!isPlanned(start, std::array{help, mate}, plans)) {
                    return std::nullopt;
                }
                ++mates;
            }
        }
        return mates;
    }

    static Move moveBetween(const Position& before, const Position& after) {
        const MoveList moves = legalMoves(before);
        return *std::ranges::find_if(moves, [&](Move move) { return before.after(move) == after; });
    }

private slots:
    void everyMateInOneIsPlanned() {
        Random random(rounds());
        int mates = 0;
        for (int count = 0; count < 6000 * rounds(); ++count) {
            const Position start = randomPosition(random, 3 + (count % 16));
            const std::optional<int> planned = countPlannedMates(start);
            QVERIFY2(planned, toFen(start).c_str());
            mates += *planned;
        }
        QVERIFY(mates > 1000);
    }

    /// In each, a defender would parry the check but for something that chance seldom brings about.
    void rareMatesArePlanned_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::newRow("two lines opened en passant") << "1N6/3p4/4kp2/2n1Pp2/8/1B6/8/K2RR3 b" << "d7d5 e5d6";
        QTest::newRow("a pin") << "6rk/6n1/p7/8/8/8/8/K1BR4 b" << "a6a5 c1b2 a5a4 d1h1";
        QTest::newRow("a screen") << "7k/6pp/p7/8/5B2/8/4r3/1K1R4 b" << "a6a5 f4e5 a5a4 d1d8";
        QTest::newRow("a capture on the way") << "7k/6pp/p7/8/8/8/4r3/1K2R3 b" << "a6a5 e1e2 a5a4 e2e8";
    }

    void rareMatesArePlanned() {
        QFETCH(const QString, fen);
        QFETCH(const QString, moves);
        const Position start = parseFen(fen.toStdString(), Scrutiny::playable).value();
        Position end = start;
        std::vector<Move> line;
        for (const QString& name : moves.split(' ')) {
            const MoveList legal = legalMoves(end);
            const Move* const move =
                std::ranges::find(legal, name.toStdString(), [](Move each) { return toUci(each); });
            QVERIFY(move != legal.end());
            line.push_back(*move);
            end.make(*move);
        }
        QVERIFY(isReached(solver::Job::Goal::mate, end));
        QVERIFY(isPlanned(start, line, plansFor(start, static_cast<int>(line.size() / 2))));
    }

    void theMateOfARealGameIsPlanned() {
        Random random(rounds());
        for (int count = 0; count < 400 * rounds(); ++count) {
            const std::vector<Position> game = randomGameTo(solver::Job::Goal::mate, random, 3 + (count % 7));
            const std::size_t depth = std::min<std::size_t>((game.size() - 1) / 2, count % 8 == 0 ? 3 : 2);
            const std::span<const Position> end = std::span(game).last((2 * depth) + 1);
            std::vector<Move> line;
            for (std::size_t ply = 1; ply < end.size(); ++ply) {
                line.push_back(moveBetween(end[ply - 1], end[ply]));
            }
            QVERIFY2(isPlanned(end.front(), line, plansFor(end.front(), static_cast<int>(depth))),
                     (toFen(end.front()) + " to " + toFen(end.back())).c_str());
        }
    }

    void noBoundRulesOutARealGame() {
        Random random(rounds());
        solver::PostAtlas atlas;
        for (int count = 0; count < 2000 * rounds(); ++count) {
            const auto goal = count % 2 == 0 ? solver::Job::Goal::mate : solver::Job::Goal::stalemate;
            const std::vector<Position> game = randomGameTo(goal, random, 3 + (count % 7));
            for (int depth = 1; 2 * static_cast<std::size_t>(depth) < game.size(); ++depth) {
                QVERIFY2(isAllowed(goal, game, depth, atlas),
                         (toFen(game[game.size() - 1 - (2 * static_cast<std::size_t>(depth))]) + " to " +
                          toFen(game.back()))
                             .c_str());
            }
        }
    }
};

CLASSMATE_SUITE(HelpBoundsTest)

} // namespace classmate::test

#include "help_bounds_test.moc"
