#include "core/progress/usual_faults.h"

#include <cmath>

namespace classmate {

std::optional<double> usualShareOf(Skill skill, int rating) {
    using enum Skill;
    struct Shares {
        Skill skill;
        double weaker;
        double stronger;
    };
    constexpr double weakerRating = 1150;
    constexpr double strongerRating = 1750;
    constexpr auto fitted = std::to_array<Shares>({
        {mateIn1, 0.0575, 0.0361},
        {stalemate, 0.0002, 0.0002},
        {hangingPiece, 0.1529, 0.1154},
        {fork, 0.1306, 0.1176},
        {pin, 0.0587, 0.0557},
        {skewer, 0.0200, 0.0183},
        {discoveredAttack, 0.0359, 0.0445},
        {doubleCheck, 0.0056, 0.0032},
        {backRankMate, 0.0057, 0.0045},
        {smotheredMate, 0.0027, 0.0005},
        {mateIn2, 0.0314, 0.0184},
        {trappedPiece, 0.0334, 0.0344},
        {capturingDefender, 0.0073, 0.0071},
        {deflection, 0.0317, 0.0306},
        {attraction, 0.0138, 0.0188},
        {promotion, 0.0073, 0.0168},
        {mateIn3, 0.0286, 0.0266},
    });
    const auto* shares = std::ranges::find(fitted, skill, &Shares::skill);
    const double along = std::clamp((rating - weakerRating) / (strongerRating - weakerRating), -0.5, 1.5);
    return shares == fitted.end()
               ? std::nullopt
               : std::optional(shares->weaker * std::pow(shares->stronger / shares->weaker, along));
}

} // namespace classmate
