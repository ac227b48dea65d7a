#include "core/library/own_openings.h"
#include "core/notation/fen.h"
#include "core/notation/move_writing.h"
#include "core/rules/legal_moves.h"
#include "core/rules/random.h"
#include "core/storage/game_file.h"
#include "tests/library/library_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <set>

namespace classmate::test {
namespace {

/// A position as the repetition rule sees it: its FEN without the counters.
QString placementOf(const Position& position) {
    return QString::fromStdString(toFen(position)).section(' ', 0, 3);
}

/// Most moves come from a few, or undo the mover's last one, so that games meet and repeat themselves.
History wanderingGame(Random& dice) {
    static const QStringList starts{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                                    "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
                                    "r3k2r/1P1p2P1/8/2P5/5p2/8/1p2P1p1/R3K2R b KQkq - 0 30",
                                    "8/2pp4/8/KP2P2r/1R2p1pk/8/3P1P2/8 w - - 0 40"};
    History game(positionOf(dice.pick(starts)));
    for (std::size_t plies = dice.below(40); plies > 0; --plies) {
        const MoveList moves = legalMoves(game.current());
        if (moves.empty()) {
            break;
        }
        Move move =
            moves[dice.below(dice.below(5) == 0 ? moves.size() : std::min<std::size_t>(4, moves.size()))];
        if (game.moves().size() >= 2 && dice.below(3) == 0) {
            const Move last = game.moves().rbegin()[1];
            const Move back(last.to(), last.from());
            move = isLegal(game.current(), back) ? back : move;
        }
        game.play(move);
    }
    return game;
}

/// The results of the games after each move, and the half-moves to each game's first visit.
struct PlainCount {
    std::map<std::string, std::multiset<Result>> results;
    std::multiset<int> plies;
};

struct PlainReplay {
    void add(const History& game, Result result) {
        std::set<QString> seen;
        for (std::size_t ply = 0; ply < game.positions().size(); ++ply) {
            const QString placement = placementOf(game.positions()[ply]);
            if (!seen.insert(placement).second) {
                ++repetitions;
                continue;
            }
            counts[placement].plies.insert(static_cast<int>(ply));
            if (ply < game.moves().size()) {
                counts[placement].results[toUci(game.moves()[ply])].insert(result);
            }
            if (ply > 0) {
                waysInto[placement].insert(placementOf(game.positions()[ply - 1]));
            }
        }
    }

    std::map<QString, PlainCount> counts;
    std::map<QString, std::set<QString>> waysInto;
    int repetitions = 0;
};

} // namespace

class PositionsTest : public QObject {
    Q_OBJECT

    std::optional<LibraryRig> rig_;
    PositionIndex index_;

    Exploration explore(const Position& position, const GameScope& scope = {},
                        const LibraryOwner& owner = {}) {
        return indexFolder(rig_->library)
            .and_then([&] { return index_.explore(rig_->library, position, scope, owner); })
            .value();
    }

    /// Each move with its games, White's wins, the draws and Black's wins.
    QString movesAfter(const QString& moves, const GameScope& scope = {}, const LibraryOwner& owner = {}) {
        QStringList lines;
        for (const auto& [move, results] : explore(historyOf(moves).current(), scope, owner).moves) {
            lines << QString::asprintf("%s %d %d %d %d", toUci(move).c_str(), results.games,
                                       results.wins[Color::white], results.draws, results.wins[Color::black]);
        }
        return lines.join(" | ");
    }

    void addPlayed(const QString& name, const QByteArray& pgn) {
        QVERIFY(makeFolder(rig_->games().path()) && writeAtomically(rig_->games().filePath(name), pgn));
    }

    void addOwn(const char* moves, const QStringList& results) {
        for (qsizetype round = 0; round < results.size(); ++round) {
            rig_->add(QString(R"([White "Eva"] [Round "%1"] %2 %3)")
                          .arg(round)
                          .arg(moves, results[round])
                          .toUtf8());
        }
    }

private slots:
    void init() { rig_.emplace(); }

