#pragma once

#include "core/coach/assessment.h"

namespace classmate {

/// In percent, for a move that gives away that many points of winning chances.
double accuracyOf(double drop);

/// Of one side's moves, as Lichess has it: the mean of their harmonic mean, which a single blunder pulls
/// down, and their mean weighted by how much the chances were swinging. Nothing if that side has not moved.
std::optional<double> accuracyOf(std::span<const Assessment> game, Color side);

} // namespace classmate
