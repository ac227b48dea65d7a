// What the search looks at more deeply, or less, than it had meant to. Margins are in centipawns.

#include "core/engine/search.h"

namespace classmate::engine {

/// The move that led here was reduced before its effect on the evaluation was known.
void Search::reviseDepth(Node& node) const {
    const Frame& before = earlier(1);
    if (!node.isPrincipal && before.evaluation && !node.position.inCheck()) {
        const int loss = node.evaluation.value() + before.evaluation->value();
        if (before.reduction >= 3 && loss <= 0) {
            ++node.depth;
        } else if (before.reduction >= 2 && node.depth >= 2 && loss > 50) {
            --node.depth;
        }
    }
    // A position without a move in the table did not matter before, and is slow to search without one.
    if (node.depth >= 4 && node.known.move.isNull() && (node.isPrincipal || node.expectsCutoff)) {
        --node.depth;
    }
}

/// Searches the other moves at half the depth. If none comes near the table's move, all hangs on that one,
/// and it is extended. If another also reaches beta, that is the score.
std::optional<Score> Search::weighHashMove(Node& node) {
    const HashEntry& known = node.known;
    if (node.depth < 6 || known.move.isNull() || known.depth < node.depth - 3 ||
        known.bound == Bound::upper || known.score.isMate() || path_.ply() >= 2 * rootDepth_) {
        return std::nullopt;
    }
    const Score bar = known.score - (node.depth * 3 / 4);
    Node others = node;
    others.window = Window::above(bar - 1);
    others.depth = (node.depth - 1) / 2;
    others.isPrincipal = false;
    others.excluded = known.move;
    const Score score = searchMoves(others);
    if (score < bar) {
        node.hashMoveExtension = !node.isPrincipal && score < bar - 10 ? 2 : 1;
    } else if (score >= node.window.beta && !node.isPrincipal && !score.isMate()) {
        return score;
    } else if (known.score >= node.window.beta || node.expectsCutoff) {
        node.hashMoveExtension = -2;
    }
    return std::nullopt;
}

} // namespace classmate::engine
