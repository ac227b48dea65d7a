#include "core/puzzles/theme.h"

#include "core/text/words.h"

#include <algorithm>
#include <unordered_map>

namespace classmate {

namespace {

enum class ThemeRole : std::uint8_t {
    /// What has to be found.
    idea,
    /// Where it happens, or how it looks.
    setting,
    /// Its length, its outcome or its source.
    label,
};

struct ThemeFacts {
    std::string_view code;
    ThemeGroup group;
    ThemeRole role;
    std::optional<Skill> skill;
    const char* meaning;
    /// Null if it is the skill's.
    const char* name = nullptr;
};

constexpr ByPuzzleTheme<ThemeFacts> themeFacts = [] {
    using enum ThemeGroup;
    using enum ThemeRole;
    return ByPuzzleTheme<ThemeFacts>{{{
        {"hangingPiece", tactics, idea, Skill::hangingPiece,
         QT_TRANSLATE_NOOP("Words", "Capture what nothing protects")},
        {"mateIn1", mates, idea, Skill::mateIn1, QT_TRANSLATE_NOOP("Words", "One move ends the game")},
        {"fork", tactics, idea, Skill::fork, QT_TRANSLATE_NOOP("Words", "Attack two pieces at once")},
        {"pin", tactics, idea, Skill::pin, QT_TRANSLATE_NOOP("Words", "A piece cannot step aside")},
        {"skewer", tactics, idea, Skill::skewer, QT_TRANSLATE_NOOP("Words", "Win the piece behind")},
        {"discoveredAttack", tactics, idea, Skill::discoveredAttack,
         QT_TRANSLATE_NOOP("Words", "Move out of another piece’s way")},
        {"doubleCheck", tactics, idea, Skill::doubleCheck,
         QT_TRANSLATE_NOOP("Words", "Two pieces attack the king")},
        {"backRankMate", namedMates, idea, Skill::backRankMate,
         QT_TRANSLATE_NOOP("Words", "The king is stuck behind its pawns")},
        {"smotheredMate", namedMates, idea, Skill::smotheredMate,
         QT_TRANSLATE_NOOP("Words", "A knight mates a king with no room")},
        {"promotion", endings, idea, Skill::promotion,
         QT_TRANSLATE_NOOP("Words", "Get a pawn to the far side")},
        {"trappedPiece", tactics, idea, Skill::trappedPiece,
         QT_TRANSLATE_NOOP("Words", "A piece has nowhere safe to go")},
        {"capturingDefender", deeperTactics, idea, Skill::capturingDefender,
         QT_TRANSLATE_NOOP("Words", "First the guard, then the prize")},
        {"deflection", deeperTactics, idea, Skill::deflection,
         QT_TRANSLATE_NOOP("Words", "Draw a defender away from its job")},
        {"attraction", deeperTactics, idea, Skill::attraction,
         QT_TRANSLATE_NOOP("Words", "Lure a piece onto a bad square")},
        {"mateIn2", mates, idea, Skill::mateIn2, QT_TRANSLATE_NOOP("Words", "See one move ahead")},
        {"mateIn3", mates, idea, Skill::mateIn3, QT_TRANSLATE_NOOP("Words", "See two moves ahead")},
        {"mateIn4", mates, idea, Skill::calculation, QT_TRANSLATE_NOOP("Words", "See three moves ahead"),
         QT_TRANSLATE_NOOP("Words", "Mate in four")},
        {"mateIn5", mates, idea, Skill::calculation,
         QT_TRANSLATE_NOOP("Words", "Follow a long line to its end"),
         QT_TRANSLATE_NOOP("Words", "Mate in five or more")},
        {"discoveredCheck", tactics, setting, Skill::discoveredAttack,
         QT_TRANSLATE_NOOP("Words", "One piece moves, and another gives check"),
         QT_TRANSLATE_NOOP("Words", "Discovered checks")},
        {"overloading", deeperTactics, idea, Skill::overloading,
         QT_TRANSLATE_NOOP("Words", "One defender has two jobs")},
        {"interference", deeperTactics, idea, Skill::interference,
         QT_TRANSLATE_NOOP("Words", "Get between a piece and its guard")},
        {"clearance", deeperTactics, idea, Skill::clearance,
         QT_TRANSLATE_NOOP("Words", "Make room for another piece")},
        {"xRayAttack", deeperTactics, idea, Skill::xRayAttack,
         QT_TRANSLATE_NOOP("Words", "A piece works through another")},
        {"intermezzo", deeperTactics, idea, Skill::intermezzo,
         QT_TRANSLATE_NOOP("Words", "Slip in a threat before the expected move")},
        {"sacrifice",
         deeperTactics,
         setting,
         {},
         QT_TRANSLATE_NOOP("Words", "Give something up to get more"),
         QT_TRANSLATE_NOOP("Words", "Sacrifices")},
        {"quietMove", deeperTactics, setting, Skill::calculation,
         QT_TRANSLATE_NOOP("Words", "No check and no capture, yet strong"),
         QT_TRANSLATE_NOOP("Words", "Quiet moves")},
        {"collinearMove",
         deeperTactics,
         setting,
         {},
         QT_TRANSLATE_NOOP("Words", "Two pieces face each other, and one slides along"),
         QT_TRANSLATE_NOOP("Words", "Moves along the line")},
        {"defensiveMove", attackAndDefence, idea, Skill::defensiveMove,
         QT_TRANSLATE_NOOP("Words", "Find the one move that holds"), QT_TRANSLATE_NOOP("Words", "Defence")},
        {"equality", attackAndDefence, idea, Skill::defensiveMove,
         QT_TRANSLATE_NOOP("Words", "Get out of a lost position"),
         QT_TRANSLATE_NOOP("Words", "Saving the game")},
        {"kingsideAttack", attackAndDefence, setting, Skill::kingsideAttack,
         QT_TRANSLATE_NOOP("Words", "Attack a king that has castled short"),
         QT_TRANSLATE_NOOP("Words", "Kingside attacks")},
        {"queensideAttack", attackAndDefence, setting, Skill::kingsideAttack,
         QT_TRANSLATE_NOOP("Words", "Attack a king that has castled long"),
         QT_TRANSLATE_NOOP("Words", "Queenside attacks")},
        {"attackingF2F7", attackAndDefence, setting, Skill::kingsideAttack,
         QT_TRANSLATE_NOOP("Words", "Aim at the weak pawn beside the king"),
         QT_TRANSLATE_NOOP("Words", "Attacks on f7 or f2")},
        {"exposedKing", attackAndDefence, setting, Skill::kingsideAttack,
         QT_TRANSLATE_NOOP("Words", "Hunt a king with little cover"),
         QT_TRANSLATE_NOOP("Words", "Kings in the open")},
        {"advancedPawn", endings, setting, Skill::promotion,
         QT_TRANSLATE_NOOP("Words", "A pawn is close to the far side"),
         QT_TRANSLATE_NOOP("Words", "Far-advanced pawns")},
        {"underPromotion", endings, idea, Skill::underPromotion,
         QT_TRANSLATE_NOOP("Words", "A queen is not always best")},
        {"zugzwang", endings, idea, Skill::zugzwang,
         QT_TRANSLATE_NOOP("Words", "The other side must move, and every move hurts")},
        {"pawnEndgame", endings, setting, Skill::pawnEndgame,
         QT_TRANSLATE_NOOP("Words", "Only kings and pawns are left")},
        {"rookEndgame", endings, setting, Skill::rookEndgame,
         QT_TRANSLATE_NOOP("Words", "Rooks and pawns are left")},
        {"bishopEndgame", endings, setting, Skill::bishopEndgame,
         QT_TRANSLATE_NOOP("Words", "Bishops and pawns are left")},
        {"knightEndgame",
         endings,
         setting,
         {},
         QT_TRANSLATE_NOOP("Words", "Knights and pawns are left"),
         QT_TRANSLATE_NOOP("Words", "Knight endings")},
        {"queenEndgame", endings, setting, Skill::queenEndgame,
         QT_TRANSLATE_NOOP("Words", "Queens and pawns are left")},
        {"queenRookEndgame",
         endings,
         setting,
         {},
         QT_TRANSLATE_NOOP("Words", "Queens, rooks and pawns are left"),
         QT_TRANSLATE_NOOP("Words", "Queen and rook endings")},
        {"anastasiaMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A knight and a rook catch the king at the edge"),
         QT_TRANSLATE_NOOP("Words", "Anastasia’s mate")},
        {"arabianMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A knight and a rook mate in the corner"),
         QT_TRANSLATE_NOOP("Words", "Arabian mate")},
        {"balestraMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A bishop mates, and the queen shuts the doors"),
         QT_TRANSLATE_NOOP("Words", "Balestra mate")},
        {"blindSwineMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "Two rooks mate on the seventh rank"),
         QT_TRANSLATE_NOOP("Words", "Blind swine mate")},
        {"bodenMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "Two bishops mate on crossing lines"),
         QT_TRANSLATE_NOOP("Words", "Boden’s mate")},
        {"cornerMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A knight mates a king shut in the corner"),
         QT_TRANSLATE_NOOP("Words", "Corner mate")},
        {"doubleBishopMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "Two bishops mate side by side"),
         QT_TRANSLATE_NOOP("Words", "Two bishops’ mate")},
        {"dovetailMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "The queen mates from a corner of the king’s square"),
         QT_TRANSLATE_NOOP("Words", "Dovetail mate")},
        {"epauletteMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "The king’s own pieces block both its sides"),
         QT_TRANSLATE_NOOP("Words", "Epaulette mate")},
        {"hookMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "Rook, knight and pawn work as a chain"),
         QT_TRANSLATE_NOOP("Words", "Hook mate")},
        {"killBoxMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "Queen and rook shut the king in a box"),
         QT_TRANSLATE_NOOP("Words", "Box mate")},
        {"morphysMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A bishop mates, and a rook keeps the king in"),
         QT_TRANSLATE_NOOP("Words", "Morphy’s mate")},
        {"operaMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A rook mates, and a bishop protects it"),
         QT_TRANSLATE_NOOP("Words", "Opera mate")},
        {"pillsburysMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A rook mates, and a bishop keeps the king in"),
         QT_TRANSLATE_NOOP("Words", "Pillsbury’s mate")},
        {"swallowstailMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "The queen mates, and two pieces block the way back"),
         QT_TRANSLATE_NOOP("Words", "Swallow’s tail mate")},
        {"triangleMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "Queen, rook and king make a triangle"),
         QT_TRANSLATE_NOOP("Words", "Triangle mate")},
        {"vukovicMate", namedMates, setting, Skill::matingPatterns,
         QT_TRANSLATE_NOOP("Words", "A rook mates, and a knight guards the ways out"),
         QT_TRANSLATE_NOOP("Words", "Vuković’s mate")},
        {"enPassant", others, setting, Skill::specialMoves,
         QT_TRANSLATE_NOOP("Words", "Capture a pawn as it runs past"),
         QT_TRANSLATE_NOOP("Words", "En passant")},
        {"castling", others, setting, Skill::specialMoves,
         QT_TRANSLATE_NOOP("Words", "King and rook move at once"), QT_TRANSLATE_NOOP("Words", "Castling")},
        {"mate",
         mates,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Short or long, it ends in checkmate"),
         QT_TRANSLATE_NOOP("Words", "Any mate")},
        {"opening",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Tactics in the first moves"),
         QT_TRANSLATE_NOOP("Words", "In the opening")},
        {"middlegame",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Tactics once the pieces are out"),
         QT_TRANSLATE_NOOP("Words", "In the middlegame")},
        {"endgame",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Tactics with few pieces left"),
         QT_TRANSLATE_NOOP("Words", "In the endgame")},
        {"oneMove",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Find a single move"),
         QT_TRANSLATE_NOOP("Words", "One move long")},
        {"short",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Find two moves in a row"),
         QT_TRANSLATE_NOOP("Words", "Two moves long")},
        {"long",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Find three moves in a row"),
         QT_TRANSLATE_NOOP("Words", "Three moves long")},
        {"veryLong",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Find four moves or more"),
         QT_TRANSLATE_NOOP("Words", "Longer still")},
        {"advantage",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Take the chance to stand clearly better"),
         QT_TRANSLATE_NOOP("Words", "Getting ahead")},
        {"crushing",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Punish a big mistake"),
         QT_TRANSLATE_NOOP("Words", "Deciding the game")},
        {"master",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "One of the players had a title"),
         QT_TRANSLATE_NOOP("Words", "Masters’ games")},
        {"masterVsMaster",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "Both players had a title"),
         QT_TRANSLATE_NOOP("Words", "Master against master")},
        {"superGM",
         others,
         label,
         {},
         QT_TRANSLATE_NOOP("Words", "From the games of top grandmasters"),
         QT_TRANSLATE_NOOP("Words", "The world’s best")},
    }}};
}();

