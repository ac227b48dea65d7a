#include "core/solver/search.h"

#include <utility>

namespace classmate::solver {

Search::Search(Job job, ProofTable& table, Claims* claims)
    : job_(job), table_(table), claims_(claims), order_(job, table) {
    if (job.play == Job::Play::help) {
        atlas_ = std::make_unique<PostAtlas>();
        finales_.resize(maxDepth + 1);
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
    return job_.play == Job::Play::help ? helps(position, depth, Bitboard::all()) : forces(position, depth);
}

bool Search::holds(const Position& afterMove, int depth) {
    if (job_.play == Job::Play::help) {
        return helpsBack(afterMove, depth, Bitboard::all());
    }
    const bool isDirect = job_.play == Job::Play::direct;
    if (isDirect && depth == 1) {
        countNode();
        return isReached(job_.goal, afterMove);
    }
    if (refute(afterMove, depth)) {
        return false;
    }
    // With no reply at all the play is over, and in the right way or not.
    return countLegalMoves(afterMove) > 0 || (isDirect && isReached(job_.goal, afterMove));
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
