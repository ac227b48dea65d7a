#pragma once

#include "core/rules/position.h"

namespace classmate::human {

/// What the side to move could do at once. Amounts are in points.
struct Hazards {
    /// The capture that wins most, if any wins.
    std::optional<Move> capture;
    int gain = 0;
    /// On another square.
    int secondGain = 0;
    /// With a piece that cannot simply be taken.
    int safeChecks = 0;
    bool mates = false;
};

Hazards hazardsOf(const Position& position);

/// What the side that has just moved could do if it moved again. Nothing if it has given check.
Hazards hazardsAfterPassing(const Position& position);

/// By how many points the side to move leads once the captures are over.
int settledLead(const Position& position);

} // namespace classmate::human
