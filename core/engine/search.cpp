#include "core/engine/search.h"

#include "core/rules/legal_moves.h"

namespace classmate::engine {
namespace {

Bitboard attackedBy(const Board& board, Color side) {
    Bitboard attacked = pawnSetAttacks(side, board.pieces(side, PieceType::pawn));
    for (const Square from : board.pieces(side, PieceType::knight)) {
        attacked |= knightAttacks(from);
    }
    for (const Square from : board.pieces(side) & board.diagonalSliders()) {
        attacked |= bishopAttacks(from, board.occupied());
    }
    for (const Square from : board.pieces(side) & board.straightSliders()) {
        attacked |= rookAttacks(from, board.occupied());
    }
    return attacked | kingAttacks(board.king(side));
}

ByType<Bitboard> checkingSquares(const Board& board, Color defender) {
    const Square king = board.king(defender);
    const Bitboard diagonal = bishopAttacks(king, board.occupied());
    const Bitboard straight = rookAttacks(king, board.occupied());
    return {{pawnAttacks(defender, king), knightAttacks(king), diagonal, straight, diagonal | straight, {}}};
}

} // namespace

Score Search::search(Window window, int depth, bool expectsCutoff) {
    if (depth <= 0) {
        return quiesce(window);
    }
    Node node{path_.position(), window, std::min(depth, maxPly), window.beta - window.alpha > 1,
              expectsCutoff};
    if (const auto score = enter(node)) {
        return *score;
    }
    assess(node);
    frames_[path_.ply() + 1].killer = Move::null();
    if (const auto score = pruneNode(node)) {
        return *score;
    }
    // A position without a move in the table did not matter before, and is slow to search without one.
    if (node.depth >= 4 && node.known.move.isNull() && (node.isPrincipal || expectsCutoff)) {
        --node.depth;
    }
    const Board& board = node.position.board();
    const Color them = opposite(node.position.sideToMove());
    node.context = {
        {earlier(1).sequels, earlier(2).sequels}, attackedBy(board, them), checkingSquares(board, them)};
    return searchMoves(node);
}

Score Search::searchMoves(Node& node) {
    const Position& position = node.position;
    const MoveStatistics& statistics = experience_.moves;
    MovePicker picker(position, statistics, node.context, node.known.move, frame().killer);
    MoveList failed;
    for (Move move = picker.next(); !move.isNull(); move = picker.next()) {
        ++node.moveCount;
        const bool isQuiet = !isNoisy(position, move);
        const Candidate candidate{move, isQuiet,
                                  isQuiet ? statistics.ofQuiet(position, move, node.context)
                                          : statistics.ofNoisy(position, move)};
        if (pruneMove(node, candidate, picker)) {
            continue;
        }
        const Score score = searchMove(node, candidate);
        if (isStopped_) {
            return {};
        }
        noteScore(node, move, score);
        if (score >= node.window.beta) {
            learnFromCutoff(node, failed);
            break;
        }
        failed.add(move);
    }
    if (node.moveCount == 0) {
        return position.inCheck() ? Score::matedInPlies(path_.ply()) : Score();
    }
    remember(node);
    return node.best;
}

/// After the first move, each only has to be shown to be no better, and a late one at less depth.
Score Search::searchMove(const Node& node, const Candidate& candidate) {
    const int depth = node.depth - 1;
    play(candidate.move);
    const Score alpha = node.window.alpha;
    const Window probe = -Window::above(alpha);
    Score score;
    if (node.moveCount > 1 && node.depth > 1) {
        const int reduced = std::clamp(depth - reductionFor(node, candidate), 1, depth);
        score = -search(probe, reduced, true);
        if (score > alpha && reduced < depth) {
            score = -search(probe, depth, !node.expectsCutoff);
        }
    } else if (node.moveCount > 1 || !node.isPrincipal) {
        score = -search(probe, depth, !node.expectsCutoff);
    }
    if (node.isPrincipal && (node.moveCount == 1 || score > alpha)) {
        score = -search(-node.window, depth, false);
    }
    path_.takeBack();
    return score;
}

void Search::learnFromCutoff(const Node& node, const MoveList& failed) {
    const int amount = std::min((280 * node.depth) - 130, 2200);
    const bool isQuiet = !isNoisy(node.position, node.bestMove);
    if (isQuiet) {
        frame().killer = node.bestMove;
    }
    experience_.moves.reward(node.position, node.bestMove, node.context, amount);
    for (const Move move : failed) {
        // That a capture worked says nothing against the quiet moves.
        if (isQuiet || isNoisy(node.position, move)) {
            experience_.moves.reward(node.position, move, node.context, -amount);
        }
    }
}

} // namespace classmate::engine
