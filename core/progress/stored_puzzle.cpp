#include "core/progress/stored_puzzle.h"

#include "core/notation/fen.h"
#include "core/storage/move_text.h"

#include <QStringList>

namespace classmate {

QVariantList storedPuzzle(const Puzzle& puzzle) {
    QStringList tags;
    for (const std::string& tag : puzzle.tags) {
        tags << QString::fromStdString(tag);
    }
    return {QString::fromStdString(puzzle.id), QString::fromStdString(toFen(puzzle.before)),
            storedMoves(puzzle.moves), puzzle.rating, tags.join(' ')};
}

std::optional<Puzzle> puzzleIn(const QVariantList& row) {
    const auto before = parseFen(row[1].toString().toStdString(), Scrutiny::playable);
    if (!before) {
        return std::nullopt;
    }
    Puzzle puzzle{row[0].toString().toStdString(), *before, movesIn(row[2].toString(), *before),
                  row[3].toInt()};
    if (puzzle.moves.empty() || puzzle.moves.size() % 2 != 0) {
        return std::nullopt;
    }
    for (const QString& tag : row[4].toString().split(' ', Qt::SkipEmptyParts)) {
        puzzle.tags.push_back(tag.toStdString());
    }
    return puzzle;
}

} // namespace classmate
