#include "core/notation/fen.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/chess.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace classmate::bench {
namespace {

struct MotifTarget {
    const char* name;
    int recall;
};

constexpr std::array<MotifTarget, 13> motifTargets{{
    {"fork", 90},
    {"pin", 90},
    {"skewer", 90},
    {"discoveredAttack", 90},
    {"doubleCheck", 90},
    {"hangingPiece", 90},
    {"backRankMate", 90},
    {"smotheredMate", 90},
    {"promotion", 90},
    {"trappedPiece", 75},
    {"deflection", 75},
    {"attraction", 75},
    {"capturingDefender", 75},
}};
constexpr int leastPrecision = 60;

struct Agreement {
    int tagged = 0;
    int reported = 0;
    int both = 0;

    void add(bool isTagged, bool isReported) {
        tagged += isTagged ? 1 : 0;
        reported += isReported ? 1 : 0;
        both += isTagged && isReported ? 1 : 0;
    }
    [[nodiscard]] double recall() const { return 100.0 * both / tagged; }
    [[nodiscard]] double precision() const { return 100.0 * both / reported; }
    [[nodiscard]] QString text() const {
        return QString::asprintf("%8d %6.1f%% %6.1f%%", tagged, recall(), precision());
    }
};

/// A puzzle starts after its first move.
QByteArray explainInputFor(const QList<QStringList>& puzzles) {
    QString input;
    for (const QStringList& puzzle : puzzles) {
        const History first = test::historyOf(puzzle[2].section(' ', 0, 0), test::positionOf(puzzle[1]));
        input += QString::fromStdString(toFen(first.current())) + '\t' + puzzle[2].section(' ', 1) + '\n';
    }
    return input.toUtf8();
}

bool meetsMotifTarget(const MotifTarget& target, const QList<QStringList>& puzzles,
                      const QStringList& answers) {
    std::array<Agreement, 2> halves;
    Agreement all;
    for (qsizetype index = 0; index < puzzles.size(); ++index) {
        const bool tagged = puzzles[index][7].split(' ').contains(target.name);
        const bool reported =
            QJsonDocument::fromJson(answers[index].toUtf8())["motifs"].toArray().contains(target.name);
        halves[index % 2].add(tagged, reported);
        all.add(tagged, reported);
    }
    report("  " + QString(target.name).leftJustified(18) + halves[0].text() + halves[1].text() + all.text());
    return all.recall() >= target.recall && all.precision() >= leastPrecision;
}

} // namespace

Verdict benchMotifs(const Options& /*options*/) {
    const QString path = test::sharedPath("lichess/puzzles.csv");
    if (!QFile::exists(path)) {
        return skip("../shared/data/lichess/puzzles.csv is absent");
    }
    const QList<QStringList> puzzles = test::readRows(path, ',').mid(1);
    const QStringList answers = test::runCli({"explain"}, explainInputFor(puzzles)).lines();
    if (answers.size() != puzzles.size()) {
        return check(false, "an answer for each puzzle");
    }
    report("  Each group is the number of tags, the recall and the precision.");
    report(QString::asprintf("  %-18s%24s%24s%24s", "", "tuning half", "other half", "all"));
    const auto met = std::ranges::count_if(
        motifTargets, [&](const MotifTarget& target) { return meetsMotifTarget(target, puzzles, answers); });
    return check(met == std::ssize(motifTargets),
                 "recall of 90%, or 75% for the last four, and precision of 60%");
}

} // namespace classmate::bench
