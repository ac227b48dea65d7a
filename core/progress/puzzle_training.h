#pragma once

#include "core/progress/puzzle_tries.h"

#include <chrono>

namespace classmate {

// What is kept of a learner's runs and of their repeated set. Neither changes their rating.

/// How many puzzles they solved in their best run of that kind.
int bestRunOf(const LearnerRecord& learner, bool isTimed);
/// Only the best is kept.
void recordRun(const LearnerRecord& learner, bool isTimed, int solved);

/// Once through a set, or as far as the learner has come.
struct SetRound {
    std::vector<PuzzleResult> results;
    /// Spent thinking.
    std::chrono::milliseconds time{};

    /// At the first try, and with no hint.
    [[nodiscard]] int solved() const {
        return static_cast<int>(std::ranges::count(results, PuzzleResult::solved));
    }
};

/// The same puzzles, to be solved round after round. They are stored whole, so they outlast their file.
struct PuzzleSet {
    /// Its key: when it was made, in milliseconds since 1970.
    qint64 made = 0;
    std::vector<Puzzle> puzzles;
    /// Those that have been begun. All but the last are complete.
    std::vector<SetRound> rounds;

    [[nodiscard]] bool isComplete(const SetRound& round) const {
        return round.results.size() == puzzles.size();
    }
    [[nodiscard]] bool isBetweenRounds() const { return rounds.empty() || isComplete(rounds.back()); }
    /// From 1. The one that the next try belongs to.
    [[nodiscard]] int nextRound() const {
        return static_cast<int>(rounds.size()) + (isBetweenRounds() ? 1 : 0);
    }
    [[nodiscard]] std::size_t nextPlace() const {
        return isBetweenRounds() ? 0 : rounds.back().results.size();
    }
};

/// The one that was made last.
std::optional<PuzzleSet> puzzleSetOf(const LearnerRecord& learner);
void recordNewSet(const LearnerRecord& learner, std::span<const Puzzle> puzzles);
/// At the set's next puzzle. Only the first round counts towards mastery, since the later ones test memory.
void recordSetTry(const LearnerRecord& learner, const PuzzleSet& set, PuzzleResult result,
                  std::chrono::milliseconds time);

} // namespace classmate
