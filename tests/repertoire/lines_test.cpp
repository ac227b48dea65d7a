#include "core/coach/people.h"
#include "core/repertoire/drill_line.h"
#include "core/repertoire/usual_lines.h"
#include "core/rules/legal_moves.h"
#include "core/storage/game_file.h"
#include "tests/repertoire/repertoire_rig.h"
#include "tests/support/suite.h"

#include <set>

namespace classmate::test {

class LinesTest : public QObject {
    Q_OBJECT

    using Edge = std::pair<std::uint64_t, std::uint16_t>;

    /// With knights and two pawns only, so that many transpose and some run in circles.
    static History randomLine(Random& random) {
        History line;
        for (std::size_t ply = random.below(9); ply > 0; --ply) {
            std::vector<Move> moves;
            for (const Move move : legalMoves(line.current())) {
                if (QStringList{"g1f3", "f3g1", "b1c3", "d2d3", "g8f6", "f6g8", "b8c6", "d7d6"}.contains(
                        QString::fromStdString(toUci(move)))) {
                    moves.push_back(move);
                }
            }
            line.play(random.pick(moves));
        }
        return line;
    }

    static void collect(const std::set<Edge>& edges, const Position& position, std::set<Edge>& reached) {
        for (const Move move : legalMoves(position)) {
            if (const Edge edge(position.hash(), move.bits());
                edges.contains(edge) && reached.insert(edge).second) {
                collect(edges, position.after(move), reached);
            }
        }
    }

    static std::set<Edge> edgesOf(const Repertoire& repertoire) {
        std::set<Edge> edges;
        for (const NodeId stop : repertoire.stops()) {
            const Position& position = repertoire.tree().position(stop);
            for (const Move move : repertoire.movesFrom(position)) {
                edges.emplace(position.hash(), move.bits());
            }
        }
        return edges;
    }

    static QString departureText(const Repertoire& repertoire, const QString& moves) {
        const auto departure = departureOf(repertoire, historyOf(moves));
        return departure ? describe(*departure) : "-";
    }

private slots:
    void anyEditsLeaveJustTheMovesThatCanBeReached() {
        Random random(7);
        for (int round = 0; round < 20; ++round) {
            Repertoire repertoire(Color::white);
            std::set<Edge> model;
            for (int edit = 0; edit < 15; ++edit) {
                const History line = randomLine(random);
                const Game game(line);
                repertoire.merge({&game, 1});
                for (std::size_t ply = 0; ply < line.moves().size(); ++ply) {
                    model.emplace(line.positions()[ply].hash(), line.moves()[ply].bits());
                }
                if (line.lastMove() && random.below(3) == 0) {
                    const std::size_t ply = random.below(line.moves().size());
                    repertoire.remove(*repertoire.nodeOf(line.positions()[ply], line.moves()[ply]));
                    model.erase({line.positions()[ply].hash(), line.moves()[ply].bits()});
                    collect(std::exchange(model, {}), Position::initial(), model);
                }
                QVERIFY(edgesOf(repertoire) == model);
                QCOMPARE(repertoire.size(), model.size());
            }
            const QByteArray pgn = pgnOf(repertoire.tree());
            QCOMPARE(pgnOf(repertoireOf(pgn).tree()), pgn);
        }
    }

    void chaptersMergeWithTheirNotesInAnyOrder() {
        const RepertoireReading reading =
            readingOf("[FEN \"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\"]\n{Open games} "
                      "2. Nf3 *\n\n"
                      "[Event \"b\"]\n1. e4 {Centre. [%cal Gd2d4]} e5 *\n\n"
                      "[Event \"c\"]\n1. e4 {Best by test.} c5 ({Solid:} 1... e6 2. d4) 2. c3 *\n\n"
                      "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Ra7 *\n");
        const Repertoire& repertoire = reading.repertoire;
        QCOMPARE(movesAfter(repertoire, "e4"), "e5 c5 e6");
        QCOMPARE(movesAfter(repertoire, "e4 e5"), "Nf3");
        QCOMPARE(noteAt(repertoire, *repertoire.nodeOf(historyOf("e4"))), "Centre.\nBest by test.");
        QCOMPARE(noteAt(repertoire, *repertoire.nodeOf(historyOf("e4 e5"))), "Open games");
        QCOMPARE(noteAt(repertoire, *repertoire.nodeOf(historyOf("e4 e6"))), "Solid:");
        QVERIFY(pgnOf(repertoire.tree()).contains("[%cal Gd2d4]"));
        QCOMPARE(reading.merge.unconnected, 1);
    }