constexpr int storedThemes = indexOf(PuzzleTheme::mate);
static_assert(storedThemes < 64, "They are the bits of one of SQLite's integers");
constexpr qint64 storedThemesMask = (qint64{1} << storedThemes) - 1;

ThemeSet themesInRole(ThemeRole role) {
    ThemeSet themes;
    for (const PuzzleTheme theme : allPuzzleThemes) {
        if (themeFacts[theme].role == role) {
            themes.add(theme);
        }
    }
    return themes;
}

bool onlyHampers(const Motif& motif) {
    const auto* fork = std::get_if<Fork>(&motif);
    const auto* pin = std::get_if<Pin>(&motif);
    return (fork != nullptr && !fork->winsTarget) || (pin != nullptr && !pin->decides);
}

} // namespace

ThemeSet::ThemeSet(std::initializer_list<PuzzleTheme> themes) {
    for (const PuzzleTheme theme : themes) {
        add(theme);
    }
}

ThemeSet ThemeSet::fromStored(qint64 bits) {
    ThemeSet themes;
    themes.bits_ = static_cast<quint64>(bits & storedThemesMask);
    return themes;
}

qint64 ThemeSet::stored() const {
    return static_cast<qint64>((bits_ & fromStored(storedThemesMask).bits_).to_ullong());
}

