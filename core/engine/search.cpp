#include "core/engine/search.h"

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
    frames_[path_.ply() + 2].cutoffs = 0;
    reviseDepth(node);
    if (const auto score = pruneNode(node)) {
        return *score;
    }
    const Board& board = node.position.board();
    const Color them = opposite(node.position.sideToMove());
    node.context = {
        {earlier(1).sequels, earlier(2).sequels}, attackedBy(board, them), board.checkingSquares(them)};
    if (const auto score = weighHashMove(node)) {
        return *score;
    }
    const Score score = searchMoves(node);
    if (!isStopped_ && node.moveCount > 0) {
        remember(node);
    }
    return score;
}

Score Search::searchMoves(Node& node) {
    const Position& position = node.position;
    const MoveStatistics& statistics = experience_.moves;
    MovePicker picker(position, statistics, node.context, node.known.move, frame().killer);
    MoveList failed;
    for (Move move = picker.next(); !move.isNull(); move = picker.next()) {
        if (move == node.excluded) {
            continue;
        }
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
    if (node.moveCount > 0) {
        return node.best;
    }
    if (!node.excluded.isNull()) {
        return node.window.alpha;
    }
    return position.inCheck() ? Score::matedInPlies(path_.ply()) : Score();
}

/// After the first move, each only has to be shown to be no better, and a late one at less depth.
Score Search::searchMove(const Node& node, const Candidate& candidate) {
    int depth = node.depth - 1 + (candidate.move == node.known.move ? node.hashMoveExtension : 0);
    Frame& here = frame();
    play(candidate.move);
    const Score alpha = node.window.alpha;
    const Window probe = -Window::above(alpha);
    Score score;
    if (node.moveCount > 1 && node.depth > 1) {
        const int reduced = std::clamp(depth - reductionFor(node, candidate), 1, depth);
        here.reduction = depth - reduced;
        score = -search(probe, reduced, true);
        here.reduction = 0;
        if (score > alpha && reduced < depth) {
            // A great surprise is checked more deeply, and a slight one less.
            depth += (score > node.best + 25 + depth ? 1 : 0) - (score < node.best + 4 ? 1 : 0);
            score = reduced < depth ? -search(probe, depth, !node.expectsCutoff) : score;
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
    ++frame().cutoffs;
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
