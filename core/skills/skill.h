#pragma once

#include "core/rules/table.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace classmate {

/// What can be learned. A lesson teaches a skill, a puzzle tests one, and the coach's finding names one.
/// Each comes after its prerequisites. Store its code, never its number.
enum class Skill : std::uint8_t {
    pieces,
    board,
    capture,
    safety,
    trades,
    check,
    mateIn1,
    specialMoves,
    stalemate,
    draws,
    notation,
    hangingPiece,
    basicMates,
    opening,
    fork,
    pin,
    skewer,
    discoveredAttack,
    doubleCheck,
    backRankMate,
    smotheredMate,
    mateIn2,
    defensiveMove,
    trappedPiece,
    capturingDefender,
    deflection,
    attraction,
    promotion,
    pawnEndgame,
    mateIn3,
    calculation,
    matingPatterns,
    openingLines,
    openFile,
    minorPieces,
    pawnStructure,
    planning,
    overloading,
    interference,
    clearance,
    xRayAttack,
    intermezzo,
    zugzwang,
    underPromotion,
    kingsideAttack,
    queenEndgame,
    bishopEndgame,
    rookEndgame,
};

template <typename Value>
using BySkill = Table<Skill, Value, indexOf(Skill::rookEndgame) + 1>;

inline constexpr auto allSkills = [] {
    BySkill<Skill> skills{};
    for (std::uint8_t index = 0; Skill & skill : skills.values) {
        skill = static_cast<Skill>(index++);
    }
    return skills.values;
}();

/// A tactic's code is its name in Lichess's puzzle themes, and so the code of its motif.
std::string_view codeOf(Skill skill);
/// Both kinds of pin are one skill.
std::optional<Skill> parseSkill(std::string_view code);
/// "Forks", for a label.
QString nameOf(Skill skill);
/// What has to be known before it can be taught.
std::vector<Skill> prerequisitesOf(Skill skill);
/// Whether one has to know it to play a whole game.
bool isRule(Skill skill);

} // namespace classmate
