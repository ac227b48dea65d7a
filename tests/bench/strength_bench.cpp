#include "core/opponents/full_strength.h"
#include "core/opponents/match.h"
#include "core/uci/external_engine.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"

namespace classmate::bench {
namespace {

/// Level 12 against an outside engine, each on one thread.
std::optional<MatchScore> playLevelTwelve(const SearchLimits& limits, const EngineProgram& program,
                                          const Options& options) {
    MatchRules rules{.games = options.games.value_or(100)};
    rules.duel.adjudicates = true;
    int forfeits = 0;
    const auto score = playMatch(
        [&limits](std::uint64_t seed) { return std::make_unique<FullStrength>(seed, limits); },
        [&program](std::uint64_t /*seed*/) { return std::make_unique<ExternalEngine>(program); }, rules,
        [&forfeits](int game, const Duel& duel, const MatchScore& soFar) {
            forfeits += duel.failure ? 1 : 0;
            if ((game + 1) % 10 == 0) {
                report(QString::asprintf("  after %d games: %.1f%%", game + 1, 100 * soFar.share()));
            }
        });
    if (!score || forfeits > 0) {
        report(QString("  %1 failed to play").arg(program.path));
        return std::nullopt;
    }
    report(QString::asprintf("  +%d =%d -%d: %.1f%% +/- %.1f", score->count(MatchScore::win),
                             score->count(MatchScore::draw), score->count(MatchScore::loss),
                             100 * score->share(), 100 * score->shareError()));
    if (score->ratingDifference()) {
        report(QString::asprintf("  rating difference %+.0f +/- %.0f", *score->ratingDifference(),
                                 *score->ratingError()));
    }
    return *score;
}

std::optional<MatchScore> playAtEqualTime(EngineProgram program, const Options& options) {
    program.limits.time = std::chrono::milliseconds(100);
    return playLevelTwelve(program.limits, program, options);
}

} // namespace

Verdict benchNodes(const Options& options) {
    EngineProgram stockfish{test::peerProgram("stockfish")};
    if (stockfish.path.isEmpty()) {
        return skip("stockfish is not installed");
    }
    stockfish.limits.nodes = 5'000;
    const auto score = playLevelTwelve({.nodes = 25'000}, stockfish, options);
    return check(score && score->share() >= 0.6, "at least 60% at 25,000 nodes against stockfish at 5,000");
}

Verdict benchStrength(const Options& options) {
    const QString stockfish = test::peerProgram("stockfish");
    if (stockfish.isEmpty()) {
        return skip("stockfish is not installed");
    }
    const auto score =
        playAtEqualTime({stockfish, {}, {{"UCI_LimitStrength", "true"}, {"UCI_Elo", "2850"}}}, options);
    return check(score && score->share() >= 0.5, "at least 50% against stockfish at UCI_Elo 2850");
}

Verdict benchEthereal(const Options& options) {
    const QString ethereal = test::peerProgram("ethereal-chess");
    if (ethereal.isEmpty()) {
        return skip("ethereal-chess is not installed");
    }
    return check(playAtEqualTime({ethereal}, options).has_value(),
                 "the match was played (50% is the long-term aim)");
}

} // namespace classmate::bench
