#pragma once

#include "core/rules/legal_moves.h"

namespace classmate::solver {

/// What a problem asks for. The side to move begins, and "in N" means in at most N of its moves.
struct Job {
    enum class Play : std::uint8_t {
        /// It forces the goal on the other side.
        direct,
        /// It forces the other side to bring the goal on it.
        self,
        /// Both work together to bring the goal on it.
        help,
    };
    enum class Goal : std::uint8_t { mate, stalemate };

    Play play = Play::direct;
    Goal goal = Goal::mate;

    constexpr bool operator==(const Job&) const = default;
};

inline constexpr std::array allJobs{
    Job{Job::Play::direct, Job::Goal::mate}, Job{Job::Play::direct, Job::Goal::stalemate},
    Job{Job::Play::self, Job::Goal::mate},   Job{Job::Play::self, Job::Goal::stalemate},
    Job{Job::Play::help, Job::Goal::mate},   Job{Job::Play::help, Job::Goal::stalemate}};

constexpr int indexOf(Job job) {
    return (classmate::indexOf(job.play) * 2) + classmate::indexOf(job.goal);
}
using classmate::indexOf;

/// CHEST's letters, in the order of `allJobs`.
inline constexpr std::string_view jobLetters = "oOsShH";

constexpr char codeOf(Job job) {
    return jobLetters[indexOf(job)];
}

constexpr std::optional<Job> parseJob(char letter) {
    if (letter == 'n' || letter == 'N') {
        return allJobs[letter == 'n' ? 0 : 1];
    }
    const std::size_t index = jobLetters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(allJobs[index]);
}

/// In moves. It keeps the search's stack small.
inline constexpr int maxDepth = 127;

struct Problem {
    Position position;
    Job job;
    /// From 1 to `maxDepth`.
    int depth;
};

/// Whether the side to move is mated, or stalemated.
inline bool isReached(Job::Goal goal, const Position& position) {
    return position.inCheck() == (goal == Job::Goal::mate) && countLegalMoves(position) == 0;
}

} // namespace classmate::solver
