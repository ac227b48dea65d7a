#include "core/storage/move_text.h"

#include "core/notation/move_lists.h"

namespace classmate {

QString storedMoves(std::span<const Move> moves) {
    return QString::fromStdString(toUciList(moves));
}

std::vector<Move> movesIn(const QString& stored, Position start) {
    return readMoveList(stored.toStdString(), start);
}

} // namespace classmate
