#include "core/solver/round.h"

namespace classmate::solver {

Round::Round(const Position& position, int depth, std::function<bool(std::uint64_t)> shouldHalt,
             std::function<void(int, int)> onMoveDone)
    : position_(position), depth_(depth), shouldHalt_(std::move(shouldHalt)),
      onMoveDone_(std::move(onMoveDone)), moves_(legalMoves(position)), verdicts_(moves_.size()) {}

void Round::work(Search& search) {
    for (std::size_t index = next_++; index < moves_.size(); index = next_++) {
        if (!judge(search, index)) {
            return;
        }
    }
    for (std::size_t index = 0; index < moves_.size(); ++index) {
        if (verdicts_[index] == Verdict::open && !judge(search, index)) {
            return;
        }
    }
}

bool Round::judge(Search& search, std::size_t index) {
    std::atomic<Verdict>& verdict = verdicts_[index];
    search.begin([&](std::uint64_t nodes) { return shouldHalt_(nodes) || verdict != Verdict::open; });
    const bool solves = search.solvesWith(position_, moves_[index], depth_);
    search.end();
    if (search.isHalted()) {
        return verdict != Verdict::open;
    }
    if (verdict.exchange(solves ? Verdict::solves : Verdict::fails) == Verdict::open) {
        const std::scoped_lock guard(doneLock_);
        onMoveDone_(static_cast<int>(++done_), static_cast<int>(moves_.size()));
    }
    return true;
}

std::vector<Move> Round::keys() const {
    std::vector<Move> keys;
    for (std::size_t index = 0; index < moves_.size(); ++index) {
        if (verdicts_[index] == Verdict::solves) {
            keys.push_back(moves_[index]);
        }
    }
    return keys;
}

} // namespace classmate::solver
