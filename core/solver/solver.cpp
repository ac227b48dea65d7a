#include "core/solver/solver.h"

#include "core/solver/round.h"

#include <deque>
#include <thread>
#include <utility>

namespace classmate::solver {

struct Solver::State {
    /// A shallower round is over before a thread has started.
    static constexpr int sharedDepth = 3;

    State(Job wanted, Resources given)
        : job(wanted), resources(std::move(given)), table(resources.tableBytes) {
        searches.emplace_back(job, table, resources.threads > 1 ? &claims : nullptr);
    }

    std::function<bool(std::uint64_t)> haltTest() {
        return [this](std::uint64_t more) {
            return (nodes += more) > resources.maxNodes || resources.stop.stop_requested();
        };
    }

    void run(Round& round, int depth) {
        std::vector<std::jthread> helpers;
        for (std::size_t index = 1; depth >= sharedDepth && std::cmp_less(index, resources.threads);
             ++index) {
            Search& search =
                index < searches.size() ? searches[index] : searches.emplace_back(job, table, &claims);
            helpers.emplace_back([&round, &search] { round.work(search); });
        }
        round.work(searches.front());
    }

    template <typename Question>
    auto ask(Question question) {
        Search& search = searches.front();
        search.begin(haltTest());
        const auto answer = question(search);
        search.end();
        isStopped = isStopped || search.isHalted();
        return answer;
    }

    template <typename Test>
    std::optional<int> fewestMoves(int depth, Test test) {
        return ask([&](Search& search) -> std::optional<int> {
            for (int moves = 1; moves <= std::min(depth, maxDepth) && !search.isHalted(); ++moves) {
                if (test(search, moves) && !search.isHalted()) {
                    return moves;
                }
            }
            return std::nullopt;
        });
    }

    Job job;
    Resources resources;
    ProofTable table;
    Claims claims;
    std::deque<Search> searches;
    std::atomic<std::uint64_t> nodes = 0;
    bool isStopped = false;
};

Solver::Solver(Job job, Resources resources) : state_(std::make_unique<State>(job, std::move(resources))) {}

Solver::~Solver() = default;

Answer Solver::solve(const Position& position, int depth, const std::function<void(Progress)>& onProgress) {
    const std::uint64_t nodesBefore = nodes();
    Answer answer{Answer::Outcome::none};
    while (answer.outcome == Answer::Outcome::none && answer.depth < std::min(depth, maxDepth)) {
        const int moves = answer.depth + 1;
        Round round(position, moves, state_->haltTest(), [&](int done, int total) {
            if (onProgress) {
                onProgress({moves, done, total});
            }
        });
        state_->run(round, moves);
        answer.keys = round.keys();
        if (round.isComplete()) {
            answer.depth = moves;
            answer.outcome = answer.keys.empty() ? Answer::Outcome::none : Answer::Outcome::solved;
        } else {
            answer.outcome = Answer::Outcome::stopped;
            state_->isStopped = true;
        }
    }
    answer.nodes = nodes() - nodesBefore;
    return answer;
}

std::optional<int> Solver::shortest(const Position& position, int depth) {
    return state_->fewestMoves(depth,
                               [&](Search& search, int moves) { return search.solves(position, moves); });
}

std::optional<int> Solver::shortestWith(const Position& position, Move move, int depth) {
    return state_->fewestMoves(
        depth, [&](Search& search, int moves) { return search.solvesWith(position, move, moves); });
}

std::optional<Move> Solver::refutation(const Position& position, Move move, int depth) {
    if (job().play == Job::Play::help) {
        return std::nullopt;
    }
    const int moves = std::clamp(depth, 1, maxDepth);
    return state_->ask([&](Search& search) { return search.refute(position.after(move), move, moves); });
}

Job Solver::job() const {
    return state_->job;
}

bool Solver::isStopped() const {
    return state_->isStopped;
}

std::uint64_t Solver::nodes() const {
    return state_->nodes;
}

Answer proveMate(const Position& position, int depth, Resources resources) {
    return Solver(Job(), std::move(resources)).solve(position, depth);
}

} // namespace classmate::solver
