#include "core/opponents/full_strength.h"
#include "core/opponents/match.h"
#include "core/opponents/opponent_spec.h"
#include "core/opponents/random_mover.h"
#include "core/uci/external_engine.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"

#include <QElapsedTimer>

#include <numeric>

namespace classmate::bench {
namespace {

Entrant builtInEntrant(const OpponentSpec& spec) {
    return [spec](std::uint64_t seed) { return makeOpponent(spec, seed); };
}

Entrant levelEntrant(int level) {
    return builtInEntrant(OpponentSpec::level(level));
}

/// Games are played from the first move to the end, because a level may well spoil a won position.
double percentScored(const QString& names, const Entrant& first, const Entrant& second, int games,
                     std::uint64_t seed) {
    const MatchScore score =
        playMatch(first, second, {.games = games, .seed = seed, .openingPlies = 0}).value();
    QString line = QString::asprintf("  %s: %.1f%% +/- %.1f in %d games, %d drawn", qPrintable(names),
                                     100 * score.share(), 100 * score.shareError(), games,
                                     score.count(MatchScore::draw));
    if (score.ratingDifference()) {
        line += QString::asprintf(", %+.0f +/- %.0f Elo", *score.ratingDifference(), *score.ratingError());
    }
    report(line);
    return 100 * score.share();
}

/// White is to move, with a king and that piece against a king.
Position randomEndgame(PieceType type, Random& random) {
    while (true) {
        Setup setup;
        for (const Piece piece : {Piece{Color::white, PieceType::king}, Piece{Color::white, type},
                                  Piece{Color::black, PieceType::king}}) {
            if (const Square square = Square::fromIndex(static_cast<int>(random.below(64)));
                !setup.board.at(square)) {
                setup.board.put(square, piece);
            }
        }
        if (const auto position = Position::from(setup); position && setup.board.occupied().count() == 3) {
            return *position;
        }
    }
}

bool matesLoneKing(int level, PieceType type, Opponent& defender) {
    constexpr int tries = 20;
    Random random(level);
    int mates = 0;
    int longest = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const auto attacker = makeOpponent(OpponentSpec::level(level), random.next());
        const Duel duel = playDuel(History(randomEndgame(type, random)), {{attacker.get(), &defender}}, {});
        mates += duel.outcome.ending == Ending::checkmate ? 1 : 0;
        longest = std::max(longest, duel.history.current().moveNumber());
    }
    report(QString::asprintf("  level %d, %s: %d of %d, the longest in %d moves", level,
                             type == PieceType::queen ? "queen" : "rook", mates, tries, longest));
    return mates >= tries - 1;
}

/// Prints the mean and the longest, in milliseconds, over every `stride`th position of the games.
double slowestChoice(const OpponentSpec& spec, std::span<const History> games, std::size_t stride) {
    const std::unique_ptr<Opponent> opponent = makeOpponent(spec, 1);
    std::vector<double> times;
    for (History history : games) {
        while (history.lastMove()) {
            history.takeBack();
            if (history.moves().size() % stride == 0) {
                QElapsedTimer timer;
                timer.start();
                opponent->choose(history, std::nullopt, {}).value();
                times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
        }
    }
    report(QString::asprintf("  %s: mean %.1f ms, longest %.1f ms, in %zu positions", spec.text().c_str(),
                             std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()),
                             std::ranges::max(times), times.size()));
    return std::ranges::max(times);
}

} // namespace

Verdict benchLadder(const Options& options) {
    const int games = options.games.value_or(100);
    const Entrant random = [](std::uint64_t seed) { return std::make_unique<RandomMover>(seed); };
    const Entrant greedy = builtInEntrant(OpponentSpec::greedy());
    bool isInOrder =
        percentScored("level 1 against random moves", levelEntrant(1), random, games, options.seed) > 50;
    isInOrder &= percentScored("Greedy against level 1", greedy, levelEntrant(1), games, options.seed) > 50;
    for (int level = 2; level < highestLevel; ++level) {
        const double percent =
            percentScored(QString("level %1 against %2").arg(level).arg(level - 1), levelEntrant(level),
                          levelEntrant(level - 1), games, options.seed);
        isInOrder &= percent >= 60 && percent <= 90;
    }
    const Entrant hurried = [](std::uint64_t seed) {
        return std::make_unique<FullStrength>(seed, SearchLimits{.nodes = 50'000});
    };
    isInOrder &= percentScored("level 12, held to 50,000 nodes, against 11", hurried,
                               levelEntrant(highestLevel - 1), std::max(2, games / 5), options.seed) > 50;
    return check(isInOrder, "levels 2 to 11 score 60 to 90% against the one below, and the others win");
}

Verdict benchLoneKing(const Options& /*options*/) {
    const QString stockfish = test::peerProgram("stockfish");
    if (stockfish.isEmpty()) {
        return skip("stockfish is not installed");
    }
    ExternalEngine defender(EngineProgram{.path = stockfish, .limits = {.nodes = 10'000}});
    bool finishes = true;
    for (int level = 4; level <= highestLevel; ++level) {
        finishes &= matesLoneKing(level, PieceType::queen, defender);
        finishes &= matesLoneKing(level, PieceType::rook, defender);
    }
    return check(finishes, "from level 4 up, mate in at least 19 of 20");
}

Verdict benchThinking(const Options& /*options*/) {
    std::vector<History> games;
    playMatch(levelEntrant(8), levelEntrant(4), {.games = 3}, [&](int, const Duel& duel, const MatchScore&) {
        games.push_back(duel.history);
    }).value();
    double slowest = 0;
    for (int level = lowestLevel; level <= 10; ++level) {
        slowest = std::max(slowest, slowestChoice(OpponentSpec::level(level), games, 1));
    }
    slowestChoice(OpponentSpec::level(11), games, 5);
    slowestChoice(OpponentSpec::level(12), games, 40);
    slowestChoice(OpponentSpec::classic(OpponentSpec::maxClassicDepth), games, 40);
    return check(slowest <= 100, "levels 1 to 10 choose within 100 ms");
}

} // namespace classmate::bench
