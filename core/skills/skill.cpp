#include "core/skills/skill.h"

#include "core/text/words.h"

namespace classmate {

namespace {

struct SkillFacts {
    std::string_view code;
    const char* name;
    std::vector<Skill> prerequisites;
};

const SkillFacts& factsOf(Skill skill) {
    using enum Skill;
    static const BySkill<SkillFacts> facts{{{
        {"pieces", QT_TRANSLATE_NOOP("Words", "Moving the pieces"), {}},
        {"board", QT_TRANSLATE_NOOP("Words", "The board"), {}},
        {"capture", QT_TRANSLATE_NOOP("Words", "Capturing"), {pieces}},
        {"safety", QT_TRANSLATE_NOOP("Words", "Safety"), {capture}},
        {"trades", QT_TRANSLATE_NOOP("Words", "Trades"), {capture}},
        {"check", QT_TRANSLATE_NOOP("Words", "Check"), {capture}},
        {"mateIn1", QT_TRANSLATE_NOOP("Words", "Mate in one"), {check}},
        {"specialMoves", QT_TRANSLATE_NOOP("Words", "Special moves"), {check}},
        {"stalemate", QT_TRANSLATE_NOOP("Words", "Stalemate"), {mateIn1}},
        {"draws", QT_TRANSLATE_NOOP("Words", "Other draws"), {stalemate}},
        {"notation", QT_TRANSLATE_NOOP("Words", "Notation"), {board, mateIn1, specialMoves}},
        {"hangingPiece", QT_TRANSLATE_NOOP("Words", "Free pieces"), {check}},
        {"basicMates", QT_TRANSLATE_NOOP("Words", "Mating a lone king"), {stalemate}},
        {"opening", QT_TRANSLATE_NOOP("Words", "The opening"), {specialMoves, mateIn1}},
        {"fork", QT_TRANSLATE_NOOP("Words", "Forks"), {check, trades}},
        {"pin", QT_TRANSLATE_NOOP("Words", "Pins"), {check, trades}},
        {"skewer", QT_TRANSLATE_NOOP("Words", "Skewers"), {check, trades}},
        {"discoveredAttack", QT_TRANSLATE_NOOP("Words", "Discovered attacks"), {check, trades}},
        {"doubleCheck", QT_TRANSLATE_NOOP("Words", "Double checks"), {discoveredAttack}},
        {"backRankMate", QT_TRANSLATE_NOOP("Words", "Back-rank mates"), {mateIn1}},
        {"smotheredMate", QT_TRANSLATE_NOOP("Words", "Smothered mates"), {mateIn1}},
        {"mateIn2", QT_TRANSLATE_NOOP("Words", "Mate in two"), {mateIn1}},
        {"defensiveMove", QT_TRANSLATE_NOOP("Words", "Spotting threats"), {mateIn1, trades}},
        {"trappedPiece", QT_TRANSLATE_NOOP("Words", "Trapped pieces"), {trades}},
        {"capturingDefender", QT_TRANSLATE_NOOP("Words", "Capturing the defender"), {trades, check}},
        {"deflection", QT_TRANSLATE_NOOP("Words", "Deflections"), {trades, mateIn1}},
        {"attraction", QT_TRANSLATE_NOOP("Words", "Attractions"), {fork}},
        {"promotion", QT_TRANSLATE_NOOP("Words", "Promotions"), {specialMoves}},
        {"pawnEndgame", QT_TRANSLATE_NOOP("Words", "Pawn endings"), {specialMoves, stalemate}},
        {"mateIn3", QT_TRANSLATE_NOOP("Words", "Mate in three"), {mateIn2}},
        {"calculation", QT_TRANSLATE_NOOP("Words", "Looking ahead"), {trades, mateIn1}},
        {"matingPatterns", QT_TRANSLATE_NOOP("Words", "Mating patterns"), {mateIn1}},
        {"openingLines", QT_TRANSLATE_NOOP("Words", "Sound openings"), {opening}},
        {"openFile", QT_TRANSLATE_NOOP("Words", "Rooks and files"), {opening}},
        {"minorPieces", QT_TRANSLATE_NOOP("Words", "Knights and bishops"), {opening}},
        {"pawnStructure", QT_TRANSLATE_NOOP("Words", "Pawn structure"), {opening}},
        {"planning", QT_TRANSLATE_NOOP("Words", "Making plans"), {opening, trades}},
        {"overloading", QT_TRANSLATE_NOOP("Words", "Overloaded defenders"), {deflection}},
        {"interference", QT_TRANSLATE_NOOP("Words", "Interference"), {capturingDefender}},
        {"clearance", QT_TRANSLATE_NOOP("Words", "Clearing the way"), {discoveredAttack}},
        {"xRayAttack", QT_TRANSLATE_NOOP("Words", "X-rays"), {skewer}},
        {"intermezzo", QT_TRANSLATE_NOOP("Words", "In-between moves"), {trades, check}},
        {"zugzwang", QT_TRANSLATE_NOOP("Words", "Zugzwang"), {pawnEndgame}},
        {"underPromotion", QT_TRANSLATE_NOOP("Words", "Under-promotions"), {promotion, stalemate}},
        {"kingsideAttack", QT_TRANSLATE_NOOP("Words", "Attacking the king"), {mateIn2}},
        {"queenEndgame", QT_TRANSLATE_NOOP("Words", "Queen endings"), {pawnEndgame}},
        {"bishopEndgame", QT_TRANSLATE_NOOP("Words", "Bishop endings"), {pawnEndgame}},
        {"rookEndgame", QT_TRANSLATE_NOOP("Words", "Rook endings"), {pawnEndgame}},
    }}};
    return facts[skill];
}

} // namespace

std::string_view codeOf(Skill skill) {
    return factsOf(skill).code;
}

std::optional<Skill> parseSkill(std::string_view code) {
    for (const Skill skill : allSkills) {
        if (codeOf(skill) == code) {
            return skill;
        }
    }
    return code == "relativePin" ? std::optional(Skill::pin) : std::nullopt;
}

QString nameOf(Skill skill) {
    return Words::tr(factsOf(skill).name);
}

std::vector<Skill> prerequisitesOf(Skill skill) {
    return factsOf(skill).prerequisites;
}

bool isRule(Skill skill) {
    using enum Skill;
    return skill == pieces || skill == capture || skill == check || skill == mateIn1 ||
           skill == specialMoves || skill == stalemate;
}

} // namespace classmate