std::vector<PuzzleTheme> ThemeSet::list() const {
    std::vector<PuzzleTheme> themes;
    std::ranges::copy_if(allPuzzleThemes, std::back_inserter(themes),
                         [this](PuzzleTheme theme) { return has(theme); });
    return themes;
}

std::vector<PuzzleTheme> ThemeSet::byGroup() const {
    std::vector<PuzzleTheme> themes = list();
    std::ranges::sort(themes, {}, [](PuzzleTheme theme) { return std::pair(groupOf(theme), theme); });
    return themes;
}

ThemeSet ThemeSet::needed() const {
    static const ThemeSet ideas = themesInRole(ThemeRole::idea);
    static const ThemeSet settings = themesInRole(ThemeRole::setting);
    ThemeSet themes = *this;
    themes.bits_ &= (bits_ & ideas.bits_).any() ? ideas.bits_ : settings.bits_;
    return themes;
}

std::vector<Skill> ThemeSet::skills() const {
    // A mate in one shows nothing of rook endings, though only rooks are left.
    const bool isAtAGlance = has(PuzzleTheme::mateIn1) || needed() == ThemeSet{PuzzleTheme::hangingPiece};
    std::vector<Skill> skills;
    for (const PuzzleTheme theme : list()) {
        const ThemeFacts& facts = themeFacts[theme];
        const bool counts =
            !isAtAGlance || facts.role == ThemeRole::idea || facts.group == ThemeGroup::namedMates;
        if (counts && facts.skill && std::ranges::find(skills, *facts.skill) == skills.end()) {
            skills.push_back(*facts.skill);
        }
    }
    return skills;
}

