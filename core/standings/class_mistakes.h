#pragma once

#include "core/progress/profiles.h"
#include "core/progress/weaknesses.h"
#include "core/puzzles/puzzle.h"

namespace classmate {

/// A position in which a learner went wrong.
struct ClassMistake {
    Profile learner;
    /// For a puzzle that was missed it has no game, and a null move in place of the played one.
    FaultExample example;
    /// One of the built-in ones, or none for a move of a game.
    std::optional<Puzzle> puzzle;

    bool operator==(const ClassMistake&) const = default;
};

/// The latest of each learner in turn, with games before puzzles, and each position once. With a skill, only
/// where that went wrong.
std::vector<ClassMistake> mistakesOf(const Profiles& profiles, std::span<const Profile> learners,
                                     std::optional<Skill> skill, std::size_t most);

} // namespace classmate