    void theCountsAreThoseOfAPlainReplay() {
        Random dice(2026);
        PlainReplay replay;
        for (int file = 0; file < 3; ++file) {
            QByteArray pgn;
            for (int round = 0; round < 80; ++round) {
                const History line = wanderingGame(dice);
                const auto outcome = automaticOutcome(line);
                Game game(line);
                game.tags().set("Round", std::to_string(file) + '.' + std::to_string(round));
                game.setResult(outcome ? outcome->result : static_cast<Result>(dice.below(4)));
                replay.add(line, game.result());
                pgn += pgnOf(game);
            }
            QCOMPARE(rig_->add(pgn).added, 80);
        }
        QVERIFY(replay.repetitions > 100);
        QVERIFY(std::ranges::count_if(replay.waysInto,
                                      [](const auto& each) { return each.second.size() > 1; }) > 20);

        for (const auto& [placement, expected] : replay.counts) {
            const Exploration found = index_.explore(rig_->library, positionOf(placement), {}, {}).value();
            std::multiset<int> plies;
            for (const Visit& visit : found.visits) {
                plies.insert(visit.ply);
            }
            QVERIFY2(plies == expected.plies && found.moves.size() == expected.results.size(),
                     qPrintable(placement));
            for (const auto& [move, counts] : found.moves) {
                const std::multiset<Result>& results = expected.results.at(toUci(move));
                QVERIFY2(std::cmp_equal(counts.games, results.size()) &&
                             std::cmp_equal(counts.wins[Color::white], results.count(Result::whiteWins)) &&
                             std::cmp_equal(counts.draws, results.count(Result::draw)) &&
                             std::cmp_equal(counts.wins[Color::black], results.count(Result::blackWins)),
                         qPrintable(placement));
            }
        }
    }

    void enPassantMattersOnlyWhereItIsLegal() {
        rig_->add("1. e4 e6 2. d4 d5 1-0\n1. d4 e6 2. e4 c5 0-1\n"
                  "1. e4 e6 2. e5 d5 3. exd6 1-0\n1. e4 d5 2. e5 e6 3. d4 0-1");
        QCOMPARE(movesAfter("e4 e6 d4"), "c7c5 1 0 0 1 | d7d5 1 1 0 0");
        QCOMPARE(movesAfter("e4 e6 e5 d5"), "e5d6 1 1 0 0");
        QCOMPARE(movesAfter("e4 d5 e5 e6"), "d2d4 1 0 0 1");
    }

    void onlyMovesOfMainLinesCount() {
        rig_->add("1. e4 (1. d4) e5 *\n1. e4 -- 2. d4 *\n1. e4 1-0\n"
                  "[FEN \"8/8/8/8/4P3/8/8/8 w - - 0 1\"] {A lone pawn.} *");
        QCOMPARE(movesAfter(""), "e2e4 3 1 0 0");
        QCOMPARE(explore(Position::initial()).visits.size(), 3U);
        QCOMPARE(movesAfter("e4"), "e7e5 1 0 0 0");
        QCOMPARE(explore(historyOf("e4").current()).visits.size(), 3U);
    }

    void eachScopeHasItsOwnGames() {
        rig_->add(
            "[White \"Éva\"] [Black \"Bo\"] 1. e4 1-0\n[White \"Bo\"] [Black \"EVA\"] 1. d4 0-1\n1. c4 *");
        const QByteArray tags = R"([White "Eva"] [WhitePlayedBy "level:2"] [BlackPlayedBy "person"] )";
        addPlayed("mine.pgn", tags + "1. f4 1/2-1/2");
        addPlayed("theirs.pgn", tags + "[Profile \"0123456789ab\"] 1. g4 1-0");
        const LibraryOwner eva{.names = {"eva"}};
        QCOMPARE(movesAfter("", GameScope::ownAs(Color::white), eva), "e2e4 1 1 0 0");
        QCOMPARE(movesAfter("", GameScope::ownAs(Color::black), eva), "d2d4 1 0 0 1 | f2f4 1 0 1 0");
        QCOMPARE(movesAfter("", GameScope::ownAs(Color::black), {"0123456789ab"}), "g2g4 1 1 0 0");
        QCOMPARE(movesAfter("", {GameScope::Kind::collection, "sample.pgn"}),
                 "c2c4 1 0 0 0 | d2d4 1 0 0 1 | e2e4 1 1 0 0");
        QCOMPARE(explore(Position::initial()).visits.size(), 4U);
        QCOMPARE(index_.collections(), QStringList{"sample.pgn"});
    }

