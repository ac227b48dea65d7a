#pragma once

#include "core/progress/mistake_kind.h"
#include "core/progress/progress.h"
#include "core/puzzles/repetition.h"
#include "core/storage/reviewed_game.h"

// What the reviews of a learner's games have found, and when each key moment comes back as a puzzle.
namespace classmate {

struct OwnMistake {
    Assessment assessment;
    /// Of the game.
    QDate date;
    Repetition repetition;
};

struct MistakeCount {
    MistakeKind kind;
    int times;
    int games;

    [[nodiscard]] bool recurs() const { return games >= 2 && kind != MistakeKind::positional; }
    bool operator==(const MistakeCount&) const = default;
};

struct MistakesWaiting {
    int due = 0;
    int all = 0;
    /// When the first that is not due yet will be.
    QDate next;
};

/// For the game's own profile. To store a game again keeps what has been practised of it.
Stored recordReview(Progress& progress, const ReviewedGame& game);

MistakesWaiting mistakesWaiting(const Progress& progress, QDate today);
/// The longest overdue, or the one after a position that has just been skipped.
std::optional<OwnMistake> nextDueMistake(const Progress& progress, QDate today,
                                         const std::optional<Position>& skipped = std::nullopt);
Stored recordPractice(Progress& progress, const OwnMistake& mistake, bool solved, QDate today);

/// Only recent games count, so that a habit that has been cured drops out.
inline constexpr int gamesThatShowHabits = 20;
/// The commonest first.
std::vector<MistakeCount> commonMistakes(const Progress& progress);

} // namespace classmate
