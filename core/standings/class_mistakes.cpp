#include "core/standings/class_mistakes.h"

#include "core/progress/puzzle_tries.h"
#include "core/puzzles/built_in.h"

namespace classmate {

namespace {

/// Of the puzzles only the built-in ones, since an imported one may be on the learner's computer alone.
std::vector<ClassMistake> latestMistakesOf(const Profile& profile, const LearnerRecord& learner,
                                           std::optional<Skill> skill, std::size_t most) {
    std::vector<ClassMistake> mistakes;
    for (const FaultExample& fault : recentFaultsOf(learner, skill, most)) {
        mistakes.push_back({profile, fault});
    }
    for (const auto& row :
         learner.select("SELECT puzzle, themes, date FROM puzzle_tries WHERE profile = ? AND result = ? "
                        "ORDER BY number DESC",
                        {indexOf(PuzzleResult::missed)})) {
        if (mistakes.size() == most) {
            break;
        }
        if (skill && std::ranges::count(ThemeSet::fromStored(row[1].toLongLong()).skills(), *skill) == 0) {
            continue;
        }
        const std::span<const PuzzleOutline> all = builtInOutlines();
        if (const auto found = std::ranges::find(all, row[0].toString().toStdString(), &PuzzleOutline::id);
            found != all.end()) {
            const Puzzle puzzle = builtInPuzzle(found - all.begin());
            mistakes.push_back({profile,
                                {.date = dateIn(row[2]),
                                 .before = puzzle.start(),
                                 .played = Move::null(),
                                 .best = puzzle.solution().front()},
                                puzzle});
        }
    }
    return mistakes;
}

} // namespace

std::vector<ClassMistake> mistakesOf(const Profiles& profiles, std::span<const Profile> learners,
                                     std::optional<Skill> skill, std::size_t most) {
    // Some more than their share, since others may have none, or the same.
    const std::size_t mostOfEach =
        std::min(most, 3 * (1 + (most / std::max<std::size_t>(learners.size(), 1))));
    std::vector<std::vector<ClassMistake>> lists;
    for (const Profile& learner : learners) {
        if (auto own = latestMistakesOf(learner, profiles.recordOf(learner.id), skill, mostOfEach);
            !own.empty()) {
            lists.push_back(std::move(own));
        }
        if (lists.size() == most) {
            break;
        }
    }
    std::vector<ClassMistake> mistakes;
    const auto positionOf = [](const ClassMistake& mistake) -> const Position& {
        return mistake.example.before;
    };
    for (std::size_t turn = 0; turn < mostOfEach; ++turn) {
        for (const std::vector<ClassMistake>& own : lists) {
            if (turn < own.size() && mistakes.size() < most &&
                std::ranges::count(mistakes, positionOf(own[turn]), positionOf) == 0) {
                mistakes.push_back(own[turn]);
            }
        }
    }
    return mistakes;
}

} // namespace classmate
