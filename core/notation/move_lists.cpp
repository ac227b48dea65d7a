#include "core/notation/move_lists.h"

#include "core/notation/move_reading.h"
#include "core/notation/move_writing.h"

#include <sstream>

namespace classmate {

std::string toUciList(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) {
        text += (text.empty() ? "" : " ") + toUci(move);
    }
    return text;
}

std::vector<Move> readMoveList(std::string_view text, Position start) {
    std::vector<Move> moves;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        const auto move = readMove(start, word);
        if (!move || move->isNull()) {
            break;
        }
        moves.push_back(*move);
        start.make(*move);
    }
    return moves;
}

} // namespace classmate
