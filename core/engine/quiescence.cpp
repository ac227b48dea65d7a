// Plays out the captures, because the evaluation is only good for a position at rest.

#include "core/engine/search.h"
#include "core/tactics/exchange.h"

namespace classmate::engine {

[[gnu::flatten, gnu::noinline]] Score Search::quiesce(Window window) {
    Node node{path_.position(), window, 0, window.beta - window.alpha > 1};
    if (const auto score = enter(node)) {
        return *score;
    }
    assess(node);
    if (!node.position.inCheck()) {
        // Nobody has to capture. A principal line must end in the position whose score it has.
        node.best = node.isPrincipal ? node.evaluation : node.estimate;
        node.window.alpha = std::max(window.alpha, node.best);
    }
    if (node.best < window.beta) {
        searchCaptures(node);
    }
    if (isStopped_) {
        return {};
    }
    if (node.position.inCheck() && node.moveCount == 0) {
        return Score::matedInPlies(path_.ply());
    }
    if (!node.isKnown || node.moveCount > 0) {
        remember(node);
    }
    return node.best;
}

/// In check, it also tries quiet moves until one escapes mate and gives nothing away.
void Search::searchCaptures(Node& node) {
    const Position& position = node.position;
    const bool triesHashMove = position.inCheck() || isNoisy(position, node.known.move);
    static constexpr MoveStatistics::Context none;
    MovePicker picker(position, experience_.moves, none, triesHashMove ? node.known.move : Move::null(),
                      Move::null());
    bool isSafe = !position.inCheck();
    while (node.best < node.window.beta && !isStopped_) {
        if (isSafe && !node.best.isMated()) {
            picker.skipQuietMoves();
            picker.skipLosingCaptures();
        }
        const Move move = picker.next();
        if (move.isNull()) {
            return;
        }
        table_.prefetch(path_.likelyHashAfter(move));
        ++node.moveCount;
        isSafe = isSafe || exchangeReaches(position, move, 0);
        // After the two best captures, only taking back is worth a look.
        if (node.moveCount > 2 && !position.inCheck() && move.to() != earlier(1).move.to()) {
            continue;
        }
        // An even trade will not make up for being behind.
        if (!position.inCheck() && node.evaluation + 100 <= node.window.alpha &&
            !exchangeReaches(position, move, 1)) {
            node.best = std::max(node.best, node.evaluation + 100);
            continue;
        }
        play(move);
        const Score score = -quiesce(-node.window);
        path_.takeBack();
        noteScore(node, move, score);
    }
}

} // namespace classmate::engine
