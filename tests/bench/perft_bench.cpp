#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"

namespace classmate::bench {
namespace {

struct PerftRace {
    double ourSeconds;
    double theirSeconds;
    bool countsAgree;
};

PerftRace racePerft(const QString& stockfish, const QString& fen, int depth) {
    const QString commands = QString("position fen %1\ngo perft %2\nquit\n").arg(fen).arg(depth);
    QStringList ourLines;
    QString theirOutput;
    const auto [ours, theirs] = race(
        5, [&] { ourLines = test::runCli({"perft", QString::number(depth), "--fen", fen}).lines(); },
        [&] { theirOutput = test::runProgram(stockfish, {}, commands.toUtf8()).output; });
    return {ours, theirs,
            !ourLines.isEmpty() && theirOutput.contains("Nodes searched: " + ourLines.last() + '\n')};
}

bool isFasterAtPerft(const QString& stockfish, const char* name, const QString& fen, int depth) {
    // Stockfish loads its network first, which is no part of counting moves.
    const PerftRace startUp = racePerft(stockfish, fen, 1);
    const PerftRace whole = racePerft(stockfish, fen, depth);
    const double ours = whole.ourSeconds - startUp.ourSeconds;
    const double theirs = whole.theirSeconds - startUp.theirSeconds;
    report(QString::asprintf("  %s, depth %d: classmate %.3f s, stockfish %.3f s, %.2f times its speed%s",
                             name, depth, ours, theirs, theirs / ours,
                             whole.countsAgree ? "" : ", but the counts differ"));
    return whole.countsAgree && ours * 1.5 <= theirs;
}

} // namespace

Verdict benchPerft(const Options& /*options*/) {
    const QString stockfish = test::peerProgram("stockfish");
    if (stockfish.isEmpty()) {
        return skip("stockfish is not installed");
    }
    const bool opening =
        isFasterAtPerft(stockfish, "start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6);
    const bool middlegame = isFasterAtPerft(
        stockfish, "Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5);
    return check(opening && middlegame, "the same counts as stockfish, at 1.5 times its speed or better");
}

} // namespace classmate::bench
