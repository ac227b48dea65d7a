#include "core/engine/search.h"

namespace classmate::engine {
namespace {

MoveStatistics::Context contextOf(const Position& position,
                                  std::array<MoveStatistics::ByArrival*, 2> sequels) {
    const Board& board = position.board();
    const Color them = opposite(position.sideToMove());
    MoveStatistics::Context context{.sequels = sequels, .checking = board.checkingSquares(them)};
    Bitboard& attacked = context.attacked;
    attacked = pawnSetAttacks(them, board.pieces(them, PieceType::pawn));
    context.perilous[PieceType::knight] = context.perilous[PieceType::bishop] = attacked;
    for (const Square from : board.pieces(them, PieceType::knight)) {
        attacked |= knightAttacks(from);
    }
    for (const Square from : board.pieces(them, PieceType::bishop)) {
        attacked |= bishopAttacks(from, board.occupied());
    }
    context.perilous[PieceType::rook] = attacked;
    for (const Square from : board.pieces(them, PieceType::rook)) {
        attacked |= rookAttacks(from, board.occupied());
    }
    context.perilous[PieceType::queen] = attacked;
    for (const Square from : board.pieces(them, PieceType::queen)) {
        attacked |= bishopAttacks(from, board.occupied()) | rookAttacks(from, board.occupied());
    }
    attacked |= kingAttacks(board.king(them));
    return context;
}

/// What a move is rewarded with for refuting the one before it, at that depth.
int rewardAt(int depth) {
    return std::min((280 * depth) - 130, 2200);
}

} // namespace

// Its many small steps would pass their results through memory, which costs a twentieth of the speed.
[[gnu::flatten]] Score Search::search(Window window, int depth, bool expectsCutoff) {
    if (depth <= 0) {
        return quiesce(window);
    }
    Node node{path_.position(), window, std::min(depth, maxPly), window.beta - window.alpha > 1,
              expectsCutoff};
    if (const auto score = enter(node)) {
        return *score;
    }
    assess(node);
    if (!node.isKnown && !node.position.inCheck()) {
        // Most visits end early, and the next need not evaluate again.
        table_.store(node.position.hash(), path_.ply(),
                     {.evaluation = node.rawEvaluation, .wasPrincipal = node.isPrincipal});
    }
    frames_[path_.ply() + 1].killer = Move::null();
    frames_[path_.ply() + 2].cutoffs = 0;
    reviseDepth(node);
    if (const auto score = pruneNode(node)) {
        return *score;
    }
    frame().context = contextOf(node.position, {earlier(1).sequels, earlier(2).sequels});
    if (const auto score = tryWinningCaptures(node)) {
        return *score;
    }
    if (const auto score = weighHashMove(node)) {
        return *score;
    }
    const Score score = searchMoves(node);
    if (!isStopped_ && node.moveCount > 0) {
        remember(node);
        // Nothing answers the move that led here.
        if (const Frame& before = earlier(1); node.bestMove.isNull() && before.isQuiet) {
            experience_.moves.reward(path_.previous(), before.move, before.context, rewardAt(node.depth) / 2);
        }
    }
    return score;
}

Score Search::searchMoves(Node& node) {
    const Position& position = node.position;
    const MoveStatistics& statistics = experience_.moves;
    MovePicker picker(position, statistics, context(), node.known.move, frame().killer);
    MoveList failed;
    for (Move move = picker.next(); !move.isNull(); move = picker.next()) {
        if (move == node.excluded) {
            continue;
        }
        table_.prefetch(path_.likelyHashAfter(move));
        ++node.moveCount;
        const bool isQuiet = !isNoisy(position, move);
        const Candidate candidate{move, isQuiet,
                                  isQuiet ? statistics.ofQuiet(position, move, context())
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
        // Once one move has proved good, the rest are less likely to be better.
        if (move == node.bestMove && node.depth > 2 && node.depth < 14 && !score.isMate()) {
            --node.depth;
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
    here.isQuiet = candidate.isQuiet;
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
    const int amount = rewardAt(node.depth);
    const bool isQuiet = !isNoisy(node.position, node.bestMove);
    ++frame().cutoffs;
    if (isQuiet) {
        frame().killer = node.bestMove;
    }
    experience_.moves.reward(node.position, node.bestMove, context(), amount);
    for (const Move move : failed) {
        // That a capture worked says nothing against the quiet moves.
        if (isQuiet || isNoisy(node.position, move)) {
            experience_.moves.reward(node.position, move, context(), -amount);
        }
    }
}

} // namespace classmate::engine