    void anOwnMoveThatIsMarkedAsAMistakeIsOnlyAWarning() {
        const Repertoire repertoire =
            repertoireOf("1. e4 e5 (1... f5? 2. exf5) 2. Nf3 (2. Ke2? Nf6 3. d3) *");
        QCOMPARE(movesAfter(repertoire, "e4"), "e5 f5");
        QCOMPARE(movesAfter(repertoire, "e4 e5"), "Nf3");
        QCOMPARE(repertoire.stops().size(), 6);
    }

    void aDepartureNamesWhoLeftAndWhere() {
        const Repertoire repertoire = repertoireOf("1. d4 d5 2. Nf3 Nf6 3. Bf4 *");
        QCOMPARE(departureText(repertoire, "d4 d5 c4 e6"),
                 "You left your repertoire with 2. c4. It plays Nf3 there.");
        QCOMPARE(departureText(repertoire, "d4 f5 g3"), "Your opponent left your repertoire with 1... f5.");
        QCOMPARE(departureText(repertoire, "d4 Nf6 Nf3 d5 Bf4 c5"),
                 "Both sides followed your repertoire until its line ended, before 3... c5.");
        QCOMPARE(departureText(repertoire, "d4 d5"), "-");
        QVERIFY(departureOf(repertoire, historyOf("d4 d5 c4 e6"), 2));
        QVERIFY(!departureOf(repertoire, historyOf("d4 d5 c4 e6"), 3));
        QCOMPARE(departureText(Repertoire(Color::white), "d4 d5"), "-");
    }

    void gapsAreWeighedByHowOftenTheyAreMet() {
        const Repertoire repertoire = repertoireOf("1. d4 d5 (1... Nf6 2. Nf3 e6) 2. Nf3 *");
        const auto chanceOf = [](const History& line, Move move) {
            const QHash<QString, double> chances{{"d5", 0.5}, {"Nf6", 0.3}, {"e6", 0.15}, {"h5", 0.004}};
            return chances.value(QString::fromStdString(toSan(line.current(), move)));
        };
        QStringList found;
        for (const Gap& gap : gapsIn(repertoire, chanceOf, [](const Position&, Move) { return false; })) {
            found << plainNameOf(gap.line) + ' ' + QString::number(gap.share);
        }
        // The first comes by two orders of moves.
        QCOMPARE(found, (QStringList{"1. d4 d5 2. Nf3 Nf6 0.3", "1. d4 e6 0.15", "1. d4 d5 2. Nf3 e6 0.075",
                                     "1. d4 Nf6 2. Nf3 e6 0.045"}));
    }

    void repliesComeAsOftenAsPeoplePlayThem() {
        const Repertoire repertoire = repertoireOf("1. e4 e5 (1... d5 2. exd5) (1... c5 2. c3) 2. Nf3 *");
        const History start = historyOf("e4");
        const std::array wanted{historyOf("e4 e5").current(), historyOf("e4 d5").current()};
        const People people(start, 1200);
        const double often = people.chanceOf(moveOf(start.current(), "e5"));
        const double expected = often / (often + people.chanceOf(moveOf(start.current(), "d5")));
        constexpr int draws = 100;
        Random random(1);
        QHash<QString, int> counts;
        for (int draw = 0; draw < draws; ++draw) {
            ++counts[plainNameOf(*lineToOneOf(wanted, repertoire, History(), 1200, random))];
        }
        QCOMPARE(counts["1. e4 e5"] + counts["1. e4 d5"], draws);
        QVERIFY(expected > 0.65 && counts["1. e4 d5"] > 0);
        QVERIFY(std::abs(counts["1. e4 e5"] - (expected * draws)) < 10);
        QVERIFY(!lineToOneOf(wanted, repertoire, historyOf("e4 c5"), 1200, random));
    }

    void theUsualLinesKeepOneOwnMoveAndEveryReply() {
        const std::array games{historyOf("d4 d5"), historyOf("e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4"),
                               historyOf("e4 e5 Nf3 Nc6 Bc4 Bc5 c3 d6 d4"), historyOf("e4 c5 c3 d5")};
        Repertoire repertoire = repertoireOf("1. e4 c5 2. Nf3 *");
        const Game usual = usualLinesIn(games, repertoire);
        repertoire.merge({&usual, 1});
        QCOMPARE(movesAfter(repertoire, "e4 c5"), "Nf3");
        QCOMPARE(movesAfter(repertoire, "e4 e5 Nf3 Nc6 Bc4 Bc5"), "c3");
        QCOMPARE(repertoire.size(), 9);
        const Game fresh = usualLinesIn(games, Repertoire(Color::white));
        QCOMPARE(toUci(fresh.move(*fresh.next(NodeId::start))), "e2e4");
        QVERIFY(!fresh.alternative(*fresh.next(NodeId::start)));
    }
};

CLASSMATE_SUITE(LinesTest)

} // namespace classmate::test

#include "lines_test.moc"
