#include "app/solve/chest_moves.h"

#include "core/notation/move_writing.h"

namespace classmate::solve {

std::string ChestNotation::operator()(const Position& position, Move move) const {
    std::string text = toSan(position, move);
    const PieceType type = position.board().typeOn(move.from());
    if (!isShort && !move.castling()) {
        const std::string ending = text.substr(text.rfind(move.to().name()));
        text = (type == PieceType::pawn ? "" : text.substr(0, 1)) + move.from().name() +
               (position.capturedBy(move) ? " x " : " - ") + ending;
    } else if (type == PieceType::pawn) {
        std::erase(text, 'x');
    }
    for (char& letter : text) {
        if (const auto piece = chestPieces.parse<PieceType>(letter, ChestLanguage::english)) {
            letter = chestPieces.letter(indexOf(*piece), language);
        }
    }
    std::ranges::replace(text, '#', '+');
    return text;
}

} // namespace classmate::solve
