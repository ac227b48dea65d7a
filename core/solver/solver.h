#pragma once

#include "core/solver/job.h"

#include <functional>
#include <limits>
#include <memory>
#include <stop_token>
#include <vector>

namespace classmate::solver {

/// What a solver may use. None of it changes an answer, but the last two may stop the search for one.
struct Resources {
    static constexpr std::size_t defaultTableBytes = std::size_t{512} << 20;

    int threads = 1;
    /// The table grows to this only if the job needs it. 0 is none.
    std::size_t tableBytes = defaultTableBytes;
    std::stop_token stop;
    /// For all the solver's questions together.
    std::uint64_t maxNodes = std::numeric_limits<std::uint64_t>::max();
};

struct Progress {
    /// The depth being searched. There is no solution in less.
    int depth = 0;
    int movesDone = 0;
    int moves = 0;
};

struct Answer {
    enum class Outcome : std::uint8_t { solved, none, stopped };

    Outcome outcome = Outcome::stopped;
    /// If solved, the shortest. Otherwise there is proved to be no solution in this many moves.
    int depth = 0;
    /// If solved, every first move. If stopped, those already proved to solve it in one more than `depth`.
    std::vector<Move> keys;
    std::uint64_t nodes = 0;

    [[nodiscard]] bool isSolved() const { return outcome == Outcome::solved; }
};

/// Proves problems of one job. Its questions share a table, so related ones are quick.
/// As in composition, the fifty-move rule, repetition and dead positions end nothing.
class Solver {
public:
    explicit Solver(Job job, Resources resources = {});
    ~Solver();
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    /// `onProgress` is called from any of the solver's threads, but from one at a time.
    Answer solve(const Position& position, int depth, const std::function<void(Progress)>& onProgress = {});

    // Smaller questions, for one thread. Their answers mean nothing if `isStopped` is true afterwards.

    /// The fewest moves, up to `depth`, in which the side to move has a solution.
    std::optional<int> shortest(const Position& position, int depth);
    /// The same if it begins with that move.
    std::optional<int> shortestWith(const Position& position, Move move, int depth);
    /// In direct and self play, a reply that spoils that move.
    std::optional<Move> refutation(const Position& position, Move move, int depth);

    [[nodiscard]] Job job() const;
    [[nodiscard]] bool isStopped() const;
    [[nodiscard]] std::uint64_t nodes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The shortest mate in at most `depth` moves, with every move that begins one.
Answer proveMate(const Position& position, int depth, Resources resources = {});

} // namespace classmate::solver
