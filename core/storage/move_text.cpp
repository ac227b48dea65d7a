#include "core/storage/move_text.h"

#include "core/notation/move_reading.h"
#include "core/notation/move_writing.h"

#include <QStringList>

namespace classmate {

QString storedMoves(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        text += (text.empty() ? "" : " ") + toUci(move);
    }
    return QString::fromStdString(text);
}

std::vector<Move> movesIn(const QString& stored, Position start) {
    std::vector<Move> moves;
    for (const QString& word : stored.split(' ')) {
        const auto move = readMove(start, word.toStdString());
        if (!move || move->isNull()) {
            break;
        }
        moves.push_back(*move);
        start.make(*move);
    }
    return moves;
}

} // namespace classmate
