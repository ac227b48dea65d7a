#pragma once

#include "core/engine/budget.h"
#include "core/engine/corrections.h"
#include "core/engine/evaluation.h"
#include "core/engine/hash_table.h"
#include "core/engine/move_picker.h"
#include "core/engine/path.h"

namespace classmate::engine {

/// What a thread carries from one search to the next.
struct Experience {
    MoveStatistics moves;
    Corrections corrections;
};

/// The scores that matter. A result on or beyond either end is only a bound.
struct Window {
    Score alpha;
    Score beta;

    /// Asks only whether a score is above `score`, which is much cheaper than asking what it is.
    static Window above(Score score) { return {score, score + 1}; }
    /// The other side's view.
    Window operator-() const { return {-beta, -alpha}; }
};

/// One thread's principal variation search below the root moves. search.cpp walks the tree, pruning.cpp
/// decides what to leave out or look at less deeply, extensions.cpp what to look at more deeply, and
/// quiescence.cpp plays out the captures.
class Search {
public:
    Search(const History& history, HashTable& table, Experience& experience, Budget& budget);

    [[nodiscard]] const Position& root() const { return path_.fromRoot().front(); }

    /// What a root move is worth without any search.
    Score glanceAt(Move move);
    /// Means nothing if the search has been stopped.
    Score scoreOf(Move move, Window window, int depth);
    /// What followed the root move that was last scored inside its window.
    [[nodiscard]] const std::vector<Move>& continuation() const { return frames_[1].line; }

    void obeyNodeLimit() { obeysNodeLimit_ = true; }
    /// Reports the nodes to the budget, and stops if that is used up.
    void settleBudget();
    [[nodiscard]] bool isStopped() const { return isStopped_; }

private:
    /// What other plies need to know of one ply.
    struct Frame {
        Move move = Move::null();
        /// It is a quiet move of the full search, and `context` is that of its position.
        bool isQuiet = false;
        MoveStatistics::Context context;
        Move killer = Move::null();
        MoveStatistics::ByArrival* sequels = nullptr;
        /// Nothing when in check.
        std::optional<Score> evaluation;
        /// Of the move that is being searched, in plies.
        int reduction = 0;
        /// How many positions of this ply have lately reached beta.
        int cutoffs = 0;
        std::vector<Move> line;
    };

    /// One visit to a position.
    struct Node {
        const Position& position;
        Window window;
        int depth;
        /// An exact score is wanted.
        bool isPrincipal;
        /// Some move is expected to reach beta.
        bool expectsCutoff = false;
        bool isKnown = false;
        /// From the table. Says nothing unless `isKnown`.
        HashEntry known;
        Score rawEvaluation;
        Score evaluation;
        /// The evaluation, unless the table knows better.
        Score estimate;
        /// The evaluation is higher than on this side's last turn.
        bool isImproving = false;
        /// A move to leave out. The result then says nothing of the position, and is not remembered.
        Move excluded = Move::null();
        int hashMoveExtension = 0;
        int moveCount = 0;
        Score best = -Score::infinity();
        Move bestMove = Move::null();
    };

    struct Candidate {
        Move move;
        bool isQuiet;
        int merit;
    };

    Score search(Window window, int depth, bool expectsCutoff);
    std::optional<Score> enter(Node& node);
    void assess(Node& node);
    Score searchMoves(Node& node);
    Score searchMove(const Node& node, const Candidate& candidate);
    void noteScore(Node& node, Move move, Score score);
    void learnFromCutoff(const Node& node, const MoveList& failed);
    void remember(const Node& node);

    std::optional<Score> pruneNode(const Node& node);
    std::optional<Score> tryPassing(const Node& node);
    std::optional<Score> tryWinningCaptures(const Node& node);
    bool pruneMove(const Node& node, const Candidate& candidate, MovePicker& picker) const;
    [[nodiscard]] int reductionFor(const Node& node, const Candidate& candidate) const;

    void reviseDepth(Node& node) const;
    std::optional<Score> weighHashMove(Node& node);

    Score quiesce(Window window);
    void searchCaptures(Node& node);

    void play(Move move);
    Frame& frame() { return frames_[path_.ply()]; }
    [[nodiscard]] const MoveStatistics::Context& context() const { return frames_[path_.ply()].context; }
    /// An empty frame above the root.
    [[nodiscard]] const Frame& earlier(int plies) const {
        return path_.ply() >= plies ? frames_[path_.ply() - plies] : frames_.back();
    }

    HashTable& table_;
    Experience& experience_;
    Budget& budget_;
    Path path_;
    Evaluator evaluator_;
    std::vector<Frame> frames_;
    int rootDepth_ = 0;
    std::uint64_t unsettledNodes_ = 0;
    bool obeysNodeLimit_ = false;
    bool isStopped_ = false;
};

} // namespace classmate::engine
