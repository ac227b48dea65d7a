#include "core/coach/comment.h"
#include "core/coach/review.h"
#include "core/notation/fen.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/judged_games.h"
#include "tests/support/programs.h"

#include <QProcess>

namespace classmate::bench {
namespace {

struct GradeAgreement {
    Share caught;
    Share falseAlarms;
    Share proved;
    Share explained;
};

/// The review sees only the moves. The file's scores say what each really gave away.
void compareWithScores(const Game& game, GradeAgreement& agreement) {
    const std::vector<Assessment>& review = reviewOf(game);
    for (std::size_t ply = 0; const NodeId node : game.mainLine()) {
        const Assessment& assessment = review[ply++];
        const auto before = game.notes(*game.parent(node)).score;
        const auto after = game.notes(node).score;
        if (assessment.grade == Grade::blunder) {
            agreement.proved.count(assessment.proof.has_value());
        }
        if (assessment.grade >= Grade::mistake) {
            agreement.explained.count(commentOn(assessment)->hasCause());
        }
        if (!before || !after) {
            continue;
        }
        const double drop = dropOf(assessment.forWhite(*before), assessment.forWhite(*after));
        constexpr int undecided = 400;
        if (drop >= 15 || (drop < 2.5 && std::abs(before->value()) <= undecided)) {
            (drop >= 15 ? agreement.caught : agreement.falseAlarms).count(assessment.grade >= Grade::mistake);
        }
    }
}

void searchEachPosition(const QString& stockfish, const History& history) {
    QProcess process;
    process.start(stockfish, {});
    for (const Position& position : history.positions()) {
        process.write(QByteArray::fromStdString("position fen " + toFen(position) + "\ngo nodes 20000\n"));
        QByteArray output;
        while (!output.contains("bestmove") && process.waitForReadyRead()) {
            output += process.readAll();
        }
    }
    process.write("quit\n");
    process.waitForFinished();
}

} // namespace

Verdict benchGrading(const Options& options) {
    const std::vector<Game> games = heldOutGames("analysed.pgn", options.games);
    if (games.empty()) {
        return skip("../shared/data/lichess/analysed.pgn is absent");
    }
    GradeAgreement agreement;
    for (const Game& game : games) {
        compareWithScores(game, agreement);
    }
    report("  drops of 15 points or more called a mistake or worse: " + agreement.caught.text());
    report("  drops under 2.5 points, within four pawns of level, called so: " +
           agreement.falseAlarms.text());
    report("  our mistakes and blunders with a cause: " + agreement.explained.text());
    report("  our blunders with a proof: " + agreement.proved.text());
    return check(agreement.caught.percent() >= 95 && agreement.falseAlarms.percent() <= 0.5 &&
                     agreement.explained.percent() >= 97 && agreement.proved.percent() >= 88,
                 "at least 95%, at most 0.5%, at least 97%, and at least 88%");
}

Verdict benchReview(const Options& options) {
    const QString stockfish = test::peerProgram("stockfish");
    const std::vector<Game> games = heldOutGames("analysed.pgn", options.games.value_or(6));
    if (stockfish.isEmpty() || games.empty()) {
        return skip("it needs stockfish and ../shared/data/lichess/analysed.pgn");
    }
    double ours = 0;
    double theirs = 0;
    std::size_t plies = 0;
    for (const Game& game : games) {
        const History history = game.historyAt(game.last());
        const auto [own, peer] = race(
            1, [&] { assessGame(history, *analyseGame(history, {})); },
            [&] { searchEachPosition(stockfish, history); });
        ours += own;
        theirs += peer;
        plies += history.moves().size();
    }
    report(QString::asprintf(
        "  %zu games, %zu half-moves, one thread: classmate %.2f s, stockfish %.2f s, %.2f times as long",
        games.size(), plies, ours, theirs, ours / theirs));
    return check(ours <= theirs, "no longer than stockfish at 20,000 nodes a position");
}

} // namespace classmate::bench
