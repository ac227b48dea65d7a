#include "app/devtools/human/corpus.h"
#include "core/notation/fen.h"
#include "core/notation/move_reading.h"
#include "core/opponents/rated_player.h"
#include "core/uci/external_engine.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"

#include <QFile>

#include <cmath>

namespace classmate::bench {
namespace {

struct RatingBand {
    const char* name;
    int end;
    /// Of people's moves, by the table in the data's README.
    double blunderPercent;
};

constexpr std::array ratingBands{RatingBand{"under 1000", 1000, 21.7}, RatingBand{"1000-1299", 1300, 15.5},
                                 RatingBand{"1300-1599", 1600, 9.9}, RatingBand{"1600-1899", 1900, 6.2},
                                 RatingBand{"1900 up", 9999, 5.4}};

std::size_t bandOf(int rating) {
    return std::ranges::count_if(ratingBands, [&](const RatingBand& band) { return band.end <= rating; });
}

struct Frequency {
    int hits = 0;
    int trials = 0;

    void add(bool isHit) {
        hits += isHit ? 1 : 0;
        ++trials;
    }
    [[nodiscard]] double percent() const { return 100.0 * hits / trials; }
    /// With half the width of the 95% interval.
    [[nodiscard]] QString text() const {
        return QString::asprintf("%.1f%% +/- %.1f", percent(),
                                 1.96 * std::sqrt(percent() * (100 - percent()) / trials));
    }
};

Move moveAtRating(int rating, std::optional<std::uint64_t> seed, const History& history) {
    return RatedPlayer(rating, seed).choose(history, std::nullopt, {})->move;
}

/// Stockfish's best line at depth 8, among those moves or among all.
Line refereesLine(ExternalEngine& referee, const History& history, std::vector<Move> moves = {}) {
    return referee.analyse(history, {.depth = 8, .onlyMoves = std::move(moves)}).value().lines.at(0);
}

bool losesTwoPawns(ExternalEngine& referee, const History& history, const Line& best, Move move) {
    return move != best.moves.front() && best.score - refereesLine(referee, history, {move}).score >= 200;
}

/// The first moves are left out, as they are from human-moves.tsv: all games have them in common.
void forEachTest(const fitting::Corpus& corpus, const fitting::DecisionVisitor& visit) {
    constexpr int firstMove = 5;
    fitting::forEachDecision(corpus.forTest, [&](const History& before, Move played, int rating) {
        if (before.current().moveNumber() >= firstMove) {
            visit(before, played, rating);
        }
    });
}

void reportLikenessOfPeers(const fitting::Corpus& corpus) {
    if (const QString path = test::peerProgram("stockfish"); !path.isEmpty()) {
        ExternalEngine stockfish(path);
        Frequency matches;
        forEachTest(corpus, [&](const History& before, Move played, int /*rating*/) {
            matches.add(stockfish.analyse(History(before.current()), {.depth = 1}).value().bestMove() ==
                        played);
        });
        report("  stockfish at depth 1, in the same positions: " + matches.text());
    }
    report("  Maia-3: 57% as reported, in other positions, and not run here");
}

} // namespace

Verdict benchLikeness(const Options& /*options*/) {
    const auto corpus = fitting::readCorpus(test::sharedPath("lichess/games.pgn"));
    if (!corpus) {
        return skip(corpus.error());
    }
    Frequency alone;
    Frequency inGames;
    std::array<Frequency, ratingBands.size()> byBand;
    forEachTest(*corpus, [&](const History& before, Move played, int rating) {
        const bool matches = moveAtRating(rating, std::nullopt, History(before.current())) == played;
        alone.add(matches);
        byBand[bandOf(rating)].add(matches);
        inGames.add(moveAtRating(rating, std::nullopt, before) == played);
    });
    report(QString("  %1 unforced moves of %2 games that no fit saw")
               .arg(alone.trials)
               .arg(corpus->forTest.size()));
    report("  given the game so far: " + inGames.text());
    report("  given the position alone: " + alone.text());
    for (std::size_t band = 0; band < ratingBands.size(); ++band) {
        report(QString("    %1: %2").arg(ratingBands[band].name, byBand[band].text()));
    }
    reportLikenessOfPeers(*corpus);
    return check(alone.percent() >= 50,
                 "given the position alone, it plays the person's move in at least 50%");
}

Verdict benchBlunders(const Options& options) {
    const QString path = test::sharedPath("lichess/human-moves.tsv");
    if (!QFile::exists(path) || test::peerProgram("stockfish").isEmpty()) {
        return skip("it needs stockfish and " + path);
    }
    ExternalEngine referee(test::peerProgram("stockfish"));
    const int perBand = 10 * options.games.value_or(100);
    std::array<Frequency, ratingBands.size()> ours;
    std::array<Frequency, ratingBands.size()> peoples;
    for (const QStringList& row : test::readTable(path)) {
        const int rating = row[0].toInt();
        const std::size_t band = bandOf(rating);
        const History history(parseFen(row[1].toStdString()).value());
        if (ours[band].trials == perBand) {
            continue;
        }
        if (const Line best = refereesLine(referee, history); std::abs(best.score.value()) <= 500) {
            const Move played = readMove(history.current(), row[2].toStdString()).value();
            const Move chosen = moveAtRating(rating, options.seed, history);
            const bool personErred = losesTwoPawns(referee, history, best, played);
            peoples[band].add(personErred);
            ours[band].add(chosen == played ? personErred : losesTwoPawns(referee, history, best, chosen));
        }
    }
    bool isClose = true;
    for (std::size_t band = 0; band < ratingBands.size(); ++band) {
        report(QString("  %1: classmate %2; people %3 in these %4 positions, and %5% in the README")
                   .arg(ratingBands[band].name, ours[band].text(), peoples[band].text())
                   .arg(ours[band].trials)
                   .arg(ratingBands[band].blunderPercent));
        isClose &= std::abs(ours[band].percent() - ratingBands[band].blunderPercent) <= 4;
    }
    return check(isClose, "within 4 points of people's rate in each band");
}

} // namespace classmate::bench
