#pragma once

#include "core/skills/skill.h"
#include "core/tactics/tactic.h"

#include <QString>

#include <array>
#include <bitset>
#include <string_view>

namespace classmate {

/// A kind of puzzle that a learner can ask for: Lichess's themes, and overloading. The numbers are stored.
enum class PuzzleTheme : std::uint8_t {
    hangingPiece,
    mateIn1,
    fork,
    pin,
    skewer,
    discoveredAttack,
    doubleCheck,
    backRankMate,
    smotheredMate,
    promotion,
    trappedPiece,
    capturingDefender,
    deflection,
    attraction,
    mateIn2,
    mateIn3,
    mateIn4,
    mateIn5,
    discoveredCheck,
    overloading,
    interference,
    clearance,
    xRayAttack,
    intermezzo,
    sacrifice,
    quietMove,
    collinearMove,
    defensiveMove,
    equality,
    kingsideAttack,
    queensideAttack,
    attackingF2F7,
    exposedKing,
    advancedPawn,
    underPromotion,
    zugzwang,
    pawnEndgame,
    rookEndgame,
    bishopEndgame,
    knightEndgame,
    queenEndgame,
    queenRookEndgame,
    anastasiaMate,
    arabianMate,
    balestraMate,
    blindSwineMate,
    bodenMate,
    cornerMate,
    doubleBishopMate,
    dovetailMate,
    epauletteMate,
    hookMate,
    killBoxMate,
    morphysMate,
    operaMate,
    pillsburysMate,
    swallowstailMate,
    triangleMate,
    vukovicMate,
    enPassant,
    castling,
    // These only describe a puzzle, and their numbers are not stored.
    mate,
    opening,
    middlegame,
    endgame,
    oneMove,
    twoMoves,
    threeMoves,
    fourMovesOrMore,
    advantage,
    crushing,
    master,
    masterVsMaster,
    superGM,
};

inline constexpr auto allPuzzleThemes = [] {
    std::array<PuzzleTheme, indexOf(PuzzleTheme::superGM) + 1> themes{};
    for (std::size_t index = 0; index < themes.size(); ++index) {
        themes[index] = static_cast<PuzzleTheme>(index);
    }
    return themes;
}();

template <typename Value>
using ByPuzzleTheme = Table<PuzzleTheme, Value, allPuzzleThemes.size()>;

class ThemeSet {
public:
    ThemeSet() = default;
    ThemeSet(std::initializer_list<PuzzleTheme> themes);
    /// A bit for each theme, by its number.
    static ThemeSet fromStored(qint64 bits);

    [[nodiscard]] qint64 stored() const;
    [[nodiscard]] bool has(PuzzleTheme theme) const { return bits_[indexOf(theme)]; }
    [[nodiscard]] std::size_t size() const { return bits_.count(); }
    [[nodiscard]] bool includes(ThemeSet other) const { return (other.bits_ & ~bits_).none(); }
    [[nodiscard]] std::vector<PuzzleTheme> list() const;
    [[nodiscard]] std::vector<PuzzleTheme> byGroup() const;
    /// What a solver has to know: the ideas, or for a puzzle with none its setting, such as a pawn ending.
    [[nodiscard]] ThemeSet needed() const;
    /// What such a puzzle tests, each once.
    [[nodiscard]] std::vector<Skill> skills() const;

    void add(PuzzleTheme theme) { bits_.set(indexOf(theme)); }
    void add(ThemeSet other) { bits_ |= other.bits_; }

    bool operator==(const ThemeSet&) const = default;

private:
    std::bitset<allPuzzleThemes.size()> bits_;
};

/// The shelves of the chooser, from the simplest up.
enum class ThemeGroup : std::uint8_t {
    tactics,
    mates,
    namedMates,
    deeperTactics,
    attackAndDefence,
    endings,
    others
};

ThemeGroup groupOf(PuzzleTheme theme);
/// Several themes may test one skill.
std::optional<Skill> skillOf(PuzzleTheme theme);
/// The theme that bears the skill's own code. None for a skill that has no puzzles of its own.
std::optional<PuzzleTheme> themeOf(Skill skill);

/// Lichess's, such as "fork".
std::string_view codeOf(PuzzleTheme theme);
/// Both kinds of pin are one theme.
std::optional<PuzzleTheme> parsePuzzleTheme(std::string_view code);

/// The codes of the motifs that a line depends on. A fork or a pin that only hampers the defence is left out.
std::vector<std::string> decisiveMotifsOf(const Tactic& tactic);

struct ThemeWords {
    /// "Forks"
    QString name;
    /// A few words that say what it is.
    QString meaning;
};

/// Without a theme, the words for a mix of all.
ThemeWords wordsFor(std::optional<PuzzleTheme> theme);
ThemeWords wordsFor(ThemeGroup group);

} // namespace classmate
