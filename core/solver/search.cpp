#include "core/solver/search.h"

#include <utility>

namespace classmate::solver {

Search::Search(Job job, ProofTable& table, Claims* claims)
    : job_(job), table_(table), claims_(claims), order_(job, table) {
    if (job.play == Job::Play::help) {
        atlas_ = std::make_unique<PostAtlas>();
        finales_.resize(maxDepth + 1);
        plannings_.resize(maxDepth + 1);
    }
}

void Search::begin(std::function<bool(std::uint64_t)> shouldHalt) {
    shouldHalt_ = std::move(shouldHalt);
    isHalted_ = shouldHalt_(0);
}

void Search::end() {
    shouldHalt_(std::exchange(nodes_, 0));
    shouldHalt_ = nullptr;
}

bool Search::solves(const Position& position, int depth) {
    if (job_.play != Job::Play::help) {
        return forces(position, depth);
    }
    if (const auto isSolved = table_.find(ProofTable::Key(position)).verdict(depth)) {
        return *isSolved;
    }
    const Prospects* const prospects = prospectsOf(position, depth);
    return prospects ? meetsPlan(position, *prospects, 2 * depth) : helps(position, depth, Bitboard::all());
}

bool Search::solvesWith(const Position& position, Move move, int depth) {
    if (job_.play != Job::Play::help) {
        return holds(position, move, depth);
    }
    const Prospects* const prospects = prospectsOf(position, depth);
    return prospects ? leadsToPlan(position, *prospects, move, 2 * depth)
                     : helpsBack(position.after(move), depth, Bitboard::all());
}

void Search::poll() {
    const bool shouldHalt = shouldHalt_(std::exchange(nodes_, 0));
    isHalted_ = isHalted_ || shouldHalt;
}

void Search::remember(const ProofTable::Key& key, int failsIn, int solvedIn) {
    if (!isHalted_) {
        table_.store(key, {static_cast<std::uint8_t>(failsIn), static_cast<std::uint8_t>(solvedIn)});
    }
}

} // namespace classmate::solver
