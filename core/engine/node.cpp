// What the full search and the search of captures both do at a position.

#include "core/engine/endings.h"
#include "core/engine/search.h"
#include "core/rules/legal_moves.h"

#include <utility>

namespace classmate::engine {

Search::Search(const History& history, HashTable& table, Experience& experience, Budget& budget)
    : table_(table), experience_(experience), budget_(budget), path_(history), frames_(maxPly + 3) {}

Score Search::glanceAt(Move move) {
    path_.play(move);
    Score score;
    if (countLegalMoves(path_.position()) == 0) {
        score = path_.position().inCheck() ? Score::mateInPlies(1) : Score();
    } else if (!path_.isDrawn()) {
        score = -evaluator_.evaluate(path_.fromRoot());
    }
    path_.takeBack();
    return score;
}

Score Search::scoreOf(Move move, Window window, int depth) {
    if (!frame().evaluation && !root().inCheck()) {
        frame().evaluation = experience_.corrections.corrected(root(), evaluator_.evaluate(path_.fromRoot()));
    }
    rootDepth_ = depth;
    frames_[2].cutoffs = 0;
    play(move);
    const Score score = -search(-window, depth - 1, window.beta - window.alpha == 1);
    path_.takeBack();
    return score;
}

void Search::settleBudget() {
    budget_.spend(std::exchange(unsettledNodes_, 0));
    isStopped_ = isStopped_ || budget_.isInterrupted() || (obeysNodeLimit_ && budget_.isOutOfNodes());
}

void Search::play(Move move) {
    frame().move = move;
    frame().isQuiet = false;
    frame().sequels = move.isNull() ? nullptr : &experience_.moves.sequelsOf(path_.position(), move);
    path_.play(move);
    table_.prefetch(path_.position().hash());
    if (++unsettledNodes_ == 128) {
        settleBudget();
    }
}

/// Gives a score if no move needs to be looked at.
std::optional<Score> Search::enter(Node& node) {
    const int ply = path_.ply();
    frame().line.clear();
    if (isStopped_ || path_.isDrawn()) {
        return Score();
    }
    if (ply >= maxPly) {
        return evaluator_.evaluate(path_.fromRoot());
    }
    // Nothing here can beat a mate that is nearer to the root.
    if (node.window.alpha >= Score::mateInPlies(ply + 1)) {
        return node.window.alpha;
    }
    if (node.window.beta <= Score::matedInPlies(ply)) {
        return node.window.beta;
    }
    if (const auto known = table_.find(node.position.hash(), ply)) {
        node.isKnown = true;
        node.known = *known;
    }
    node.known.wasPrincipal = node.known.wasPrincipal || node.isPrincipal;
    // The table does not know how near the fifty-move draw is, and cannot give a line.
    if (!node.isPrincipal && node.known.depth >= node.depth && node.known.settles(node.window.beta) &&
        node.position.halfmoveClock() < 90) {
        return node.known.score;
    }
    return std::nullopt;
}

void Search::assess(Node& node) {
    const Position& position = node.position;
    if (position.inCheck()) {
        frame().evaluation.reset();
        return;
    }
    node.rawEvaluation = node.isKnown ? node.known.evaluation : evaluator_.evaluate(path_.fromRoot());
    node.evaluation = hasLoneKing(position.board())
                          ? node.rawEvaluation
                          : experience_.corrections.corrected(position, node.rawEvaluation);
    frame().evaluation = node.evaluation;
    // What a quiet move does to the evaluation is the first that is known of it.
    if (const Frame& last = earlier(1); !node.isKnown && last.isQuiet && last.evaluation) {
        const int gain = 25 - node.evaluation.value() - last.evaluation->value();
        experience_.moves.rewardAnywhere(path_.previous(), last.move, last.context,
                                         std::clamp(16 * gain, -1000, 1000));
    }
    const bool knowsBetter = node.known.settles(node.evaluation) && !node.known.score.isMate();
    node.estimate = knowsBetter ? node.known.score : node.evaluation;
    const auto before = earlier(2).evaluation ? earlier(2).evaluation : earlier(4).evaluation;
    node.isImproving = !before || node.evaluation > *before;
}

void Search::noteScore(Node& node, Move move, Score score) {
    node.best = std::max(node.best, score);
    if (score <= node.window.alpha) {
        return;
    }
    node.bestMove = move;
    node.window.alpha = score;
    if (node.isPrincipal) {
        const std::vector<Move>& rest = frames_[path_.ply() + 1].line;
        frame().line.assign(1, move);
        frame().line.insert(frame().line.end(), rest.begin(), rest.end());
    }
}

void Search::remember(const Node& node) {
    HashEntry entry{node.bestMove, node.best,    node.rawEvaluation,
                    node.depth,    Bound::lower, node.known.wasPrincipal};
    if (node.best < node.window.beta) {
        entry.bound = node.bestMove.isNull() ? Bound::upper : Bound::exact;
    }
    table_.store(node.position.hash(), path_.ply(), entry);

    // The evaluation is not meant to foresee what a capture wins.
    const bool isCalm =
        !node.position.inCheck() && (node.bestMove.isNull() || !isNoisy(node.position, node.bestMove));
    if (node.depth > 0 && isCalm && entry.settles(node.evaluation)) {
        experience_.corrections.learn(node.position, node.best - node.evaluation, node.depth);
    }
}

} // namespace classmate::engine