ThemeGroup groupOf(PuzzleTheme theme) {
    return themeFacts[theme].group;
}

std::optional<Skill> skillOf(PuzzleTheme theme) {
    return themeFacts[theme].skill;
}

std::optional<PuzzleTheme> themeOf(Skill skill) {
    const auto theme = parsePuzzleTheme(codeOf(skill));
    return theme && skillOf(*theme) == skill ? theme : std::nullopt;
}

std::string_view codeOf(PuzzleTheme theme) {
    return themeFacts[theme].code;
}

std::optional<PuzzleTheme> parsePuzzleTheme(std::string_view code) {
    static const auto byCode = [] {
        std::unordered_map<std::string_view, PuzzleTheme> themes{{"relativePin", PuzzleTheme::pin}};
        for (const PuzzleTheme theme : allPuzzleThemes) {
            themes.emplace(codeOf(theme), theme);
        }
        return themes;
    }();
    const auto found = byCode.find(code);
    return found == byCode.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> decisiveMotifsOf(const Tactic& tactic) {
    std::vector<std::string> codes;
    for (const Finding& finding : tactic.findings) {
        std::string code = codeOf(finding.motif);
        if (!onlyHampers(finding.motif) && std::ranges::find(codes, code) == codes.end()) {
            codes.push_back(std::move(code));
        }
    }
    return codes;
}

ThemeWords wordsFor(std::optional<PuzzleTheme> theme) {
    if (!theme) {
        return {Words::tr("A mix"), Words::tr("Anything can come, as in a game")};
    }
    const ThemeFacts& facts = themeFacts[*theme];
    return {facts.name != nullptr ? Words::tr(facts.name) : nameOf(facts.skill.value()),
            Words::tr(facts.meaning)};
}

ThemeWords wordsFor(ThemeGroup group) {
    return Table<ThemeGroup, ThemeWords, indexOf(ThemeGroup::others) + 1>{{{
        {Words::tr("First tactics"), Words::tr("Forks, pins and more")},
        {Words::tr("Checkmates"), Words::tr("In one move, two or more")},
        {Words::tr("Mates with a name"), Words::tr("Patterns that come again and again")},
        {Words::tr("Deeper tactics"), Words::tr("Get past the defenders")},
        {Words::tr("Attack and defence"), Words::tr("Hunt the king, or hold on")},
        {Words::tr("Endings"), Words::tr("Few pieces, and pawns that run")},
        {Words::tr("Other kinds"), Words::tr("By length, by part of the game and more")},
    }}}[group];
}

} // namespace classmate
