#include "core/library/analysis_store.h"

#include "core/notation/fen.h"
#include "core/storage/move_text.h"

#include <QCryptographicHash>

namespace classmate {
namespace {

QByteArray analysisKeyOf(const History& game, const QString& engine) {
    const QString text = QString::fromStdString(toFen(game.start())) + ' ' + storedMoves(game.moves()) +
                         (engine.isEmpty() ? QString() : '\n' + engine);
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

QString storedTextOf(const Line& line) {
    return QString("%1 %2 %3").arg(line.score.value()).arg(line.depth).arg(storedMoves(line.moves));
}

std::optional<Line> parseStoredLine(const Position& position, const QString& text) {
    const QStringList words = text.split(' ');
    bool isNumber = false;
    const int score = words[0].toInt(&isNumber);
    if (words.size() < 3 || !isNumber || score > Score::mateValue || score < -Score::mateValue) {
        return std::nullopt;
    }
    Line line{Score::fromValue(score), words[1].toInt(), movesIn(text.section(' ', 2), position)};
    return std::ssize(line.moves) == words.size() - 2 ? std::optional(std::move(line)) : std::nullopt;
}

} // namespace

std::optional<std::vector<MoveAnalysis>> loadAnalysis(Database& database, const History& game,
                                                      const QString& engine) {
    const auto rows =
        database.select("SELECT moves FROM analyses WHERE line = ?", {analysisKeyOf(game, engine)});
    if (!rows || rows->empty()) {
        return std::nullopt;
    }
    const QStringList lines = rows->front().front().toString().split('\n');
    if (lines.size() != 2 * std::ssize(game.moves())) {
        return std::nullopt;
    }
    std::vector<MoveAnalysis> analysis;
    for (qsizetype ply = 0; ply < std::ssize(game.moves()); ++ply) {
        const auto best = parseStoredLine(game.positions()[ply], lines[2 * ply]);
        const auto played = parseStoredLine(game.positions()[ply], lines[(2 * ply) + 1]);
        if (!best || !played || played->moves.front() != game.moves()[ply]) {
            return std::nullopt;
        }
        analysis.push_back({*best, *played});
    }
    return analysis;
}

std::optional<std::vector<MoveAnalysis>> analysisOf(Database& database, const History& game,
                                                    const ReviewOptions& options,
                                                    const std::stop_token& stop) {
    if (auto kept = loadAnalysis(database, game)) {
        return kept;
    }
    auto analysis = analyseGame(game, options, stop);
    if (analysis) {
        // If it cannot be kept, it is only made again the next time.
        saveAnalysis(database, game, *analysis);
    }
    return analysis;
}

Stored saveAnalysis(Database& database, const History& game, std::span<const MoveAnalysis> analysis,
                    const QString& engine) {
    QStringList lines;
    for (const MoveAnalysis& move : analysis) {
        lines << storedTextOf(move.best) << storedTextOf(move.played);
    }
    return database.run("INSERT OR REPLACE INTO analyses VALUES (?, ?)",
                        {analysisKeyOf(game, engine), lines.join('\n')});
}

} // namespace classmate
