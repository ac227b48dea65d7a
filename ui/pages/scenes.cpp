#include "ui/pages/scenes.h"

#include "core/rules/legal_moves.h"
#include "core/rules/refusal.h"
#include "core/wording/scores.h"

namespace classmate {

BoardScene sceneAt(const Game& game, NodeId node) {
    const Position& position = game.position(node);
    BoardScene scene{.board = position.board()};
    if (const Move move = game.move(node); !move.isNull()) {
        scene.lastMove = move.from() | move.to();
    }
    if (position.inCheck()) {
        scene.check = position.board().king(position.sideToMove());
    }
    return scene;
}

MoveOptions moveOptionsFor(const Position& position) {
    const Board& board = position.board();
    MoveOptions options{.movable = board.pieces(position.sideToMove())};
    for (const Move move : legalMoves(position)) {
        options.destinations[move.from()] |= move.to();
        if (position.capturedBy(move)) {
            options.captures[move.from()] |= move.to();
        }
        if (move.promotion()) {
            options.promoting |= move.from();
        }
    }
    const Square king = board.king(position.sideToMove());
    for (const Square rook : board.pieces(position.sideToMove(), PieceType::rook)) {
        if (castlingMeant(position, {king, rook})) {
            options.partners[king] |= rook;
        }
    }
    return options;
}

std::vector<MoveLabel> scoreLabelsFor(const SearchReport& report) {
    std::vector<MoveLabel> labels;
    BySquare<Bitboard> labelled{};
    for (const Line& line : report.lines) {
        // Of four promotions on one square, the best comes first.
        const Move move = line.moves.front();
        if (line.depth > 0 && !labelled[move.from()].contains(move.to())) {
            labelled[move.from()] |= move.to();
            labels.push_back({move.from(), move.to(), scoreText(line.score)});
        }
    }
    return labels;
}

} // namespace classmate
