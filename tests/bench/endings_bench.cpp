#include "core/endings/syzygy.h"
#include "core/files/ending_files.h"
#include "core/notation/fen.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/endings.h"
#include "tests/support/programs.h"

#include <QLibrary>
#include <QTemporaryDir>

namespace classmate::bench {

namespace {

/// Debian's library, loaded by hand because it and Fathom both have a function named `tb_init`.
class Gaviota {
public:
    explicit Gaviota(const QString& folder) {
        const auto start = reinterpret_cast<char* (*)(int, int, const char**)>(library_.resolve("tb_init"));
        const auto startCache = reinterpret_cast<int (*)(std::size_t, int)>(library_.resolve("tbcache_init"));
        if (start && startCache) {
            constexpr int usualCompression = 4;
            const QByteArray path = QFile::encodeName(folder + '/');
            std::array<const char*, 2> paths{path.constData(), nullptr};
            start(0, usualCompression, paths.data());
            startCache(std::size_t{64} << 20, 0);
            probe_ = reinterpret_cast<Probe>(library_.resolve("tb_probe_hard"));
        }
    }

    [[nodiscard]] std::optional<Score> scoreOf(const Position& position) const {
        constexpr unsigned noSquare = 64;
        ByColor<std::vector<unsigned>> squares;
        ByColor<std::vector<unsigned char>> types;
        for (const Color side : bothColors) {
            for (const Square square : position.board().pieces(side)) {
                squares[side].push_back(square.index());
                types[side].push_back(
                    static_cast<unsigned char>(indexOf(position.board().typeOn(square)) + 1));
            }
            squares[side].push_back(noSquare);
            types[side].push_back(0);
        }
        const unsigned mover = indexOf(position.sideToMove());
        unsigned winner = 0;
        unsigned plies = 0;
        if (!probe_ || probe_(mover, noSquare, 0, squares[Color::white].data(), squares[Color::black].data(),
                              types[Color::white].data(), types[Color::black].data(), &winner, &plies) == 0) {
            return std::nullopt;
        }
        const Score mate = Score::mateInPlies(static_cast<int>(plies));
        if (winner == 0) {
            return Score();
        }
        return winner == mover + 1 ? mate : -mate;
    }

private:
    using Probe = int (*)(unsigned, unsigned, unsigned, const unsigned*, const unsigned*,
                          const unsigned char*, const unsigned char*, unsigned*, unsigned*);

    QLibrary library_{"gaviotatb", 1};
    Probe probe_ = nullptr;
};

QStringList allEndings() {
    const QString pieces = "QRBNP";
    QStringList names;
    for (qsizetype first = 0; first < pieces.size(); ++first) {
        names << QString("K%1vK").arg(pieces[first]);
        for (const QChar second : pieces.mid(first)) {
            names << QString("K%1%2vK").arg(pieces[first]).arg(second)
                  << QString("K%1vK%2").arg(pieces[first]).arg(second);
        }
    }
    return names;
}

struct Comparison {
    int compared = 0;
    int differing = 0;

    void note(bool agrees, const Position& position) {
        ++compared;
        if (!agrees && ++differing <= 5) {
            report("  differs: " + QString::fromStdString(toFen(position)));
        }
    }

    [[nodiscard]] QString text() const {
        return QString("%L1 of %L2 positions differ").arg(differing).arg(compared);
    }
};

/// In a program of its own, with nothing cached.
bool isReadyInTime(const QString& name) {
    Random random(1);
    QByteArray positions;
    for (int sample = 0; sample < 20; ++sample) {
        positions += QByteArray::fromStdString(toFen(test::randomEnding(name, random))) + '\n';
    }
    const QTemporaryDir cache;
    const QStringList figures =
        test::runProgram(test::peerProgram("time"),
                         {"-f", "%e %U %S %M", "env", "XDG_CACHE_HOME=" + cache.path(),
                          test::builtProgram("classmate-cli"), "ending"},
                         positions)
            .errors.split(' ');
    const double seconds = figures.value(0).toDouble();
    const double megabytes = figures.value(3).toDouble() / 1024;
    report(QString::asprintf("  %-6s %5.1f s, %4.1f s of the processor, %3.0f MB", qPrintable(name), seconds,
                             figures.value(1).toDouble() + figures.value(2).toDouble(), megabytes));
    return megabytes > 0 && megabytes <= 500 && seconds <= 20;
}

} // namespace

Verdict benchEndings(const Options& options) {
    if (const auto used = useSyzygyFiles(options.syzygy); !used) {
        return skip(used.error());
    }
    const Gaviota gaviota(options.gaviota.isEmpty() ? "/usr/share/gaviotatb/gtb4" : options.gaviota);
    Comparison withGaviota;
    Comparison withSyzygy;
    Comparison withBestMove;
    bool areInTime = true;
    Random random(1);
    for (const QString& name : allEndings()) {
        areInTime = isReadyInTime(name) && areInTime;
        for (int sample = 0; sample < options.sample.value_or(10'000); ++sample) {
            const Position position = test::randomEnding(name, random);
            withBestMove.note(tableScore(position) == test::scoreByBestMove(position), position);
            if (const auto score = gaviota.scoreOf(position)) {
                withGaviota.note(score == tableScore(position), position);
            }
            if (const auto verdict = syzygyVerdict(position)) {
                withSyzygy.note(verdict->result == tableResult(position), position);
            }
        }
    }
    report("  beside Gaviota's distance to mate: " + withGaviota.text());
    report("  beside Syzygy's result: " + withSyzygy.text());
    report("  beside the table's score of the best move: " + withBestMove.text());
    if (withGaviota.compared + withSyzygy.compared == 0) {
        return skip("there are no Gaviota or Syzygy files");
    }
    return check(areInTime && withGaviota.differing + withSyzygy.differing + withBestMove.differing == 0,
                 "no position differs, and each table is ready within 20 s and 500 MB");
}

} // namespace classmate::bench
