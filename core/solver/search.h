#pragma once

#include "core/solver/finales.h"
#include "core/solver/move_order.h"
#include "core/solver/prospects.h"

#include <atomic>
#include <functional>
#include <memory>

namespace classmate::solver {

/// The positions that some thread is searching now, so that the others try different moves first.
/// It only changes the order of moves, so a hash is enough.
class Claims {
public:
    [[nodiscard]] bool isTaken(std::uint64_t hash) const {
        return slots_[hash % size].load(std::memory_order_relaxed) == hash;
    }
    void take(std::uint64_t hash) { slots_[hash % size].store(hash, std::memory_order_relaxed); }
    void release(std::uint64_t hash) { slots_[hash % size].store(0, std::memory_order_relaxed); }

private:
    static constexpr std::size_t size = 1024;

    std::array<std::atomic<std::uint64_t>, size> slots_{};
};

/// One thread's search. `depth` is always how many moves the side that began has left.
/// Aligned, because threads that write to one cache line hold each other up.
class alignas(128) Search {
public:
    /// `claims` is null when there is no other thread.
    Search(Job job, ProofTable& table, Claims* claims);

    /// Starts afresh after a halt. `shouldHalt` is asked now and then, and told the nodes since last time.
    void begin(std::function<bool(std::uint64_t)> shouldHalt);
    /// Tells `shouldHalt` of the last nodes.
    void end();

    /// Once this is true the answers mean nothing, and nothing more is stored.
    [[nodiscard]] bool isHalted() const { return isHalted_; }

    /// Whether the side that began, which is to move, has a solution.
    bool solves(const Position& position, int depth);
    /// Whether that move, which counts in `depth`, is the start of one.
    bool solvesWith(const Position& position, Move move, int depth);
    /// In direct and self play: a reply after which there is no solution in one move less.
    std::optional<Move> refute(const Position& afterMove, Move move, int depth);

private:
    static constexpr int nodesBetweenPolls = 2048;
    /// Smaller searches are over before another thread could notice them.
    static constexpr int claimDepth = 3;

    /// The plans for one position and depth.
    struct Planning {
        Planning(const Position& position, int depth, std::vector<MatePlan> found)
            : key(position), plans(std::move(found)), prospects(position, depth, plans) {}

        ProofTable::Key key;
        std::vector<MatePlan> plans;
        Prospects prospects;
    };

    bool forces(const Position& position, int depth);
    bool forcesInOne(const Position& position);
    bool hasForcingMove(const Position& position, int depth);
    /// As `solvesWith`, against a side that resists.
    bool holds(const Position& position, Move move, int depth);
    bool withstands(const Position& afterReply, int depth);

    /// The goal cannot come about with the king anywhere but on `kingSquares`.
    bool helps(const Position& position, int depth, Bitboard kingSquares);
    bool helpsInOne(const Position& position, Bitboard kingSquares);
    bool listFinales(const Position& position, int depth, Bitboard kingSquares);
    bool hasHelpingMove(const Position& position, int depth);
    bool helpsBack(const Position& afterMove, int depth, Bitboard kingSquares);

    /// Null if the job is no helpmate, or if plans are not worth listing.
    const Prospects* prospectsOf(const Position& position, int depth);
    /// `plies` is how many moves the two sides have left together.
    bool meetsPlan(const Position& position, const Prospects& prospects, int plies);
    bool leadsToPlan(const Position& position, const Prospects& prospects, Move move, int plies);

    /// The first move that `decides`, leaving for last those that another thread is at.
    /// That holds from the move at `shareFrom` on: the threads go into those before it together.
    template <typename Decides>
    std::optional<Move> findMove(const Position& position, MoveList& moves, int depth, std::size_t shareFrom,
                                 Decides decides);

    void countNode() {
        if (++nodes_ == nodesBetweenPolls) {
            poll();
        }
    }
    void poll();
    void remember(const ProofTable::Key& key, int failsIn, int solvedIn = Bounds::unknown);

    Job job_;
    ProofTable& table_;
    Claims* claims_;
    MoveOrder order_;
    /// Only for help play.
    std::unique_ptr<PostAtlas> atlas_;
    /// For each depth.
    std::vector<std::vector<Finale>> finales_;
    std::vector<std::optional<Planning>> plannings_;
    /// Where there were too many plans. Deeper, there would be more.
    int unplannableDepth_ = maxDepth + 1;
    /// For each number of plies left.
    std::vector<Prospects> line_;
    std::function<bool(std::uint64_t)> shouldHalt_;
    int nodes_ = 0;
    bool isHalted_ = false;
};

template <typename Decides>
std::optional<Move> Search::findMove(const Position& position, MoveList& moves, int depth,
                                     std::size_t shareFrom, Decides decides) {
    const bool isShared = claims_ != nullptr && depth >= claimDepth;
    std::size_t postponed = 0;
    for (std::size_t index = 0; index < moves.size() && !isHalted_; ++index) {
        const std::uint64_t hash = isShared ? position.after(moves[index]).hash() : 0;
        if (isShared && index >= shareFrom && claims_->isTaken(hash)) {
            moves[postponed++] = moves[index];
            continue;
        }
        if (isShared) {
            claims_->take(hash);
        }
        const bool isDecided = decides(moves[index]);
        if (isShared) {
            claims_->release(hash);
        }
        if (isDecided) {
            return moves[index];
        }
    }
    for (std::size_t index = 0; index < postponed && !isHalted_; ++index) {
        if (decides(moves[index])) {
            return moves[index];
        }
    }
    return std::nullopt;
}

} // namespace classmate::solver
