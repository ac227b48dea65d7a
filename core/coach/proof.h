#pragma once

#include "core/engine/report.h"
#include "core/tactics/tactic.h"

namespace classmate {

/// The least that a score must move for each pawn's worth that a sentence says is won or lost.
inline constexpr int leastCentipawnsPerPoint = 40;

/// The shortest start of the engine's line that shows what the line comes to: a mate, a draw, or material
/// that is won or lost and stays so. Nothing if the line is level, or does not show what its score says.
std::optional<LineOutcome> proofOf(const Position& start, const Line& line);

/// Whether the score has moved the way that the material has. If not, the other side has play for it, or gets
/// it back beyond the end of the line.
bool scoreBearsOut(const LineOutcome& proof, Score score);

/// Whether a learner can see how the first move brings the gain about. A pawn that falls some moves after a
/// quiet one is a fact, but no explanation.
bool isPlainToSee(const Tactic& tactic);

/// Whether a proof from this position recaptures, and wins no more than has just been lost.
bool onlyTakesBack(const History& history, const LineOutcome& proof);

} // namespace classmate
