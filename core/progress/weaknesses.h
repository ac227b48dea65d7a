#pragma once

#include "core/progress/chances.h"

namespace classmate {

// What goes wrong in a learner's recent games far more than it does for others.
// docs/developers/weaknesses.md gives the method and the measurements.

/// From fewer reviewed games, nothing is said.
inline constexpr int fewestGamesForWeakness = 10;

/// A position of the learner's own in which it went wrong.
struct FaultExample {
    QString game;
    QDate date;
    /// Of the played move, from 0.
    int ply = 0;
    Position before;
    Move played;
    Move best;
    /// The other side's blow, if the played move allowed the tactic. If not, `best` is the tactic.
    std::optional<Move> answer;

    bool operator==(const FaultExample&) const = default;
};

struct Weakness {
    Skill skill;
    /// How often the tactic was missed or allowed, and in how many games.
    int count = 0;
    int games = 0;
    int gamesLookedAt = 0;
    /// Up to three, from different games, the latest first. The first release kept none.
    std::vector<FaultExample> examples;

    bool operator==(const Weakness&) const = default;
};

/// A weakness that is not one tactic.
struct WeakSpot {
    enum class Kind : std::uint8_t { phase, clock, opening, colour };

    Kind kind;
    /// For a phase or the clock.
    Circumstance circumstance = Circumstance::opening;
    /// For an opening or a colour. The opening is in English.
    Color side = Color::white;
    QString opening;
    /// For a phase or the clock, so many mistakes of all. Else so many games lost of those played.
    int count = 0;
    int outOf = 0;
    /// The tactic that went wrong most often there, to train.
    std::optional<Skill> skill;
    std::vector<FaultExample> examples;

    bool operator==(const WeakSpot&) const = default;
};

/// The worst first.
std::vector<Weakness> weaknessesOf(const LearnerRecord& learner);
/// By phase, clock, opening and colour, the worst first.
std::vector<WeakSpot> weakSpotsOf(const LearnerRecord& learner);
/// From the games that weaknesses are drawn from, the latest first. With a skill, only where that went wrong.
std::vector<FaultExample> recentFaultsOf(const LearnerRecord& learner, std::optional<Skill> skill,
                                         std::size_t most);

/// "phase", "clock", "opening" or "colour"
std::string_view codeOf(WeakSpot::Kind kind);
/// "The endgame", for a label.
QString nameOf(const WeakSpot& spot);
/// A sentence with the count behind it, to stand under its name.
QString describe(const Weakness& weakness);
QString describe(const WeakSpot& spot);

} // namespace classmate
