#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace classmate::bench {

enum class Verdict : std::uint8_t { met, missed, skipped };

struct Options {
    /// Overrides the number of games in each match.
    std::optional<int> games;
    /// How many problems of each list to solve, if not all.
    std::optional<int> sample;
    /// For the levels' dice. They are tuned with seed 1, so that this one is a fair test.
    std::uint64_t seed = 3;
    /// The names of the lessons to check, if not all.
    QStringList lessons;
    /// Paths, or empty.
    QString popeye;
    QString matetrack;
    QString analyses;
    QString gaviota;
    QString syzygy;
};

void report(const QString& line);

/// Reports a target, and whether it was met.
Verdict check(bool met, const QString& target);

/// Reports what is missing.
Verdict skip(const QString& reason);

/// Runs two jobs in turn, so that a busy spell hits both, and gives the fastest time of each in seconds.
std::pair<double, double> race(int rounds, const std::function<void()>& ours,
                               const std::function<void()>& theirs);

} // namespace classmate::bench
