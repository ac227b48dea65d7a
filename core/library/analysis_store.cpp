#include "core/library/analysis_store.h"

#include "core/notation/fen.h"
#include "core/notation/move_reading.h"
#include "core/notation/move_writing.h"

#include <QCryptographicHash>

namespace classmate {
namespace {

QString uciTextOf(std::span<const Move> moves) {
    QStringList words;
    for (const Move move : moves) {
        words << QString::fromStdString(toUci(move));
    }
    return words.join(' ');
}

QByteArray analysisKeyOf(const History& game) {
    const QString text = QString::fromStdString(toFen(game.start())) + ' ' + uciTextOf(game.moves());
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

QString storedTextOf(const Line& line) {
    return QString("%1 %2 %3").arg(line.score.value()).arg(line.depth).arg(uciTextOf(line.moves));
}

std::optional<Line> parseStoredLine(Position position, const QString& text) {
    const QStringList words = text.split(' ');
    bool isNumber = false;
    const int score = words[0].toInt(&isNumber);
    if (words.size() < 3 || !isNumber || score > Score::mateValue || score < -Score::mateValue) {
        return std::nullopt;
    }
    Line line{Score::fromValue(score), words[1].toInt()};
    for (const QString& word : words.mid(2)) {
        const auto move = readMove(position, word.toStdString());
        if (!move || move->isNull()) {
            return std::nullopt;
        }
        line.moves.push_back(*move);
        position.make(*move);
    }
    return line;
}

} // namespace

std::optional<std::vector<MoveAnalysis>> loadAnalysis(Database& database, const History& game) {
    const auto rows = database.select("SELECT moves FROM analyses WHERE line = ?", {analysisKeyOf(game)});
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

Stored saveAnalysis(Database& database, const History& game, std::span<const MoveAnalysis> analysis) {
    QStringList lines;
    for (const MoveAnalysis& move : analysis) {
        lines << storedTextOf(move.best) << storedTextOf(move.played);
    }
    return database.run("INSERT OR REPLACE INTO analyses VALUES (?, ?)",
                        {analysisKeyOf(game), lines.join('\n')});
}

} // namespace classmate