    void itFollowsEditsAndTheBin() {
        const std::vector<GameId> ids = rig_->add("1. e4 *\n1. d4 *").newGames;
        QCOMPARE(movesAfter("e4"), "");
        const OpenGames::Document document = rig_->open(ids[0]);
        Game longer = document->game();
        longer.add(longer.last(), moveOf(longer.position(longer.last()), "c5"));
        document->edit(longer, NodeId::start);
        QCOMPARE(movesAfter("e4"), "c7c5 1 0 0 0");
        QVERIFY(deleteGames(rig_->library, {ids.data(), 1}));
        QCOMPARE(movesAfter(""), "d2d4 1 0 0 0");
        QCOMPARE(movesAfter("", {GameScope::Kind::bin}), "e2e4 1 0 0 0");
        QVERIFY(eraseGames(rig_->library, ids));
        QCOMPARE(movesAfter("", {GameScope::Kind::bin}), "");
        QCOMPARE(explore(Position::initial()).visits.at(0).game, ids[1]);
        QVERIFY(QDir(rig_->folder.filePath("collections")).removeRecursively());
        QCOMPARE(movesAfter(""), "");
    }

    void damagedMovesAreReadFromTheFileAgain() {
        rig_->add("1. b3 e5 2. Bb2 1-0");
        QVERIFY(rig_->library.index().run("UPDATE lines SET games = zeroblob(length(games))"));
        QCOMPARE(movesAfter("b3"), "e7e5 1 1 0 0");
    }

    void anIndexWithoutMovesIsMadeAgain() {
        rig_->add("1. g3 1-0");
        QVERIFY(rig_->library.index().runScript("DROP TABLE lines; PRAGMA user_version = 2"));
        const Library reopened(rig_->library.folder());
        QCOMPARE(movesAfter(""), "g2g3 1 1 0 0");
    }

    void theWorstOpeningNeedsEnoughGames() {
        addOwn("1. e4 c5", {"1-0", "0-1", "0-1"});
        addOwn("1. e4 c5 2. c3", {"1/2-1/2", "*"});
        addOwn("1. e4 e6", {"0-1"});
        const auto asWhite = [this] {
            return ownOpeningsIn(rig_->library, {.names = {"Eva"}}).value()[Color::white];
        };
        QVERIFY(!worstAmong(asWhite(), Color::white));

        addOwn("1. e4 c5 2. Nc3", {"0-1"});
        addOwn("1. e4 c6", {"1-0", "1-0", "1-0", "1-0", "0-1", "0-1"});
        const std::vector<OwnOpening> openings = asWhite();
        QCOMPARE(openings.size(), 3U);
        const OwnOpening& worst = openings.at(worstAmong(openings, Color::white).value());
        QCOMPARE(worst.key, "Sicilian Defence");
        QCOMPARE(worst.results.games, 5);
        QCOMPARE(worst.results.scoreOf(Color::white), 0.3);
        QVERIFY(std::ranges::equal(worst.line, historyOf("e4 c5").moves()));
        QVERIFY(!worstAmong({openings.data(), 1}, Color::white));
        QVERIFY(ownOpeningsIn(rig_->library, {.names = {"Eva"}}).value()[Color::black].empty());
    }
};

CLASSMATE_SUITE(PositionsTest)

} // namespace classmate::test

#include "positions_test.moc"
