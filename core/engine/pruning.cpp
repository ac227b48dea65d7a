// What the search leaves out or looks at less deeply. Margins are in centipawns.

#include "core/engine/endings.h"
#include "core/engine/search.h"
#include "core/rules/legal_moves.h"
#include "core/tactics/exchange.h"

#include <bit>

namespace classmate::engine {
namespace {

/// Reductions are reckoned in these parts of a ply.
constexpr int onePly = 1024;

/// About 16 times the binary logarithm, in whole numbers so that all machines agree.
constexpr int logarithmOf(int number) {
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
    return (16 * whole) + ((16 * number) >> whole) - 16;
}

constexpr int usualReduction(int depth, int moveCount) {
    return 450 + (logarithmOf(depth) * logarithmOf(moveCount) * 7 / 8);
}

bool hasPieces(const Position& position) {
    const Board& board = position.board();
    return (board.pieces(position.sideToMove()) & ~board.pieces(PieceType::pawn)).several();
}

} // namespace

std::optional<Score> Search::pruneNode(const Node& node) {
    const auto [alpha, beta] = node.window;
    if (node.isPrincipal || node.position.inCheck() || beta.isMate() || alpha.isMate()) {
        return std::nullopt;
    }
    // So far ahead that the few plies left will not change it.
    if (node.depth <= 8 && node.estimate - (55 * (node.depth - (node.isImproving ? 1 : 0))) - 10 >= beta) {
        return beta + ((node.estimate - beta) / 2);
    }
    // So far behind that only a capture could help.
    if (node.depth <= 3 && node.estimate + (200 * node.depth) < alpha) {
        if (const Score score = quiesce(node.window); score <= alpha) {
            return score;
        }
    }
    return tryPassing(node);
}

/// If even passing holds beta, a move will too. With only pawns, having to move is often the trouble.
std::optional<Score> Search::tryPassing(const Node& node) {
    const Score beta = node.window.beta;
    if (node.depth < 3 || node.estimate < beta || earlier(1).move.isNull() || !hasPieces(node.position) ||
        hasLoneKing(node.position.board())) {
        return std::nullopt;
    }
    const int reduction = 4 + (node.depth / 3) + std::min((node.estimate - beta) / 150, 3);
    play(Move::null());
    const Score score = -search(-node.window, node.depth - reduction, !node.expectsCutoff);
    path_.takeBack();
    if (score < beta) {
        return std::nullopt;
    }
    return score.isMate() ? beta : score;
}

/// A capture that is far above beta in a shallow search will be above it in the full one.
std::optional<Score> Search::tryWinningCaptures(const Node& node) {
    constexpr int margin = 80;
    const Score bar = node.window.beta + margin;
    if (node.depth < 3 || node.isPrincipal || node.position.inCheck() || node.window.beta.isMate() ||
        bar.isMate() || (node.known.bound != Bound::none && node.known.score < bar)) {
        return std::nullopt;
    }
    for (const Move move : noisyMoves(node.position)) {
        if (!exchangeReaches(node.position, move, std::max(0, (bar - node.evaluation + 60) / 130))) {
            continue;
        }
        play(move);
        const Window window = -Window::above(bar - 1);
        Score score = -quiesce(window);
        if (score >= bar && node.depth > 4) {
            score = -search(window, node.depth - 4, !node.expectsCutoff);
        }
        path_.takeBack();
        if (score >= bar && !isStopped_) {
            table_.store(node.position.hash(), path_.ply(),
                         {move, score, node.rawEvaluation, std::max(1, node.depth - 3), Bound::lower,
                          node.known.wasPrincipal});
            return score.isMate() ? score : score - margin;
        }
    }
    return std::nullopt;
}

bool Search::pruneMove(const Node& node, const Candidate& candidate, MovePicker& picker) const {
    // Until some move is known to escape mate, every one is needed.
    if (node.best.isMated() || !hasPieces(node.position)) {
        return false;
    }
    // Good moves rarely come late in the order, unless all so far lose what a later one may save.
    const Score expected =
        frames_[path_.ply()].evaluation.value_or(earlier(2).evaluation.value_or(node.best));
    if (node.moveCount >= (3 + (node.depth * node.depth)) / (node.isImproving ? 1 : 2) &&
        node.best + 150 > expected) {
        picker.skipQuietMoves();
    }
    // Even what it takes is too little.
    if (!candidate.isQuiet && node.depth <= 5 && !node.position.inCheck() &&
        node.evaluation + 60 + (50 * node.depth) + (140 * pointsTakenBy(node.position, candidate.move)) <=
            node.window.alpha &&
        !context().checksDirectly(node.position, candidate.move)) {
        return true;
    }
    if (!candidate.isQuiet || context().checksDirectly(node.position, candidate.move)) {
        return node.depth <= 6 && !exchangeReaches(node.position, candidate.move, -node.depth);
    }
    const int depth = std::max(0, node.depth - (usualReduction(node.depth, node.moveCount) / onePly) +
                                      (candidate.merit / 8192));
    // A quiet move seldom gains much.
    if (depth <= 7 && !node.position.inCheck() && node.evaluation + 70 + (70 * depth) <= node.window.alpha) {
        // Checks may still follow the first two moves.
        if (node.moveCount > 2) {
            picker.skipQuietMoves();
        }
        return true;
    }
    // It has failed wherever it was tried.
    if (node.depth <= 4 && candidate.merit < -3000 * node.depth) {
        return true;
    }
    // It gives away more than so shallow a search could win back.
    return context().attacked.intersects(candidate.move.from() | candidate.move.to()) &&
           !exchangeReaches(node.position, candidate.move, -depth * depth / 4);
}

/// The candidate has been played. The later it came and the worse its record, the less it is searched.
int Search::reductionFor(const Node& node, const Candidate& candidate) const {
    int reduction = usualReduction(node.depth, node.moveCount) - (candidate.merit / 10);
    reduction -= candidate.isQuiet ? 0 : onePly;
    reduction -= node.known.wasPrincipal ? onePly : 0;
    reduction -= path_.position().inCheck() ? onePly : 0;
    reduction += node.expectsCutoff ? onePly * 3 / 2 : 0;
    reduction += !node.known.move.isNull() && isNoisy(node.position, node.known.move) ? onePly * 3 / 4 : 0;
    // The moves before it were easily refuted.
    reduction += frames_[path_.ply()].cutoffs > 2 ? onePly * 3 / 4 : 0;
    reduction += node.isImproving ? 0 : onePly / 2;
    return reduction / onePly;
}

} // namespace classmate::engine
