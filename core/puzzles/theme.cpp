#include "core/puzzles/theme.h"

#include <algorithm>

namespace classmate {
namespace {

constexpr ByPuzzleTheme<std::string_view> themeCodes{
    {"hangingPiece", "mateIn1", "fork", "pin", "skewer", "discoveredAttack", "doubleCheck", "backRankMate",
     "smotheredMate", "promotion", "trappedPiece", "capturingDefender", "deflection", "attraction", "mateIn2",
     "mateIn3"}};

bool onlyHampers(const Motif& motif) {
    const auto* fork = std::get_if<Fork>(&motif);
    const auto* pin = std::get_if<Pin>(&motif);
    return (fork != nullptr && !fork->winsTarget) || (pin != nullptr && !pin->decides);
}

} // namespace

std::string_view codeOf(PuzzleTheme theme) {
    return themeCodes[theme];
}

std::optional<PuzzleTheme> parsePuzzleTheme(std::string_view code) {
    if (code == "relativePin") {
        return PuzzleTheme::pin;
    }
    for (const PuzzleTheme theme : allPuzzleThemes) {
        if (themeCodes[theme] == code) {
            return theme;
        }
    }
    return std::nullopt;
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

} // namespace classmate
