#include "core/notation/move_writing.h"

#include "core/notation/piece_letters.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

namespace classmate {
namespace {

/// As little of the first square as tells the piece from others that can legally go there.
std::string distinguishingText(const Position& position, Move move) {
    const Board& board = position.board();
    const Piece piece = board.pieceOn(move.from());
    const Bitboard twins = board.pieces(piece.color, piece.type) ^ move.from();
    Bitboard rivals;
    for (const Square twin : (twins & attacksOf(piece, move.to(), board.occupied()))) {
        if (isLegal(position, {twin, move.to()})) {
            rivals |= twin;
        }
    }
    if (rivals.empty()) {
        return {};
    }
    if (!rivals.intersects(Bitboard::of(move.from().file()))) {
        return {letterOf(move.from().file())};
    }
    if (!rivals.intersects(Bitboard::of(move.from().rank()))) {
        return {digitOf(move.from().rank())};
    }
    return move.from().name();
}

std::string sanWithoutCheck(const Position& position, Move move) {
    if (const auto castling = move.castling()) {
        return castling->wing == Wing::kingside ? "O-O" : "O-O-O";
    }
    const PieceType type = position.board().typeOn(move.from());
    const bool captures = position.capturedBy(move).has_value();
    std::string san;
    if (type != PieceType::pawn) {
        san = letterOf(type) + distinguishingText(position, move);
    } else if (captures) {
        san += letterOf(move.from().file());
    }
    san += captures ? "x" : "";
    san += move.to().name();
    if (const auto promotion = move.promotion()) {
        san += {'=', letterOf(*promotion)};
    }
    return san;
}

} // namespace

std::string toSan(const Position& position, Move move) {
    if (move.isNull()) {
        return "--";
    }
    std::string san = sanWithoutCheck(position, move);
    if (const Position next = position.after(move); next.inCheck()) {
        san += isCheckmate(next) ? '#' : '+';
    }
    return san;
}

std::string toNumberedSan(const Position& position, Move move) {
    const char* dots = position.sideToMove() == Color::white ? ". " : "... ";
    return std::to_string(position.moveNumber()) + dots + toSan(position, move);
}

std::string toUci(Move move) {
    if (move.isNull()) {
        return "0000";
    }
    std::string text = move.from().name() + move.to().name();
    if (const auto promotion = move.promotion()) {
        text += letterOf(Piece{Color::black, *promotion});
    }
    return text;
}

} // namespace classmate
