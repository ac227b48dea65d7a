#pragma once

#include "core/solver/search.h"

namespace classmate::solver {

/// The search of every first move to one depth, shared among threads. Each takes the next move that
/// nobody has, and when none is left joins a thread that is still at work.
class Round {
public:
    /// Both functions are called from any of the threads, but `onMoveDone` from one at a time.
    Round(const Position& position, int depth, std::function<bool(std::uint64_t)> shouldHalt,
          std::function<void(int done, int total)> onMoveDone);

    void work(Search& search);

    [[nodiscard]] bool isComplete() const { return done_ == moves_.size(); }
    /// Those proved so far, in the order of the move generator.
    [[nodiscard]] std::vector<Move> keys() const;

private:
    enum class Verdict : std::uint8_t { open, fails, solves };

    /// False if the whole round is to stop.
    bool judge(Search& search, std::size_t index);

    const Position& position_;
    int depth_;
    std::function<bool(std::uint64_t)> shouldHalt_;
    std::function<void(int, int)> onMoveDone_;
    MoveList moves_;
    std::vector<std::atomic<Verdict>> verdicts_;
    std::atomic<std::size_t> next_ = 0;
    std::mutex doneLock_;
    std::size_t done_ = 0;
};

} // namespace classmate::solver
